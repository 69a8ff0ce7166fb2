// With `rows="prove"`, a player who says that the row cannot be sorted must pick three cards of the row as it was dealt.
import { callOf, cardsNamedBy, type PopsMove, type PopsRound } from '../../engine/pops/index.js';
import type { BoardInput } from '../game/input/input.js';
import type { BoardScene } from '../game/kit.js';
import type { BoardIntent } from '../game/round/intent.js';
import type { Words } from '../game/text/words.js';
import { type Picking, type PopsInteraction, RESTING } from './interaction.js';
import type { PopsValues } from './messages.js';

type PopsIntent = BoardIntent<PopsMove, PopsInteraction>;

const CARDS_IN_CALL = 3;

const become = (interaction: PopsInteraction): PopsIntent => ({ kind: 'interact', interaction, focus: true });

export const OPEN_CALL = become({ kind: 'picking', picked: [], cursor: '0' });

/** A card or a button of the call. */
export interface CallControl {
  /** Its `data-place`: a card's place in the dealt row, counted from 0, or `call` or `back`. */
  readonly place: string;
  readonly label: string;
  /** Whether a hint or "Try it" points at it. */
  readonly isMarked?: boolean;
}

/** What the board shows in place of its trays while the player picks, and after a call that named cards. */
export interface CallOnShow {
  readonly cards: readonly (CallControl & { readonly card: number; readonly isPicked: boolean })[];
  /** There are none once the call has been made. */
  readonly buttons: readonly (CallControl & { readonly isDisabled?: boolean })[];
}

export function callOnShow({
  say,
  round,
  interaction,
  live,
  marked,
}: BoardScene<PopsRound, PopsValues, PopsInteraction>): CallOnShow | undefined {
  const isPicking = live && interaction.kind === 'picking';
  const picked = isPicking ? interaction.picked : round.picked;
  if (!picked) return undefined;
  const advised = isPicking && marked ? cardsNamedBy(marked.move) : [];
  const isReady = picked.length === CARDS_IN_CALL;
  const cards = round.dealtRow!.map((card, index) => {
    const isPicked = picked.includes(card);
    const label = isPicked ? say.cardPicked({ card }) : String(card);
    return { place: String(index), label, card, isPicked, isMarked: !isPicked && advised.includes(card) };
  });
  const buttons = [
    {
      place: 'call',
      label: say.confirmCall(),
      isDisabled: !isReady,
      isMarked: isReady && marked?.move === callOf(picked),
    },
    { place: 'back', label: say.leaveCall(), isMarked: !!marked && !advised[0] },
  ];
  return { cards, buttons: isPicking ? buttons : [] };
}

function pressAt(place: string, { dealtRow }: PopsRound, { picked }: Picking): PopsIntent {
  if (place === 'back') return become(RESTING);
  const isFull = picked.length === CARDS_IN_CALL;
  if (place === 'call' && isFull) return { kind: 'play', move: callOf(picked) };
  const pressed = dealtRow![Number(place)];
  const after = dealtRow!.filter((card) => picked.includes(card) !== (card === pressed));
  const isRefused = !pressed || after.length > CARDS_IN_CALL;
  return become({ kind: 'picking', picked: isRefused ? picked : after, cursor: place, isRefused });
}

/** What an input means while the player is picking. No move but the call can be made. */
export function readInCall(input: BoardInput, round: PopsRound, picking: Picking): PopsIntent | undefined {
  const { picked, cursor } = picking;
  const places = [...round.dealtRow!.keys(), 'call', 'back'].map(String);
  if (input.kind === 'focus')
    return input.place === cursor
      ? undefined
      : { kind: 'interact', interaction: { kind: 'picking', picked, cursor: input.place } };
  if (input.kind === 'click') return input.hasty ? { kind: 'nothing' } : pressAt(input.place, round, picking);
  if (input.kind !== 'key' || input.press === 'tap') return undefined;

  const index = places.indexOf(cursor);
  const to = { left: index - 1, right: (index + 1) % places.length, first: 0, last: -3 }[input.action];
  if (to !== undefined) return become({ kind: 'picking', picked, cursor: places.at(to)! });
  const place = { send: cursor, jam: 'call', cancel: 'back' }[input.action];
  return place && input.press === 'press' ? pressAt(place, round, picking) : { kind: 'nothing' };
}

/** What has been picked so far, and what to do next. */
export const sayPicking = (say: Words<PopsValues>, { picked, isRefused }: Picking): string =>
  picked.length === CARDS_IN_CALL && isRefused
    ? say.pickNoMore()
    : picked[0]
      ? say.picked({ cards: picked.join(say.separator()), count: CARDS_IN_CALL - picked.length })
      : say.pickThree();

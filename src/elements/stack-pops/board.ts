import {
  burialByPush,
  isLegal,
  isOutOfReach,
  pilesOf,
  playOnUntilStuck,
  type PopsMove,
  type PopsRound,
  wantedBy,
} from '../../engine/pops/index.js';
import { pressesControl } from '../game/input/bindings.js';
import type { BoardInput } from '../game/input/input.js';
import type { Board } from '../game/kit.js';
import type { BoardIntent } from '../game/round/intent.js';
import { sentences } from '../game/text/words.js';
import { OPEN_CALL, readInCall, sayPicking } from './call.js';
import { type PopsInteraction, RESTING } from './interaction.js';
import type { PopsValues } from './messages.js';
import { sayDeclined, sayRefusal } from './narration.js';
import { pictures } from './pictures.js';
import { draw } from './view.js';

type PopsIntent = BoardIntent<PopsMove, PopsInteraction>;

const pileAt = (place: string): number => Number(place.endsWith('2'));

/** What a control does. With two piles, a press on one never pops the other. */
function pressAt(place: string, round: PopsRound): PopsIntent {
  if (place === 'finish') return { kind: 'play', move: 'pop', untilEnd: true };
  if (place === 'jam' && round.dealtRow) return OPEN_CALL;
  if (!place.startsWith('pop')) return { kind: 'play', move: place as PopsMove };
  const pile = pileAt(place);
  const top = pilesOf(round)[pile]!.at(-1);
  if (!round.piles || top === wantedBy(round)) return { kind: 'play', move: 'pop' };
  const interaction = { kind: 'wrong-pile', pile } as const;
  // A player who presses an empty pile meant to push. If the other pile shows the wanted card, they meant to pop that.
  return !top || isLegal(round, 'pop')
    ? { kind: 'interact', interaction, isRefusal: true }
    : { kind: 'play', move: 'pop', interaction };
}

/** Whether the second tap of a double tap could do harm. With two piles any push could, and to say which would be a hint. */
function isRisky(intent: PopsIntent, round: PopsRound): boolean {
  if (intent.kind !== 'play' || !isLegal(round, intent.move)) return true;
  return intent.move.startsWith('push') && !!(round.piles ?? burialByPush(round) ?? isLegal(round, 'send'));
}

function readClick(
  { place, bare, hasty, focused }: BoardInput & { kind: 'click' },
  round: PopsRound,
): PopsIntent | undefined {
  // The trays of a pile and of the run take a dropped card, but are not controls.
  if (place.startsWith('to-')) return undefined;
  const intent = pressAt(place, round);
  // A screen reader's own click leaves its user on the control that they chose.
  return hasty && isRisky(intent, round) ? { kind: 'nothing' } : { focus: !(bare && focused), ...intent };
}

function readDrop(round: PopsRound, card: number | undefined, place = ''): PopsIntent {
  const isFront = !!card && card === round.row[0];
  const pile = pilesOf(round).findIndex((cards) => !!card && cards.at(-1) === card);
  if (place === 'to-run' && (isFront || pile >= 0)) return pressAt(isFront ? 'send' : pile ? 'pop2' : 'pop', round);
  if (!isFront || !/pile|push|pop/.test(place)) return { kind: 'interact', interaction: RESTING };
  const move = pileAt(place) ? 'push2' : 'push';
  const burial = burialByPush(round, move);
  // A drop can slip, so only a press on the Push control may bury a card.
  return burial
    ? { kind: 'interact', interaction: { kind: 'would-bury', buried: burial.card }, isRefusal: true }
    : { kind: 'play', move };
}

/** Takes the reading cursor to the front of the row, to the top of the next pile, or to the run's open place. */
function jumpFor(action: string, round: PopsRound, interaction: PopsInteraction): PopsInteraction | undefined {
  const piles = pilesOf(round);
  const from = (interaction.kind === 'reading' && interaction.tray) || 0;
  const tray = { first: 0, nextPile: from < piles.length ? from + 1 : 1, last: piles.length + 1 }[action];
  if (tray === undefined) return undefined;
  const passed = [round.row, ...piles, round.run].slice(0, action === 'last' ? undefined : tray).flat().length;
  // An empty pile has no card for the cursor to rest on.
  return { kind: 'reading', tray, index: piles[tray - 1]?.length === 0 ? 0 : passed };
}

function readKey(
  { action, key, press, place }: BoardInput & { kind: 'key' },
  round: PopsRound,
  interaction: PopsInteraction,
  live: boolean,
): PopsIntent | undefined {
  const jump = jumpFor(action, round, interaction);
  if (jump) return live ? { kind: 'interact', interaction: jump } : undefined;
  if (action === 'cancel') return undefined;
  if (action === 'left' || action === 'right') {
    // Each card that is not yet in the run is read twice: where it lies, and as the place that waits for it.
    const count = 2 * (round.row.length + pilesOf(round).flat().length) + round.run.length;
    const from = interaction.kind === 'reading' ? interaction.index : 0;
    return {
      kind: 'interact',
      interaction: { kind: 'reading', index: (from + count + (action === 'left' ? -1 : 1)) % count },
    };
  }
  // Shift is also how people pause a screen reader, so it never costs a refused move.
  if (press === 'tap' && !(live && isLegal(round, action as PopsMove))) return undefined;
  if (press === 'repeat' || !live) return { kind: 'nothing' };
  if (action === 'jam') return pressAt(action, round);
  // A screen reader can put the focus on any control, and Enter then does what that control says.
  return action === 'send' && pressesControl(key)
    ? pressAt(place, round)
    : { kind: 'play', move: action as PopsMove, interaction: RESTING };
}

export const board: Board<PopsRound, PopsValues, PopsInteraction> = {
  rest: RESTING,
  follow: (interaction, { before, move }) =>
    interaction.kind === 'wrong-pile' && move === 'pop' && !isLegal(before, move) ? interaction : RESTING,
  draw,
  pictures,
  showsCounter: true,
  playOn: playOnUntilStuck,

  read(input, round, interaction, live) {
    if (live && interaction.kind === 'picking') return readInCall(input, round, interaction);
    switch (input.kind) {
      case 'key':
        return readKey(input, round, interaction, live);
      case 'click':
        return live ? readClick(input, round) : undefined;
      case 'grab':
        return {
          kind: 'interact',
          interaction: { kind: 'dragging', card: input.card },
          focus: true,
        };
      case 'drop':
        return readDrop(round, interaction.kind === 'dragging' ? interaction.card : undefined, input.place);
      default:
        return undefined;
    }
  },

  prompt({ say, round, turn, interaction }) {
    if (interaction.kind === 'picking') return { text: sayPicking(say, interaction), warning: interaction.isRefused };
    const refusal = sayDeclined(say, round, interaction) || (turn && sayRefusal(say, turn));
    const warning = sentences(refusal, isOutOfReach(round) && say.outOfReach());
    return { text: warning || say.runWants({ card: wantedBy(round) }), warning: !!warning, idle: !warning };
  },
};

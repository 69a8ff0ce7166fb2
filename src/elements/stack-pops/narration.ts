import {
  burialByPush,
  cardFor,
  cardsNamedBy,
  isLegal,
  isOutOfReach,
  kindOf,
  type MoveKind,
  movesOf,
  pilesOf,
  type PopsMove,
  type PopsRound,
  wantedBy,
} from '../../engine/pops/index.js';
import { keyFor } from '../game/input/bindings.js';
import type { Narration } from '../game/kit.js';
import type { Turn } from '../game/round/intent.js';
import { sentences, type Words } from '../game/text/words.js';
import { sayPicking } from './call.js';
import { endings } from './endings.js';
import type { PopsInteraction } from './interaction.js';
import type { PopsValues } from './messages.js';

export type PopsWords = Words<PopsValues>;

/** A card, or a place in the run, with its name. */
export interface Item {
  readonly card: number;
  readonly label: string;
}

/** The word for a move, which is the same for a push onto either pile. */
function verbOf(move: PopsMove): Exclude<MoveKind, 'push2'> {
  const kind = kindOf(move);
  return kind === 'push2' ? 'push' : kind;
}

/** Everything on the board in reading order: the row from the front, each pile from the top, then the run's places. */
export function itemsOf(say: PopsWords, round: PopsRound): Item[][] {
  const { row, run } = round;
  const piles = pilesOf(round);
  const wanted = wantedBy(round);
  const named = (cards: readonly number[], name: (card: number, index: number) => PopsWords['rowCard']): Item[] =>
    cards.map((card, index) => ({ card, label: name(card, index)({ card }) }));
  return [
    named(row, (_, index) => (index ? say.rowCard : say.rowFront)),
    ...piles.map((cards, pile) =>
      named([...cards].reverse(), (card, index) =>
        piles[1] ? () => say.onPile({ pile: pile + 1, text: String(card) }) : index ? say.pileBuried : say.pileTop,
      ),
    ),
    named(
      [row, run, ...piles].flat().map((_, index) => index + 1),
      (card) => (card < wanted ? say.placeFilled : card === wanted ? say.placeOpen : say.placeWaiting),
    ),
  ];
}

/** Adds the pile to what is said of a push, where there are two. */
export const withPile = (say: PopsWords, { piles }: PopsRound, move: PopsMove, text: string): string =>
  piles && verbOf(move) === 'push' ? say.onPile({ pile: move === 'push' ? 1 : 2, text }) : text;

/** A move with its card, as "Push 5", or alone when there is no card for it. */
export function sayMove(say: PopsWords, round: PopsRound, move: PopsMove): string {
  const card = cardFor(round, move);
  const kind = verbOf(move);
  return card && kind !== 'jam' ? say[`${kind}Card`]({ card }) : say[kind]();
}

/** The values that word a push onto one of two piles. Any other move has none. */
function pushOnPile(say: PopsWords, round: PopsRound, move: PopsMove): PopsValues['pushOnPile'] | undefined {
  const card = round.piles && verbOf(move) === 'push' && round.row[0];
  return card ? { card, pile: move === 'push' ? 1 : 2, text: say.pushCard({ card }) } : undefined;
}

/** Why a move was refused; empty when it was not. */
export function sayRefusal(say: PopsWords, { before, move }: Turn<PopsRound>): string {
  const card = cardFor(before, move);
  if (isLegal(before, move)) return '';
  return card ? say.notWanted({ card, wanted: wantedBy(before) }) : move === 'pop' ? say.pileEmpty() : say.rowEmpty();
}

/** Why a press on the wrong pile or a burying drop moved nothing. It is empty for any other interaction. */
export function sayDeclined(say: PopsWords, round: PopsRound, interaction: PopsInteraction): string {
  if (interaction.kind === 'would-bury') return say.dragBuries({ card: round.row[0]!, buried: interaction.buried });
  if (interaction.kind !== 'wrong-pile') return '';
  const { pile } = interaction;
  const [card, wanted] = [pilesOf(round)[pile]!.at(-1), wantedBy(round)];
  if (!card && round.row[0]) return say.usePush({ card: round.row[0], pile: pile + 1 });
  return isLegal(round, 'pop')
    ? say.otherPile({ card: wanted, pile: 2 - pile })
    : say.notWanted({ card: card!, wanted });
}

const sayRow = (say: PopsWords, row: readonly number[]): string =>
  row.length ? say.rowCards({ cards: row.join(say.separator()) }) : say.rowEmpty();

export function sayPile(say: PopsWords, round: PopsRound, index: number): string {
  const cards = [...pilesOf(round)[index]!].reverse().join(say.separator());
  return round.piles ? say.pileFromTop({ pile: index + 1, cards }) : cards ? say.pileCards({ cards }) : say.pileEmpty();
}

/** The row, a pile or the run, counted in that order. */
function sayTray(say: PopsWords, round: PopsRound, tray: number): string {
  if (!tray) return sayRow(say, round.row);
  return pilesOf(round)[tray - 1] ? sayPile(say, round, tray - 1) : say.runWants({ card: wantedBy(round) });
}

/** Where the front card may go without a burial. With one pile that is news only when it may not be pushed. */
function sayFit(say: PopsWords, round: PopsRound): string {
  if (isLegal(round, 'send')) return '';
  const fits = movesOf(round).filter((move) => verbOf(move) === 'push' && !burialByPush(round, move));
  const canPop = isLegal(round, 'pop');
  if (!fits[0]) return canPop ? say.onlyPop() : say.doesNotFit({ onto: round.pile.at(-1)! });
  if (!round.piles) return '';
  return sentences(
    fits[1] ? say.fitsEither() : say.fitsOnly({ pile: fits[0] === 'push' ? 1 : 2 }),
    canPop && say.canPop({ card: wantedBy(round) }),
  );
}

export const narration: Narration<PopsRound, PopsValues, PopsInteraction> = {
  rules(say, { piles, rows }) {
    if (piles) return [say.twoPileGoal(), say.rules(), say.twoPiles()];
    return [rows === 'prove' ? say.proveGoal() : rows ? say.jamGoal() : say.goal(), say.rules()];
  },

  cost: (say) => say.refusalCost(),

  layout: (say, round, interaction) =>
    interaction?.kind === 'picking' || round.picked
      ? sentences(sayRow(say, round.dealtRow!), interaction?.kind === 'picking' && sayPicking(say, interaction))
      : sentences(
          sayRow(say, round.row),
          ...pilesOf(round).map((_, index) => sayPile(say, round, index)),
          round.shortest && say.runWants({ card: wantedBy(round) }),
        ),

  opening: (say, { row }) => sayRow(say, row),

  interaction(say, round, before, after, keys) {
    if (after.kind === 'reading')
      return after.tray === undefined
        ? itemsOf(say, round).flat()[after.index]!.label
        : sayTray(say, round, after.tray);
    // The control that had the focus goes as a call opens or closes, and Orca may then miss the new one.
    if (after.kind !== 'picking')
      return before.kind === 'picking' ? sayRow(say, round.row) : sayDeclined(say, round, after);
    const hint = (action: string, text: string): string => {
      const key = keyFor(keys, action);
      return key ? say.keyHint({ keys: say.keyName({ key }), action: text }) : '';
    };
    if (before.kind !== 'picking')
      return sentences(
        sayPicking(say, after),
        sayRow(say, round.dealtRow!),
        hint('send', say.keyPick({ card: round.dealtRow![0]! })),
      );
    // The card under the cursor has the focus, and so is spoken anyway.
    if (after.picked === before.picked && !after.isRefused) return '';
    return sentences(sayPicking(say, after), after.picked[2] && hint('jam', say.confirmCall()));
  },

  outcome(say, turn, _, interaction) {
    const { before, move } = turn;
    if (verbOf(move) === 'jam') return '';
    const done = move === 'send' ? say.sent : move === 'pop' ? say.popped : say.pushed;
    const refusal = sayDeclined(say, before, interaction) || sayRefusal(say, turn);
    return refusal || withPile(say, before, move, done({ card: cardFor(before, move)! }));
  },

  // An empty row and a win out of reach are each news once only.
  outlook: (say, before, after) =>
    sentences(
      after.row[0]
        ? sentences(say.nextCard({ card: after.row[0] }), sayFit(say, after))
        : before.row[0] && say.rowEmpty(),
      isOutOfReach(after) && !isOutOfReach(before) && say.outOfReach(),
    ),

  move(say, { before, move }) {
    const named = cardsNamedBy(move);
    if (named[0]) return say.callCards({ cards: named.join(say.separator()) });
    const onPile = pushOnPile(say, before, move);
    return onPile ? say.pushOnPile(onPile) : move === 'jam' ? say.callJam() : sayMove(say, before, move);
  },

  madeMove(say, { before, move }) {
    const card = cardFor(before, move)!;
    if (move === 'jam') return say.madeJam();
    if (verbOf(move) === 'jam') return say.madeCall({ cards: cardsNamedBy(move).join(say.separator()) });
    if (!isLegal(before, move)) return say.madeRefused({ move: say[verbOf(move)]() });
    if (move === 'send' || move === 'pop') return (move === 'send' ? say.madeSend : say.madePop)({ card });
    const onPile = pushOnPile(say, before, move);
    return onPile ? say.madePushOnPile(onPile) : say.madePush({ card });
  },

  counter: (say, { shortest }) => [say.shortestLabel(), shortest, shortest ? say.shortest({ count: shortest }) : ''],

  ...endings,
};

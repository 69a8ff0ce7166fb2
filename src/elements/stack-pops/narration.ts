import {
  burialByPush,
  cardFor,
  isLegal,
  isOutOfReach,
  type PopsMove,
  type PopsRound,
  wantedBy,
} from '../../engine/pops/index.js';
import type { Narration, Turn } from '../game/kit.js';
import { sentences, type Words } from '../game/text/words.js';
import type { PopsInteraction } from './interaction.js';
import type { PopsValues } from './messages.js';

export type PopsWords = Words<PopsValues>;

/** A card, or a place in the run, with its name. */
export interface Item {
  readonly card: number;
  readonly label: string;
}

/** Everything on the board in reading order: the row from the front, the pile from the top, then the run's places. */
export function itemsOf(say: PopsWords, round: PopsRound): [row: Item[], pile: Item[], run: Item[]] {
  const { row, pile, run } = round;
  const wanted = wantedBy(round);
  const named = (cards: readonly number[], name: (card: number, index: number) => PopsWords['rowCard']): Item[] =>
    cards.map((card, index) => ({ card, label: name(card, index)({ card }) }));
  return [
    named(row, (_, index) => (index ? say.rowCard : say.rowFront)),
    named([...pile].reverse(), (_, index) => (index ? say.pileBuried : say.pileTop)),
    named(
      [...row, ...pile, ...run].map((_, index) => index + 1),
      (card) => (card < wanted ? say.placeFilled : card === wanted ? say.placeOpen : say.placeWaiting),
    ),
  ];
}

/** A move with its card, as "Push 5", or alone when there is no card for it. */
export function sayMove(say: PopsWords, round: PopsRound, move: PopsMove): string {
  const card = cardFor(round, move);
  return card ? say[`${move}Card`]({ card }) : say[move]();
}

const sayEmpty = (say: PopsWords, move: PopsMove): string => (move === 'pop' ? say.pileEmpty() : say.rowEmpty());

/** Why a move was refused; empty when it was not. */
export function sayRefusal(say: PopsWords, { before, move }: Turn<PopsRound>): string {
  const card = cardFor(before, move);
  return isLegal(before, move) ? '' : card ? say.notWanted({ card, wanted: wantedBy(before) }) : sayEmpty(say, move);
}

const sayRow = (say: PopsWords, { row }: PopsRound): string =>
  row.length ? say.rowCards({ cards: row.join(say.separator()) }) : say.rowEmpty();

export const narration: Narration<PopsRound, PopsValues, PopsInteraction> = {
  layout: (say, round) =>
    sentences(
      sayRow(say, round),
      round.pile.length ? say.pileCards({ cards: [...round.pile].reverse().join(say.separator()) }) : say.pileEmpty(),
      round.shortest && sentences(say.runWants({ card: wantedBy(round) }), say.shortest({ count: round.shortest })),
    ),

  opening: sayRow,

  interaction: (say, round, _, after) =>
    after.kind === 'reading' ? itemsOf(say, round).flat()[after.index]!.label : '',

  outcome(say, turn, after) {
    const { before, move } = turn;
    const card = cardFor(before, move)!;
    const what = sayRefusal(say, turn) || { send: say.sent, push: say.pushed, pop: say.popped }[move]({ card });
    if (after.status !== 'playing') return what;
    const front = after.row[0];
    const burial = burialByPush(after);
    return sentences(
      what,
      // An empty row and a win out of reach are each news once only.
      front ? say.nextCard({ card: front }) : before.row[0] && say.rowEmpty(),
      burial && say.wouldBury({ buried: burial.card }),
      isOutOfReach(after) && !isOutOfReach(before) && say.outOfReach(),
    );
  },

  move: (say, { before, move }) => sayMove(say, before, move),

  counter: (say, { shortest }) => [say.shortestLabel(), shortest, shortest ? say.shortest({ count: shortest }) : ''],

  loss: (say, { buried }) => say.buried(buried!),
};

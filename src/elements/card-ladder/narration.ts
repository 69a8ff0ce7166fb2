import {
  columnsInPlay,
  detoursIn,
  isOutOfReach,
  type LadderMove,
  type LadderRound,
  neighboursOf,
} from '../../engine/ladder/index.js';
import type { Narration } from '../game/kit.js';
import type { Turn } from '../game/round/intent.js';
import { sentences, type Words } from '../game/text/words.js';
import { type LadderInteraction, liftedIn, targetsOf } from './interaction.js';
import type { LadderValues } from './messages.js';

export type LadderWords = Words<LadderValues>;

const topOf = ({ columns }: LadderRound, column: number): number | undefined => columns[column]!.at(-1);
export const sayTop = (say: LadderWords, round: LadderRound, column: number): string =>
  say.rank({ rank: topOf(round, column)! });
const sayRanks = (say: LadderWords, ranks: readonly number[]): string =>
  ranks.map((rank) => say.rank({ rank })).join(say.separator());

/** A column's top card and then, going down, the cards that it lies over. */
function sayColumn(
  say: LadderWords,
  round: LadderRound,
  column: number,
  describe: (card: string) => unknown[],
): string {
  const [top, ...buried] = [...round.columns[column]!].reverse();
  if (!top) return '';
  const parts = [...describe(say.rank({ rank: top })), buried.length && say.under({ cards: sayRanks(say, buried) })];
  return parts.filter(Boolean).join(say.separator());
}

/** "Lifted", "takes it" or nothing, while the card of the column `from` is in the hand. */
export const sayMark = (say: LadderWords, round: LadderRound, index: number, from: number | undefined): string =>
  index === from ? say.lifted() : targetsOf(round, from).includes(index) ? say.takesIt() : '';

/** A column's accessible name. `state` is its `sayMark`. */
export const columnName = (say: LadderWords, round: LadderRound, index: number, state: string): string =>
  sayColumn(say, round, index, (card) => [
    say.column({ column: index + 1, card, count: round.columns[index]!.length }),
    state,
  ]) || say.emptyColumn({ column: index + 1 });

export function sayLifted(say: LadderWords, round: LadderRound, from: number): string {
  const targets = targetsOf(round, from);
  const card = sayTop(say, round, from);
  const columns = targets.map((index) => index + 1).join(say.separator());
  return columns ? say.liftedCard({ card, columns, count: targets.length }) : say.noTarget({ card });
}

export function sayRefusal(
  say: LadderWords,
  round: LadderRound,
  { from, to }: LadderMove,
  interaction: LadderInteraction,
): string {
  const top = topOf(round, from);
  if (!top) return say.emptyColumn({ column: from + 1 });
  const card = say.rank({ rank: top });
  if (from === to) return say.putBack({ card });
  return sentences(
    !topOf(round, to) && say.staysEmpty(),
    say.goesOn({ card, onto: neighboursOf(top).map((rank) => say.rank({ rank })) }),
    interaction.kind === 'choosing' && interaction.isPutBack && say.putBack({ card }),
    interaction.kind === 'lifted' && say.stillLifted({ card }),
  );
}

export const valuesOf = (
  say: LadderWords,
  { before, move: { from, to } }: Turn<LadderRound>,
): LadderValues['move'] => ({
  card: sayTop(say, before, from),
  from: from + 1,
  onto: sayTop(say, before, to),
  to: to + 1,
});

export const narration: Narration<LadderRound, LadderValues, LadderInteraction> = {
  rules: (say) => [say.goal(), say.rules(), say.tip()],

  layout: (say, round) =>
    sentences(
      ...round.columns.map((_, index) => {
        const cards = sayColumn(say, round, index, (card) => [card]);
        return cards ? say.columnCards({ column: index + 1, cards }) : say.emptyColumn({ column: index + 1 });
      }),
    ),

  opening: (say, { columns }) =>
    say.topCards({
      cards: sayRanks(
        say,
        columns.flatMap((column) => column.slice(-1)),
      ),
    }),

  interaction(say, round, before, after) {
    const from = liftedIn(after);
    const isNew = from !== liftedIn(before) || (after.kind === 'dragging' && before.kind !== 'dragging');
    if (from !== undefined && isNew) return sayLifted(say, round, from);
    // The cursor has come back to the column that kept the focus, so no screen reader reads that by itself.
    return after.cursor === before.parked
      ? columnName(say, round, after.cursor, sayMark(say, round, after.cursor, from))
      : '';
  },

  outcome(say, { before, move }, after, interaction) {
    if (after === before) return sayRefusal(say, before, move, interaction);
    const column = move.from + 1;
    return sentences(
      say.placed({ card: sayTop(say, before, move.from), onto: sayTop(say, before, move.to) }),
      after.status === 'playing' &&
        (topOf(after, move.from)
          ? say.uncovered({ column, card: sayTop(say, after, move.from) })
          : say.emptyColumn({ column })),
    );
  },

  outlook: (say, before, after) => (isOutOfReach(after) && !isOutOfReach(before) ? say.outOfReach() : ''),

  move: (say, turn) => say.move(valuesOf(say, turn)),

  madeMove: (say, turn) => say.madeMove(valuesOf(say, turn)),

  counter(say, { columns }) {
    const count = columnsInPlay(columns);
    return [say.columnsLabel(), count, say.columnsInPlay({ count })];
  },

  advice: (say, round) => [say.adviceFeed, say.adviceAside, say.adviceAsideTwice][detoursIn(round)]!(),

  cause: (say, { reason }) => (reason ? say.noLegalMove() : ''),
};

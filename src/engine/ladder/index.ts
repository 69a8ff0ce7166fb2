import { refuser } from '../errors.js';
import { createGame } from '../game.js';
import type { Difficulty } from '../table.js';
import type { Game, Round, Rules } from '../types.js';
import { dealColumns } from './deal.js';
import { grade, winsWithOneDetour } from './grade.js';
import { LADDER_LEVELS } from './levels.js';
import { readColumns, writeColumns } from './notation.js';
import { asMove, type Columns, columnsInPlay, type LadderMove, legalMoves, moveCard } from './rules.js';
import { LADDER_SETTINGS } from './settings.js';
import { solve } from './solve.js';

export { writeRank } from './notation.js';
export { columnsInPlay, neighboursOf } from './rules.js';
export type { Difficulty, LadderMove };

interface LadderPosition {
  /** Five columns of ranks from 1 to 13, bottom card first. */
  readonly columns: Columns;
  /** The grade of the starting layout. */
  readonly difficulty: Difficulty;
}

export type LadderRound = Round<LadderMove, 'card-ladder', 'no-legal-move'> & LadderPosition;

export const ladderRules: Rules<LadderPosition, LadderMove, 'card-ladder', 'no-legal-move'> = {
  game: 'card-ladder',
  settings: LADDER_SETTINGS,
  levels: LADDER_LEVELS,
  leastPar: ({ cards }) => cards - 1,
  generate(random, { cards, difficulty, level }) {
    const order = level ? LADDER_LEVELS[level - 1]! : { cards, difficulty: difficulty as Difficulty };
    return { position: { columns: dealColumns(random, order), difficulty: order.difficulty }, par: cards - 1 };
  },
  read(text, refuse) {
    const columns = readColumns(text, refuse);
    return { columns, difficulty: grade(columns) };
  },
  write: ({ columns }) => writeColumns(columns),
  asMove,
  legalMoves: ({ columns }) => legalMoves(columns),
  step(position, move) {
    const columns = moveCard(position.columns, move);
    return columns && { columns, difficulty: position.difficulty };
  },
  ending: ({ columns }) => (columnsInPlay(columns) === 1 ? 'won' : legalMoves(columns).length ? null : 'no-legal-move'),
  solve: ({ columns }, longest, allowance) => solve(columns, longest, allowance),
};

/** How many cards must be moved aside to win a round's deal. It counts no further than 2, which stands for two or more. */
export function detoursIn({ deal, difficulty }: LadderRound): 0 | 1 | 2 {
  if (difficulty !== 'hard') return 0;
  return winsWithOneDetour(readColumns(deal, refuser('deal', deal))) ? 1 : 2;
}

/** Whether the round goes on with fewer moves left than it has cards outside its tallest column. It asks no solver. */
export const isOutOfReach = ({ status, movesLeft, columns }: LadderRound): boolean =>
  status === 'playing' &&
  (movesLeft ?? Infinity) < columns.flat().length - Math.max(...columns.map(({ length }) => length));

/** The engine of Card Ladder. */
export const ladder: Game<LadderRound> = /* @__PURE__ */ createGame(LADDER_SETTINGS, () => ladderRules);

import { readBudget } from '../budget.js';
import { type Difficulty, GRADES } from '../difficulty.js';
import { createGame } from '../game.js';
import type { Game, Round, Rules } from '../types.js';
import { dealColumns } from './deal.js';
import { grade } from './grade.js';
import { readColumns, writeColumns } from './notation.js';
import { asMove, type Columns, columnsInPlay, type LadderMove, legalMoves, MOST_CARDS, moveCard } from './rules.js';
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

/** The usual budget is par plus this. */
const SLACK = 4;

export const ladderRules: Rules<LadderPosition, LadderMove, 'card-ladder', 'no-legal-move'> = {
  game: 'card-ladder',
  sizes: { least: 8, usual: 10, most: MOST_CARDS },
  grades: GRADES,
  readBudget: (value) => readBudget(value, SLACK),
  leastPar: (cards) => cards - 1,
  generate(random, order) {
    const difficulty = order.difficulty as Difficulty;
    return { position: { columns: dealColumns(random, order.cards, difficulty), difficulty }, par: order.cards - 1 };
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

/** The engine of Card Ladder. */
export const ladder: Game<LadderRound> = /* @__PURE__ */ createGame(() => ladderRules);

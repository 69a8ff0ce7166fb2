import type { Difficulty } from '../table.js';
import { CERTAIN, feedChance, winsWithOneDetour } from './grade.js';
import type { Columns } from './rules.js';

/** What the dealer is asked for. */
export interface LadderOrder {
  readonly cards: number;
  readonly difficulty: Difficulty;
  /** Whether a deal of that size and grade asks for the level's amount of thought. */
  readonly suits?: (columns: Columns) => boolean;
}

const needsMoreDetours = (columns: Columns): boolean => !winsWithOneDetour(columns);

/** Levels 1 to 7. A hard deal needs at least one detour. Every level's deals rest on this table, so it must never change. */
export const LADDER_LEVELS: readonly LadderOrder[] = [
  { cards: 8, difficulty: 'easy' },
  { cards: 10, difficulty: 'medium', suits: (columns) => feedChance(columns) >= CERTAIN / 2 },
  { cards: 12, difficulty: 'medium', suits: (columns) => feedChance(columns) <= CERTAIN / 4 },
  { cards: 10, difficulty: 'hard', suits: winsWithOneDetour },
  { cards: 12, difficulty: 'hard', suits: winsWithOneDetour },
  { cards: 12, difficulty: 'hard', suits: needsMoreDetours },
  { cards: 14, difficulty: 'hard', suits: needsMoreDetours },
];

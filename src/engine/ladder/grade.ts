import type { Difficulty } from '../difficulty.js';
import { COLUMNS, type Columns, fits, MOST_CARDS } from './rules.js';

/** The ways in which feeding a column can end, as bits. */
export const WINS = 1;
const STICKS = 2;

/** Tries every way of moving cards only onto one column, and says how those ways end. */
export function feed(columns: Columns, fed: number): number {
  const heights = columns.map((column, index) => (index === fed ? 0 : column.length));
  const known = new Map<number, number>();

  const endings = (top: number | undefined): number => {
    const taken = heights.reduce((key, height) => key * MOST_CARDS + height, 0);
    if (!taken) return WINS;
    const key = taken * MOST_CARDS + top!;
    let found = known.get(key) ?? 0;
    if (found) return found;
    for (let from = 0; from < COLUMNS; from++) {
      const card = heights[from] ? columns[from]![heights[from]! - 1] : undefined;
      if (!fits(card, top)) continue;
      heights[from]!--;
      found |= endings(card);
      heights[from]!++;
    }
    known.set(key, (found ||= STICKS));
    return found;
  };
  return endings(columns[fed]!.at(-1));
}

export function grade(columns: Columns): Difficulty {
  const endings = columns.map((_, fed) => feed(columns, fed));
  return endings.includes(WINS) ? 'easy' : endings.includes(WINS | STICKS) ? 'medium' : 'hard';
}

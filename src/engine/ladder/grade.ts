// How much thought a deal asks for: whether feeding one column wins it, and whether moving one card aside is enough.
import type { Difficulty } from '../table.js';
import { COLUMNS, type Columns, columnsInPlay, fits, MOST_CARDS } from './rules.js';

/**
 * Chances are counted in parts of this number. Two, three or four cards may fit at each move, and it divides by all of
 * those 13 times over, so the chance of any level's deal is a whole number and compares exactly.
 */
export const CERTAIN = 12 ** 13;

/** The chance of winning by moving cards only onto one column, choosing at random among the cards that fit. */
export function feed(columns: Columns, fed: number): number {
  const heights = columns.map((column, index) => (index === fed ? 0 : column.length));
  const known = new Map<number, number>();

  const chanceOn = (top: number | undefined): number => {
    const taken = heights.reduce((key, height) => key * MOST_CARDS + height, 0);
    if (!taken) return CERTAIN;
    const key = taken * MOST_CARDS + top!;
    if (known.has(key)) return known.get(key)!;
    let [sum, options] = [0, 0];
    for (let from = 0; from < COLUMNS; from++) {
      const card = heights[from] ? columns[from]![heights[from]! - 1] : undefined;
      if (!fits(card, top)) continue;
      heights[from]!--;
      sum += chanceOn(card);
      options++;
      heights[from]!++;
    }
    const chance = options && sum / options;
    known.set(key, chance);
    return chance;
  };
  return chanceOn(columns[fed]!.at(-1));
}

/** The chance of winning by feeding the best column. */
export const feedChance = (columns: Columns): number => Math.max(...columns.map((_, fed) => feed(columns, fed)));

export function grade(columns: Columns): Difficulty {
  const chance = feedChance(columns);
  return chance === CERTAIN ? 'easy' : chance ? 'medium' : 'hard';
}

/** Whether some win has at most one detour, which is a move onto any column but the winner. */
export function winsWithOneDetour(dealt: Columns): boolean {
  const columns = dealt.map((column) => [...column]);
  const carry = (from: number, to: number): unknown => columns[to]!.push(columns[from]!.pop()!);

  return columns.some((_, winner) => {
    // Taking a card back off the winner gains nothing that moving it aside at once would not, so only its top matters.
    const seen = new Set<number>();
    // Feeds the winner in every way, and at each step tries every detour, after which only feeding is left.
    const wins = (): boolean => {
      const key = columns.reduce((key, { length }) => key * MOST_CARDS + length, columns[winner]!.at(-1) ?? 0);
      if (seen.has(key)) return false;
      seen.add(key);
      if (columnsInPlay(columns) === 1) return true;
      for (let from = 0; from < COLUMNS; from++) {
        for (let to = 0; to < COLUMNS; to++) {
          if (!fits(columns[from]!.at(-1), columns[to]!.at(-1))) continue;
          carry(from, to);
          const isWon = to === winner ? wins() : feed(columns, winner) > 0;
          carry(to, from);
          if (isWon) return true;
        }
      }
      return false;
    };
    return wins();
  });
}

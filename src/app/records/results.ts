import type { Round } from 'topcard/engine';
import { isDay } from '~/progress/days';
import { markOf, type Marks } from '~/progress/history';
import { Collection, optional, readFields, type Stored } from './collection.js';
import type { Store } from '~/storage/store';

/** A round of the app that was won or lost. */
export interface Result extends Stored {
  readonly game: string;
  /** The day whose deal it was, if it is `daily`; otherwise the day on which it was played. */
  readonly day: string;
  /** Whether it counts towards that day's place in the streak. */
  readonly daily: boolean;
  readonly won: boolean;
  readonly moves: number;
  readonly par: number;
  /** Each of these is there only if the round had it. */
  readonly piles?: number;
  readonly assists?: number;
}

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) > 0;
const isBoolean = (value: unknown): boolean => typeof value === 'boolean';

export function readResult(value: unknown, games: readonly unknown[]): Result {
  const result = readFields<Result>(value, {
    game: (game) => games.includes(game),
    day: isDay,
    daily: isBoolean,
    won: isBoolean,
    moves: isCount,
    par: isCount,
    piles: optional(isCount),
    assists: optional(isCount),
  });
  if (result.won && result.moves < result.par) throw new Error('it is a win in fewer moves than par');
  return result;
}

/** A round that is undone and ends again replaces its result, unless that was a win. */
export const resultsIn = (store: Store, games: readonly string[]): Collection<Result> =>
  new Collection<Result>(store, 'result', {
    read: (fields) => readResult(fields, games),
    merge: (ours, stored) => (stored.won ? stored : ours),
  });

export const resultOf = (
  id: string,
  { game, status, moves, par, piles, assists }: Round & { readonly piles?: number },
  day: string,
  daily: boolean,
): Result => ({ version: 1, id, game, day, daily, won: status === 'won', moves: moves.length, par, piles, assists });

export const isWonAtPar = ({ won, moves, par, assists }: Result): boolean => won && moves === par && !assists;

/** What results tell of a daily puzzle's history. A day with only losses may yet be won, until it is over. */
export function marksIn(results: readonly Result[], today: string): Marks {
  const marks: Record<string, number> = {};
  for (const result of results) {
    const { daily, won, day } = result;
    if (daily && (won || day < today)) marks[day] = (marks[day] ?? 0) | markOf(won, isWonAtPar(result), true);
  }
  return marks;
}

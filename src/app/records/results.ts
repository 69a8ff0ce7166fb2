// The results of free play. Earlier releases also stored one for each try of a day's deal, and those are kept.
import type { Round } from 'topcard/engine';
import { isDay } from '~/progress/days';
import { markOf, type Marks } from '~/progress/history';
import type { Store } from '~/storage/store';
import { type Tag, TAGS } from '../games/index.js';
import { puzzleOf } from '../games/puzzles.js';
import { Collection, optional, readFields, type Stored } from './collection.js';

/** A round that was won or lost. */
export interface Result extends Stored {
  readonly game: string;
  /** The day on which it was played or, if it is `daily`, the day whose deal it was. */
  readonly day: string;
  /** Whether it counts towards that day's place in the streak. Only earlier releases stored such results. */
  readonly daily: boolean;
  readonly won: boolean;
  readonly moves: number;
  readonly par: number;

  readonly assists?: number;
}

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) > 0;
const isBoolean = (value: unknown): boolean => typeof value === 'boolean';

/** A result names its puzzle as a round does, by its game and the fields that choose the puzzle's variant. */
function puzzleFields(played: { readonly game: string }): object {
  const { settings } = puzzleOf(played).variant;
  return Object.fromEntries(Object.entries(played).filter(([name]) => name in settings));
}

export function readResult(value: unknown): Result {
  const result = readFields<Result>(value, {
    game: (game) => TAGS.includes(game as Tag),
    day: isDay,
    daily: isBoolean,
    won: isBoolean,
    moves: isCount,
    par: isCount,
    assists: optional(isCount),
  });
  if (result.won && result.moves < result.par) throw new Error('it is a win in fewer moves than par');
  return { ...result, ...puzzleFields(value as Result) };
}

/** A round that is undone and ends again replaces its result, unless that was a win. */
export const resultsIn = (store: Store): Collection<Result> =>
  new Collection<Result>(store, 'result', { read: readResult, merge: (ours, stored) => (stored.won ? stored : ours) });

export function resultOf(id: string, round: Round, day: string): Result {
  const { game, status, moves, par, assists } = round;
  const won = status === 'won';
  return { version: 1, id, game, day, daily: false, won, moves: moves.length, par, assists, ...puzzleFields(round) };
}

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

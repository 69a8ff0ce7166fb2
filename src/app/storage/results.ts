import { isDay } from '../days.js';
import { type AnyRound, isTag, type Tag } from '../games.js';
import { newId, readFields, Shelf, type Stored } from './shelf.js';

export interface Result extends Stored {
  readonly game: Tag;
  /** The day on which the round began. */
  readonly day: string;
  /** Whether it was that day's daily deal. */
  readonly daily: boolean;
  readonly won: boolean;
  readonly moves: number;
  readonly par: number;
}

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) > 0;
const isBoolean = (value: unknown): boolean => typeof value === 'boolean';

export function readResult(value: unknown): Result {
  const result = readFields<Result>(value, {
    game: isTag,
    day: isDay,
    daily: isBoolean,
    won: isBoolean,
    moves: isCount,
    par: isCount,
  });
  if (result.won && result.moves < result.par) throw new Error('it is a win in fewer moves than par');
  return result;
}

export const results = new Shelf<Result>('result', readResult);

export const resultOf = (round: AnyRound, began: string): Result => ({
  version: 1,
  id: newId(),
  game: round.game,
  day: began,
  daily: round.seed === began,
  won: round.status === 'won',
  moves: round.moves.length,
  par: round.par,
});

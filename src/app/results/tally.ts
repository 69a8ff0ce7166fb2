import { type Marks, statsOf } from '~/progress/history';
import { isWonAtPar, type Result } from '../records/results.js';

/** The chart's last bar holds the wins that were this many moves over par, or more. */
export const MOST_OVER_PAR = 5;

export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly atPar: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** The number of wins with no assist, at each count of moves over par. */
  readonly overPar: readonly number[];
  readonly assisted: number;
}

export function tally(results: readonly Result[], marks: Marks, today: string): Tally {
  const wins = results.filter(({ won }) => won);
  const unaided = wins.filter(({ assists }) => !assists);
  const overPar = Array<number>(MOST_OVER_PAR + 1).fill(0);
  for (const { moves, par } of unaided) overPar[Math.min(moves - par, MOST_OVER_PAR)]!++;
  const { streak, bestStreak } = statsOf(marks, today);
  return {
    played: results.length,
    won: wins.length,
    atPar: wins.filter(isWonAtPar).length,
    streak,
    bestStreak,
    overPar,
    assisted: wins.length - unaided.length,
  };
}

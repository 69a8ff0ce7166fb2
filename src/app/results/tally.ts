import { dayBefore } from '../days.js';
import type { Result } from '../storage/results.js';

/** The chart's last bar holds the wins that were this many moves over par, or more. */
export const MOST_OVER_PAR = 5;

export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly atPar: number;
  readonly streak: number;
  /** The number of wins at each count of moves over par. */
  readonly overPar: readonly number[];
}

/** Days in a row with the daily deal won, up to today or, while today's is still to win, up to yesterday. */
function streakOf(wins: readonly Result[], today: string): number {
  const days = new Set(wins.filter(({ daily }) => daily).map(({ day }) => day));
  let streak = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) streak++;
  return streak;
}

export function tally(results: readonly Result[], today: string): Tally {
  const wins = results.filter(({ won }) => won);
  const overPar = Array<number>(MOST_OVER_PAR + 1).fill(0);
  for (const { moves, par } of wins) overPar[Math.min(moves - par, MOST_OVER_PAR)]!++;
  return { played: results.length, won: wins.length, atPar: overPar[0]!, streak: streakOf(wins, today), overPar };
}

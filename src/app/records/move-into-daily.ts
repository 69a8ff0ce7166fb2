// Before the daily had records of its own, the app kept a day's deal among its saved rounds.
import type { DayRecord } from '~/progress/daily-records';
import { markOf } from '~/progress/history';
import { isAtPar } from '~/progress/tries';
import type { DailyStorage } from '~/storage/daily';
import type { SavedRound } from './rounds.js';

/** Adds such a round to its day. Returns whether the saved round has nothing more to give, and may be removed. */
export function moveIntoDaily({ began, round }: SavedRound, storage: DailyStorage): boolean {
  const day = round.seed!;
  const isWon = round.status === 'won';
  const lines = round.status === 'playing' ? [] : [round.moves];
  const begun = round.moves.length ? began : undefined;
  const record: DayRecord = { round, used: lines.length, lines, begun, done: isWon ? 'solved' : undefined };
  storage.add({ days: { [day]: record }, marks: isWon ? { [day]: markOf(true, isAtPar(round), began <= day) } : {} });
  const kept = storage.load(day).days[day];
  return !storage.store.isFailing && (kept?.done === 'solved' || JSON.stringify(kept?.round) === JSON.stringify(round));
}

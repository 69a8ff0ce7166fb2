// What a page can know of a daily puzzle without opening it.
import type { Round } from '../engine/types.js';
import {
  canSaveYesterday,
  type DailyRecords,
  type DayRecord,
  type DayState,
  historyOf,
} from '../progress/daily-records.js';
import { addDays } from '../progress/days.js';
import { type Stats, statsOf } from '../progress/history.js';
import { dayRecord, marksOf, storedDays } from './daily.js';
import type { Format } from './record.js';
import type { Store } from './store.js';

/** The last count of `winsByTry` holds the wins on this try or a later one. */
export const LAST_TRY_COUNTED = 6;

export interface DailySummary {
  readonly stats: Stats;
  readonly history: Record<string, DayState>;
  /** Yesterday, while its round can still save the streak and today's is untouched. Otherwise it is today. */
  readonly waiting: string;
  /** For each date, its unfinished rounds by the names of their records. They have not been replayed. */
  readonly unfinished: Readonly<Record<string, Readonly<Record<string, Round>>>>;
  /** How many of the days that still hold their moves were solved on each try, from the first. */
  readonly winsByTry: readonly number[];
}

/** To replay every day would be slow, and nothing here plays a round on. */
const UNPLAYED: Format<DayRecord> = {
  read(fields) {
    const record = fields as unknown as DayRecord;
    return Number.isInteger(record.used) && Array.isArray(record.round.moves) && record;
  },
};

/** Sums up every daily that shares its history with the record called `name`. It needs no browser, and stores nothing. */
export function readDaily(store: Store, name: string, today: string): DailySummary {
  const days: Record<string, DayRecord> = {};
  const unfinished: Record<string, Record<string, Round>> = {};
  const tries = new Map<string, number>();
  for (const { name: own, day } of storedDays(store, name)) {
    const record = dayRecord(store, own, day, UNPLAYED).get();
    if (record && !record.done) days[day] = { begun: record.round.moves.length ? day : undefined, ...record };
    if (record && !record.done) (unfinished[day] ??= {})[own] = record.round;
    if (record?.done === 'solved') tries.set(day, Math.min(record.used, tries.get(day) ?? LAST_TRY_COUNTED));
  }
  const records: DailyRecords = { days, marks: marksOf(store, name), sharedDays: [] };
  const history = historyOf(records);
  const canSave = canSaveYesterday(records, today);
  return {
    stats: statsOf(records.marks, today, canSave),
    history,
    waiting: canSave && !history[today] ? addDays(today, -1) : today,
    unfinished,
    winsByTry: Array.from(
      { length: LAST_TRY_COUNTED },
      (_, index) => [...tries.values()].filter((used) => used === index + 1).length,
    ),
  };
}

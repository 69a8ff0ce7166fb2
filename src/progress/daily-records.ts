// What is kept of a daily puzzle, and what that says about each date.
import { addDays } from './days.js';
import { addMarks, IN_STREAK, markOf, type Marks, PLAYED, SOLVED } from './history.js';
import { further, isAtPar, type Tries } from './tries.js';

/** The play on one date. */
export interface DayRecord extends Tries {
  /** The moves of the latest tries that have ended. The share text is made from them. */
  readonly lines: readonly (readonly unknown[])[];
  /** The date of the first move. Records written before this field existed do not have it. */
  readonly begun?: string;
  /** The date on which the day was done. Older records do not have this either. */
  readonly ended?: string;
}

export interface DailyRecords {
  /** The dates that have been loaded, which need not be all that are stored. */
  readonly days: Readonly<Record<string, DayRecord>>;
  readonly marks: Marks;
  /** The last date that the player took up on that same date, by making a move or by pressing Today. */
  readonly latest?: string;
  /** Loaded dates whose marks may have come from another puzzle that shares this one's history. */
  readonly sharedDays: readonly string[];
}

/** `unsolved` means that the tries were spent, or that the player gave up. */
export type DayState = 'solved' | 'unsolved' | 'under-way';

const hasPlay = (record: DayRecord | undefined): boolean =>
  !!record && (record.used > 0 || record.round.moves.length > 0 || !!record.begun);

/** A day is also done if only its mark is here, because its moves were dropped with age or stayed on another device. */
export function isDone({ days, marks, sharedDays }: DailyRecords, day: string): boolean {
  const record = days[day];
  return record ? !!record.done : !!marks[day] && !sharedDays.includes(day);
}

export const isUnfinished = (records: DailyRecords, day: string): boolean =>
  hasPlay(records.days[day]) && !isDone(records, day);

export function stateOf(records: DailyRecords, day: string): DayState | undefined {
  const mark = records.marks[day] ?? 0;
  if (mark) return mark & SOLVED ? 'solved' : 'unsolved';
  return isUnfinished(records, day) ? 'under-way' : undefined;
}

/** The state of every date that has one, in order. */
export function historyOf(records: DailyRecords): Record<string, DayState> {
  const days = Object.keys({ ...records.marks, ...records.days }).sort();
  return Object.fromEntries(days.map((day) => [day, stateOf(records, day)]).filter(([, state]) => state)) as Record<
    string,
    DayState
  >;
}

/** The date of a day's first move. An older record does not say, but was begun on its own date if `latest` names it. */
export const begunOn = ({ days, latest }: DailyRecords, day: string): string | undefined =>
  days[day]?.begun ?? (latest === day && hasPlay(days[day]) ? day : undefined);

function wasBegunInTime(records: DailyRecords, day: string): boolean {
  const begun = begunOn(records, day);
  return !!begun && begun <= day;
}

/** Whether yesterday's round is unfinished, and winning it today would add to the streak. */
export function canSaveYesterday(records: DailyRecords, today: string): boolean {
  const day = addDays(today, -1);
  return isUnfinished(records, day) && wasBegunInTime(records, day) && !((records.marks[day] ?? 0) & IN_STREAK);
}

/** The streak rule: a win counts if the first move was made by the day's date, and the last within a day of that date. */
function markFor(records: DailyRecords, day: string): number {
  const { round, done, ended = day } = records.days[day]!;
  const endedInTime = ended >= addDays(day, -1) && ended <= addDays(day, 1);
  return markOf(done === 'solved', isAtPar(round), wasBegunInTime(records, day) && endedInTime);
}

/**
 * Gives every finished day its mark. This also repairs a day whose mark was lost because storage was full.
 * An older record, which has no dates to judge by, keeps the mark that it was given at the time.
 */
export function withAllMarks(records: DailyRecords): DailyRecords {
  const toMark = Object.entries(records.days).filter(
    ([day, { done, ended }]) => done && (ended || !((records.marks[day] ?? 0) & (done === 'solved' ? SOLVED : PLAYED))),
  );
  const more = Object.fromEntries(toMark.map(([day]) => [day, markFor(records, day)]));
  return { ...records, marks: addMarks(records.marks, more) };
}

/** Joins two accounts of one day, in either order. The play is the one that has got further, and each date is the earlier. */
export function mergeDays(one: DayRecord, other: DayRecord): DayRecord {
  const kept = JSON.stringify(one.lines) >= JSON.stringify(other.lines) ? further(one, other) : further(other, one);
  const [begun] = [one.begun, other.begun].sort();
  const [ended] = [one, other].map((record) => (record.done === kept.done ? record.ended : undefined)).sort();
  return begun === kept.begun && ended === kept.ended ? kept : { ...kept, begun, ended };
}

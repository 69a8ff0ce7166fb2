// How each day of a daily puzzle ended. It is one small record, so ten years cost one read.
import { addDays, DAY_LENGTH } from '../progress/days.js';
import { Slot } from './slot.js';

/** A day's mark is the sum of what holds of it. */
export const PLAYED = 1;
export const SOLVED = 2;
export const AT_PAR = 4;
/** Solved as the day's own puzzle, and not from the archive. */
export const IN_STREAK = 8;

export interface History {
  readonly marks: Readonly<Record<string, number>>;
}

export interface Stats {
  /** The days that are done. */
  readonly played: number;
  readonly solved: number;
  /** Those solved in the fewest moves, with no undo or hint. */
  readonly atPar: number;
  /** Days solved in a row, up to today or, while today is not done, up to yesterday. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** Marks only add up, so it does not matter which tab writes first. */
function merge(ours: History, stored?: History): History {
  const marks = { ...stored?.marks };
  for (const [day, mark] of Object.entries(ours.marks)) marks[day] = mark | (marks[day] ?? 0);
  return { marks };
}

export const historyOf = (name: string): Slot<History> =>
  new Slot<History>(`topcard:history:${name}`, {
    read: ({ marks }) => Object.values(marks as object).every(Number.isInteger) && ({ marks } as History),
    merge,
  });

export const addMarks = (history: Slot<History>, marks: History['marks']): void =>
  history.set(merge({ marks }, history.get()));

export const markOf = (won: boolean, atPar: boolean, onItsDay: boolean): number =>
  PLAYED + (won ? SOLVED + (atPar ? AT_PAR : 0) + (onItsDay ? IN_STREAK : 0) : 0);

export function statsOf(marks: History['marks'], today: string): Stats {
  const count = (flag: number): number => Object.values(marks).filter((mark) => mark & flag).length;
  const runs: Record<string, number> = {};
  let [last, run] = [0, 0];
  for (const day of Object.keys(marks).sort()) {
    if (day > today || !(marks[day]! & IN_STREAK)) continue;
    const time = Date.parse(day);
    run = time - last === DAY_LENGTH ? run + 1 : 1;
    [last, runs[day]] = [time, run];
  }
  return {
    played: count(PLAYED),
    solved: count(SOLVED),
    atPar: count(AT_PAR),
    streak: runs[marks[today] ? today : addDays(today, -1)] ?? 0,
    bestStreak: Math.max(0, ...Object.values(runs)),
  };
}

// How each day of a daily puzzle ended. Each day is one small number, called its mark, so ten years cost one read.
import { addDays, DAY_LENGTH } from './days.js';

/** A day's mark is the sum of the flags that are true of it. */
export const PLAYED = 1;
export const SOLVED = 2;
export const AT_PAR = 4;
/** The day was solved in time to count for the streak. */
export const IN_STREAK = 8;

/** The mark of each date that is done. */
export type Marks = Readonly<Record<string, number>>;

export interface Stats {
  /** The days that are done. */
  readonly played: number;
  readonly solved: number;
  /** Those solved in the fewest moves, with no undo or hint. */
  readonly atPar: number;
  /** Days solved in a row, up to today or, while today is not done, up to yesterday. It stands while yesterday can still be won. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** Marks only add up, so the order in which two tabs write them does not matter. Returns `marks` itself if nothing is new. */
export function addMarks(marks: Marks, more: Marks): Marks {
  const news = Object.entries(more).filter(([day, mark]) => mark & ~(marks[day] ?? 0));
  if (!news.length) return marks;
  return { ...marks, ...Object.fromEntries(news.map(([day, mark]) => [day, mark | (marks[day] ?? 0)])) };
}

export const markOf = (won: boolean, atPar: boolean, inStreak: boolean): number =>
  PLAYED + (won ? SOLVED + (atPar ? AT_PAR : 0) + (inStreak ? IN_STREAK : 0) : 0);

/** `canSaveYesterday` says that yesterday's round is unfinished, and would still count if it were won today. */
export function statsOf(marks: Marks, today: string, canSaveYesterday = false): Stats {
  const count = (flag: number): number => Object.values(marks).filter((mark) => mark & flag).length;
  const runs: Record<string, number> = {};
  let [last, run] = [0, 0];
  for (const day of Object.keys(marks).sort()) {
    if (day > today || !(marks[day]! & IN_STREAK)) continue;
    const time = Date.parse(day);
    run = time - last === DAY_LENGTH ? run + 1 : 1;
    [last, runs[day]] = [time, run];
  }
  const isTodayLost = marks[today] && !runs[today];
  const before = isTodayLost ? 0 : runs[addDays(today, canSaveYesterday ? -2 : -1)];
  return {
    played: count(PLAYED),
    solved: count(SOLVED),
    atPar: count(AT_PAR),
    streak: Math.max(runs[today] ?? 0, before ?? 0),
    bestStreak: Math.max(0, ...Object.values(runs)),
  };
}

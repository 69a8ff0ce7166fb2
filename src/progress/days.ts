// A day is a calendar date as `2026-12-25`: the text that the `daily` seed stands for.

export { isDay } from '../engine/seed.js';

export const MINUTE = 60_000;
export const DAY_LENGTH = 86_400_000;

/** Counted in UTC, where no day is shortened by summer time. */
export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_LENGTH).toJSON().slice(0, 10);

/** Returns the date at a time, which is given in milliseconds since 1970. */
export type DayAt = (time: number) => string;

/** The calendar of a place that is always the same number of minutes ahead of UTC. */
export const calendarAtOffset =
  (minutes: number): DayAt =>
  (time) =>
    new Date(time + minutes * MINUTE).toJSON().slice(0, 10);

/** The calendar of a time zone, by default the player's own. Throws a `RangeError` for an unknown zone. */
export function calendarIn(timeZone?: string): DayAt {
  // A page's first `Intl.DateTimeFormat` is slow to make, and the player's own zone needs none.
  if (!timeZone) return (time) => calendarAtOffset(-new Date(time).getTimezoneOffset())(time);
  const format = new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  return (time) => format.format(time).replace(/(\d+)\D+(\d+)\D+(\d+)/, '$3-$1-$2');
}

/** Uses a binary search, because a day may last 23 or 25 hours and may have no midnight at all. */
export function minutesLeftToday(dayAt: DayAt, now: number): number {
  const today = dayAt(now);
  let [within, beyond] = [0, (2 * DAY_LENGTH) / MINUTE];
  while (beyond - within > 1) {
    const middle = (within + beyond) >> 1;
    if (dayAt(now + middle * MINUTE) > today) beyond = middle;
    else within = middle;
  }
  return beyond;
}

// The grid of a month, and the way through it by arrow keys.
import { addDays } from './days.js';

const WEEK = 7;
/** Enough for any month, so that a calendar keeps its shape. */
const WEEKS = 6;
const LONGEST_MONTH = 31;

export interface Month {
  readonly first: string;
  /** The last day of the month before, and the first day of the month after. */
  readonly before: string;
  readonly after: string;
  /** Seven dates, one for each column, whose weekdays are the headings. */
  readonly weekdays: readonly string[];
  /** Six rows of seven. A cell that lies outside the month is `undefined`. */
  readonly weeks: readonly (readonly (string | undefined)[])[];
}

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

/** The month that a day is in. Its weeks begin on `firstWeekday`, from 1 for Monday to 7 for Sunday. */
export function monthOf(day: string, firstWeekday: number): Month {
  const first = firstOfMonth(day);
  const lead = (new Date(first).getUTCDay() + WEEK - firstWeekday) % WEEK;
  const rows = Array.from({ length: WEEKS }, (_, row) =>
    Array.from({ length: WEEK }, (_, column) => addDays(first, row * WEEK + column - lead)),
  );
  return {
    first,
    before: addDays(first, -1),
    after: firstOfMonth(addDays(first, LONGEST_MONTH)),
    weekdays: rows[0]!,
    weeks: rows.map((row) => row.map((date) => (firstOfMonth(date) === first ? date : undefined))),
  };
}

/** The day that an arrow key leads to. Any other key leads nowhere. */
export function dayAfterKey(day: string, key: string, isRightToLeft: boolean): string | undefined {
  const right = isRightToLeft ? -1 : 1;
  const step = { ArrowLeft: -right, ArrowRight: right, ArrowUp: -WEEK, ArrowDown: WEEK }[key];
  return step ? addDays(day, step) : undefined;
}

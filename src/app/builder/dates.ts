// Reads a column of dates, in the forms in which spreadsheets show them.
import { isDay } from '~/progress/days';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s+/i;
/** A time of day, or the colon that ends the date of a typed entry. */
const AFTER_DATE = /(?:[ T]\d\d?:\d\d[\d:.+-]*\s?(?:Z|[AP]M)?|:)$/i;
const THREE_PARTS = /^(\d{4}|\d\d?|[a-z]{3,9})(?:[-/.]\s?| )(\d\d?|[a-z]{3,9})(?:[-/.,]\s?| )(\d{4}|\d\d?)$/i;

function dayOf(year: string, month: string, date: string): string | undefined {
  const number = /\d/.test(month) ? month : String(MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1);
  const day = `${year.padStart(4, '20')}-${number.padStart(2, '0')}-${date.padStart(2, '0')}`;
  return isDay(day) ? day : undefined;
}

/** What a cell means where days come first, and where months do. It is `undefined` unless the cell looks like a date. */
export function readingsOf(cell: string): [dayFirst?: string, monthFirst?: string] | undefined {
  const text = cell.replace(WEEKDAY, '').replace(AFTER_DATE, '');
  const [, first, second = '', third = ''] = THREE_PARTS.exec(text) ?? [];
  if (!first) return undefined;
  const only = (day?: string): [string?, string?] => [day, day];
  if (/\d{4}/.test(first)) return only(dayOf(first, second, third));
  // Three cards, such as `3 1 2` or `9 10 11`, are no date.
  if (third.length < 2 || /^[\d ]+$/.test(text)) return undefined;
  if (!/\d/.test(first)) return only(dayOf(third, first, second));
  if (!/\d/.test(second) || text.includes('.')) return only(dayOf(third, second, first));
  return [dayOf(third, second, first), dayOf(third, first, second)];
}

/** The days that each cell may mean. A column has one order, which the first date such as `25/12/2026` settles. */
export function daysIn(cells: readonly string[]): string[][] {
  const readings = cells.map((cell) => readingsOf(cell) ?? []);
  const settling = readings.find(([dayFirst, monthFirst]) => !dayFirst !== !monthFirst);
  const orders = [0, 1].filter((order) => !settling || settling[order]);
  return readings.map((reading) => [...new Set(orders.flatMap((order) => reading[order] ?? []))]);
}

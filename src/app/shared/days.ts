import { calendarIn } from '~/progress/days';

const dayAt = calendarIn();

/** The player's calendar date, as `2026-12-25`. */
export const today = (): string => dayAt(Date.now());

/** The page's language, for dates. The site's English is British. */
export const dateLocale = (): string => document.documentElement.lang.replace(/^en$/, 'en-GB');

/** The same calendar and digits as the cards and the addresses have. */
const NOTATION = { timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
/** Making a format is slow, and a calendar words many dates. */
const formats: Record<string, Intl.DateTimeFormat> = {};

export function sayDay(day: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'long' }): string {
  const format = (formats[JSON.stringify(options)] ??= new Intl.DateTimeFormat(dateLocale(), {
    ...NOTATION,
    ...options,
  }));
  return format.format(new Date(day));
}

// The one way to show a day, which is a date written as `2026-12-25`.

/** The same calendar and digits as the cards and the addresses have. */
export const NOTATION = { timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };

/** The locale for the dates of a language. Topcard's English is British, unless a page names another region. */
export const dateLocale = (language: string): string => (language === 'en' ? 'en-GB' : language);

/** Making a format is slow, and each move draws a date. */
const formats: Record<string, Intl.DateTimeFormat> = {};

export function sayDate(
  language: string,
  day: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string {
  const key = language + JSON.stringify(options);
  formats[key] ??= new Intl.DateTimeFormat(dateLocale(language), { ...NOTATION, ...options });
  return formats[key].format(new Date(day));
}

/** As `25 Dec`. A page's first format costs a third of a daily's whole start, and Topcard's own English needs none. */
export const sayShortDate = (language: string, day: string): string =>
  language === 'en'
    ? new Date(day).toUTCString().replace(/^\w+, 0?(\d+ \w+).*/, '$1')
    : sayDate(language, day, { day: 'numeric', month: 'short' });

interface WeekInfo {
  readonly firstDay: number;
}

/**
 * The day that starts the week, from 1 for Monday to 7 for Sunday. Some browsers give it as a property, and an older
 * Firefox does not give it at all, so its weeks start on Monday.
 */
export function firstWeekday(language: string): number {
  const locale = new Intl.Locale(dateLocale(language)) as { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo };
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

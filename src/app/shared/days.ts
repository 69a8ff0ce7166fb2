import { sayDate } from '~/browser/dates';
import { calendarIn } from '~/progress/days';

/** The player's calendar date, as `2026-12-25`. */
export const today = (): string => calendarIn()(Date.now());

export const sayDay = (day: string, options?: Intl.DateTimeFormatOptions): string =>
  sayDate(document.documentElement.lang, day, options);

import { calendarIn } from '~/progress/days';

/** The player's calendar date, as `2026-12-25`. */
export const today: () => string = calendarIn();

export const sayDay = (day: string): string =>
  new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

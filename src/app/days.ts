import { calendarIn } from '~/progress/days';

const dayAt = calendarIn();

/** The player's calendar date, as `2026-12-25`. */
export const today = (): string => dayAt(Date.now());

export const sayDay = (day: string): string =>
  new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

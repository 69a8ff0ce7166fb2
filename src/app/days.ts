// A day is a calendar date as `2026-12-25`: the text that the `daily` seed stands for.

const DAY_LENGTH = 86_400_000;

export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export const isDay = (value: unknown): value is `${number}-${number}-${number}` =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.slice(0, 10) === value;

/** Counted in UTC, where no day is shortened by summer time. */
export const dayBefore = (day: string): string => new Date(Date.parse(day) - DAY_LENGTH).toISOString().slice(0, 10);

export const sayDay = (day: string): string =>
  new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

import type { WrappedGame } from '../game/wrapper.js';

/** The language of a game's words, with the page's region if it names one. The English of the messages is British. */
export function localeOf(game: WrappedGame): string {
  const marked = game.element.closest<HTMLElement>('[lang]')?.lang.match(/^[a-z]{2,3}(-[a-z]{2}\b)?/i)?.[0];
  const language = game.language() ?? marked ?? 'en';
  const locale = marked?.startsWith(language) ? marked : language;
  return locale === 'en' ? 'en-GB' : locale;
}

/** The same calendar and digits as the cards and the `day` attribute have. */
const NOTATION = { timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };

/** Making a format is slow, and each move draws a date. */
const formats: Record<string, Intl.DateTimeFormat> = {};

export const sayDate = (locale: string, day: string, options: Intl.DateTimeFormatOptions): string =>
  (formats[locale + JSON.stringify(options)] ??= new Intl.DateTimeFormat(locale, { ...NOTATION, ...options })).format(
    new Date(day),
  );

export const sayDuration = (locale: string, minutes: number): string =>
  Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
    .filter(([, count]) => count)
    .map(([unit, count]) => count.toLocaleString(locale, { ...NOTATION, style: 'unit', unit }))
    .join(' ');

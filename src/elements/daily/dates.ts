// Dates and times, as a page types them and as a player reads them.
import { dateLocale, NOTATION } from '../../browser/dates.js';
import { readTyped, type SettingValue } from '../../engine/text.js';
import { isDay } from '../../progress/days.js';
import { markedLanguage } from '../game/text/language.js';
import type { WrappedGame } from '../game/wrapper.js';
import { refuse } from '../wrapper/errors.js';

/** Reads a date with its year first, the one order that means the same in every country. It may not be after `latest`. */
export function readDay(setting: string, value: SettingValue, latest?: string): string | undefined {
  const day = readTyped(setting, value)
    .replace(/\s*[-/. ]\s*/g, '-')
    .replace(/\b\d\b/g, '0$&');
  if (!day) return undefined;
  if (!isDay(day)) refuse(setting, value, 'bad-date', 'It must be a date such as 2026-12-25.');
  if (latest && day > latest)
    refuse(setting, value, 'future-day', `It must not be after ${latest}.`, { today: latest });
  return day;
}

/** The language of a game's words, with the page's region if it names one. */
export function localeOf(game: WrappedGame): string {
  const lang = markedLanguage(game.element)?.trim().toLowerCase().replace('_', '-');
  const marked = lang?.match(/^[a-z]{2,3}(-[a-z]{2}\b)?/)?.[0];
  const language = game.language() ?? marked ?? 'en';
  return marked?.startsWith(language) ? marked : language;
}

export const sayDuration = (locale: string, minutes: number): string =>
  Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
    .filter(([, count]) => count)
    .map(([unit, count]) => count.toLocaleString(dateLocale(locale), { ...NOTATION, style: 'unit', unit }))
    .join(' ');

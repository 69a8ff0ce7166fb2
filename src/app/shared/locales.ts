import type { Locale } from 'topcard';
import ar from 'topcard/locales/ar';
import de from 'topcard/locales/de';
import es from 'topcard/locales/es';
import ja from 'topcard/locales/ja';
import { GAMES, type Tag } from '~/games';

export { isRightToLeft } from './wording.js';

const LOCALES = new Map<string, Locale>(Object.entries({ ar, de, es, ja }));

/** The language that a game shows for a tag: `es` for `es-MX`, and `en` where there is no translation. */
export function shownLanguage(tag: string): string {
  const language = tag.toLowerCase().split(/[-_]/)[0]!;
  return LOCALES.has(language) ? language : 'en';
}

export function titleOf(game: Tag, language = 'en'): string {
  const title = LOCALES.get(language)?.[GAMES[game].engine].title;
  return typeof title === 'string' ? title : GAMES[game].title;
}

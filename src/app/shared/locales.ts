import type { Locale } from 'topcard';
import ar from 'topcard/locales/ar';
import de from 'topcard/locales/de';
import es from 'topcard/locales/es';
import ja from 'topcard/locales/ja';
import { GAMES, type Tag } from '~/games';

const LOCALES = new Map<string, Locale>(Object.entries({ ar, de, es, ja }));

export function titleOf(game: Tag, language = 'en'): string {
  const title = LOCALES.get(language)?.[GAMES[game].engine]?.title;
  return typeof title === 'string' ? title : GAMES[game].title;
}

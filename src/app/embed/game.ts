// Turns an owner's settings into the tags that show them.
import 'topcard';
import type { TopcardDaily } from 'topcard';
import { isOn, type Values } from '../shared/address.js';
import { createGame, type GameElement } from '../games/index.js';
import { isRightToLeft } from '../shared/locales.js';
import { declarations } from '../shared/markup.js';
import { type Embedding, thoseGiving } from './settings.js';
import { THEMES } from './themes.js';

const attributesOf = (embedding: Embedding): Values => ({
  ...Object.fromEntries(thoseGiving('attribute', embedding)),
  // The direction is always given, or an English game on a right-to-left page would be mirrored.
  dir: isRightToLeft(embedding.lang) ? 'rtl' : 'ltr',
});

/** Light or dark, or empty to follow the page. */
export const fixedScheme = ({ scheme = '' }: Embedding): string => (scheme === 'auto' ? '' : scheme);

export const styleOf = (embedding: Embedding): string =>
  declarations({
    ...THEMES[embedding.theme ?? ''],
    ...Object.fromEntries(thoseGiving('colour', embedding).map(([name, colour]) => [`--topcard-${name}`, colour])),
    'color-scheme': fixedScheme(embedding),
  });

/** The attributes of the game, and of the daily around it if there is one. The outer tag has the language. */
export function tagsOf(embedding: Embedding): { game: Values; daily?: Values } {
  const all = attributesOf(embedding);
  if (!isOn(embedding.daily)) return { game: all };
  const { lang = '', dir = '', ...game } = all;
  return { game, daily: { ...Object.fromEntries(thoseGiving('daily', embedding)), lang, dir } };
}

/** `outer` is what goes on the page: the game, or the daily that holds it. */
export function gameOf(embedding: Embedding): { game: GameElement; outer: GameElement | TopcardDaily } {
  const tags = tagsOf(embedding);
  const game = createGame(embedding.game, tags.game);
  const outer = tags.daily ? document.createElement('topcard-daily') : game;
  for (const [name, value] of Object.entries(tags.daily ?? {})) if (value) outer.setAttribute(name, value);
  if (tags.daily) outer.append(game);
  outer.style.cssText = styleOf(embedding);
  return { game, outer };
}

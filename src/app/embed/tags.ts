// Turns an owner's settings into the tags that show them, and the scripts that those need.
import type { TopcardDaily } from 'topcard';
import type { GameElement } from '../games/index.js';
import { isOn, type Values } from '../shared/address.js';
import { create } from '../shared/elements.js';
import { declarations } from '../shared/markup.js';
import { isRightToLeft } from '../shared/wording.js';
import { type Embedding, thoseGiving } from './settings.js';
import { THEMES } from './themes.js';

/** The paths of the smallest scripts that serve. The language comes first, so that no English shows before it. */
export const scriptsFor = ({ game, daily, lang = 'en' }: Embedding): string[] => [
  ...(lang === 'en' ? [] : [`locales/${lang}.js`]),
  `${game}${isOn(daily) ? '-daily' : ''}.js`,
];

/** Light or dark, or empty to follow the page. */
export const fixedScheme = ({ scheme = '' }: Embedding): string => (scheme === 'auto' ? '' : scheme);

export const colourProperties = (embedding: Embedding): [string, string][] =>
  thoseGiving('colour', embedding).map(([name, colour]) => [`--topcard-${name}`, colour]);

export const styleOf = (embedding: Embedding): string =>
  declarations({
    ...THEMES[embedding.theme ?? ''],
    ...Object.fromEntries(colourProperties(embedding)),
    'color-scheme': fixedScheme(embedding),
  });

/** The attributes of the game, and of the daily around it if there is one. The outer tag has the language. */
export function attributesOf(embedding: Embedding): { game: Values; daily?: Values } {
  const { lang = '', ...game } = Object.fromEntries(thoseGiving('attribute', embedding));
  // The direction is always given, or an English game on a right-to-left page would be mirrored.
  const language = { lang, dir: isRightToLeft(lang) ? 'rtl' : 'ltr' };
  return isOn(embedding.daily)
    ? { game, daily: { ...Object.fromEntries(thoseGiving('daily', embedding)), ...language } }
    : { game: { ...game, ...language } };
}

export interface Tags {
  readonly game: GameElement;
  /** What goes on the page: the game, or the daily that holds it. */
  readonly outer: GameElement | TopcardDaily;
}

export function createTags(embedding: Embedding): Tags {
  const attributes = attributesOf(embedding);
  const game = create(embedding.game, attributes.game);
  const outer = attributes.daily ? create('topcard-daily', attributes.daily) : game;
  if (outer !== game) outer.append(game);
  outer.style.cssText = styleOf(embedding);
  return { game, outer };
}

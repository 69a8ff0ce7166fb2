// From an embedding to the game's tag.
import 'topcard';
import type { Values } from '../address.js';
import { createGame, type GameElement } from '../games.js';
import { isRightToLeft } from './languages.js';
import { type Embedding, thoseGiving } from './settings.js';
import { THEMES } from './themes.js';

export const attributesOf = (embedding: Embedding): Values => ({
  ...Object.fromEntries(thoseGiving('attribute', embedding)),
  ...(isRightToLeft(embedding.lang) && { dir: 'rtl' }),
});

export const declarations = (properties: Values): string =>
  Object.entries(properties)
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join('; ');

/** Light or dark, or empty to follow the page. */
export const fixedScheme = ({ scheme = '' }: Embedding): string => (scheme === 'auto' ? '' : scheme);

export const styleOf = (embedding: Embedding): string =>
  declarations({
    ...THEMES[embedding.theme ?? ''],
    ...Object.fromEntries(thoseGiving('colour', embedding).map(([name, colour]) => [`--topcard-${name}`, colour])),
    'color-scheme': fixedScheme(embedding),
  });

export function gameOf(embedding: Embedding): GameElement {
  const game = createGame(embedding.game, attributesOf(embedding));
  game.style.cssText = styleOf(embedding);
  return game;
}

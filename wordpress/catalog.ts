// Tells the plugin what the scripts offer. The build runs this and writes the result to `catalog.json`.
import manifest from '../custom-elements.json';
import { titleOf } from '../src/app/shared/locales.js';
import { isRightToLeft } from '../src/app/shared/wording.js';
import { declarations } from '../src/app/shared/markup.js';
import { THEMES } from '../src/app/embed/themes.js';
import { GAMES, TAGS } from '../src/app/games/index.js';
import type { Choices } from '../src/engine/index.js';

export interface Catalog {
  /** Each game by its tag. The first is the default. */
  games: Record<string, CatalogGame>;
  /** Each game's name in each language. */
  titles: Record<string, Record<string, string>>;
  /** The documented attributes of each game's tag, and of `topcard-daily`. */
  attributes: Record<string, string[]>;
  /** The CSS declarations of each theme. */
  themes: Record<string, string>;
  languages: Record<string, { dir: 'ltr' | 'rtl' }>;
}

export interface CatalogGame extends Choices {
  /** The number of cards from which the game takes its taller box, if it has one. */
  tallFrom?: number;
}

const tableOf = <Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)]));

const elements = manifest.modules.flatMap<{ tagName?: string; attributes?: { name: string }[] }>(
  ({ declarations }) => declarations,
);
const attributesOf = (tag: string): string[] =>
  elements.find(({ tagName }) => tagName === tag)!.attributes!.map(({ name }) => name);

export const catalogFor = (languages: readonly string[]): Catalog => ({
  games: tableOf(TAGS, (tag) => ({ ...GAMES[tag].rules.choices(), tallFrom: GAMES[tag].tallFrom })),
  titles: tableOf(TAGS, (tag) => tableOf(languages, (language) => titleOf(tag, language))),
  attributes: tableOf([...TAGS, 'topcard-daily'], attributesOf),
  themes: tableOf(Object.keys(THEMES), (name) => declarations(THEMES[name]!)),
  languages: tableOf(languages, (language) => ({ dir: isRightToLeft(language) ? 'rtl' : 'ltr' })),
});

// Tells the plugin what the scripts offer. The build runs this and writes the result to `catalog.json`.
import { titleOf } from '../src/app/shared/locales.js';
import { isRightToLeft } from '../src/app/shared/wording.js';
import { declarations } from '../src/app/shared/markup.js';
import { THEMES } from '../src/app/embed/themes.js';
import { GAMES, TAGS } from '../src/app/games/index.js';
import type { Choices, Table } from '../src/engine/index.js';
import { TABLES } from '../src/games.js';

export interface Catalog {
  /** Each game by its tag. The first is the default. */
  games: Record<string, Choices>;
  /** Each game's name in each language. */
  titles: Record<string, Record<string, string>>;
  /** Each tag's table of settings. */
  settings: Record<string, Table>;
  /** The CSS declarations of each theme. */
  themes: Record<string, string>;
  languages: Record<string, { dir: 'ltr' | 'rtl' }>;
}

const tableOf = <Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)]));

export const catalogFor = (languages: readonly string[]): Catalog => ({
  games: tableOf(TAGS, (tag) => GAMES[tag].rules.choices()),
  titles: tableOf(TAGS, (tag) => tableOf(languages, (language) => titleOf(tag, language))),
  settings: TABLES,
  themes: tableOf(Object.keys(THEMES), (name) => declarations(THEMES[name]!)),
  languages: tableOf(languages, (language) => ({ dir: isRightToLeft(language) ? 'rtl' : 'ltr' })),
});

// The one list of games. The build, the manifest, the lint rules, the stories and the app all read it.
import { DAILY_SETTINGS } from './elements/daily/table.js';
import { LESSON_SETTINGS } from './elements/lesson/table.js';
import { LADDER_SETTINGS } from './engine/ladder/settings.js';
import { POPS_SETTINGS } from './engine/pops/settings.js';
import { namesIn, type Setting, type Table } from './engine/table.js';

/**
 * Each game by its tag, which is also its folder in `elements/` and its file in `entries/`. Its `engine` is its folder
 * in `engine/` and its export from there; its types are named after that, as `LadderRound` and `LadderMove` are.
 */
export const GAMES = {
  'card-ladder': { engine: 'ladder', title: 'Card Ladder', settings: LADDER_SETTINGS },
  'stack-pops': { engine: 'pops', title: 'Stack Pops', settings: POPS_SETTINGS },
} as const;

export type Tag = keyof typeof GAMES;
export const TAGS = Object.keys(GAMES) as Tag[];

/** The tags that wrap games. A name here is `<topcard-name>`, the folder `elements/name/` and the file `entries/name.ts`. */
export const WRAPPERS: readonly string[] = ['daily', 'lesson'];

/** The table of each tag that has settings. Reading one from here loads neither an engine nor an element. */
export const TABLES: Readonly<Record<string, Table>> = {
  ...Object.fromEntries(TAGS.map((tag) => [tag, GAMES[tag].settings])),
  'topcard-daily': DAILY_SETTINGS,
  'topcard-lesson': LESSON_SETTINGS,
};
export { DAILY_SETTINGS, LESSON_SETTINGS };

export const merged = (tables: readonly Table[]): Table => Object.fromEntries(tables.flatMap(Object.entries<Setting>));
/** The settings of all the games together. */
export const ANY_GAME = merged(TAGS.map((tag) => GAMES[tag].settings));
export const DEAL_SETTINGS = namesIn(ANY_GAME, 'changesDeal');
export const VARIANT_SETTINGS = namesIn(ANY_GAME, 'isVariant');

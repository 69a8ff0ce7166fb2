// Which folder may import which: app → elements → storage → progress → engine, and no game or shared code knows another game.
import type { Linter } from 'eslint';
import { GAMES, WRAPPERS } from '../../src/games.ts';

interface Ban {
  readonly regex: string;
  readonly message: string;
}

const games = Object.entries(GAMES).map(([tag, { engine }]) => ({ tag, engine }));
type Game = (typeof games)[number];

const anyOf = (folders: readonly string[]) => `/(${folders.join('|')})/`;
const foldersOf = (some: readonly Game[]) => some.flatMap(({ tag, engine }) => [tag, engine]);

const above = (...layers: string[]): Ban => ({
  regex: `^topcard(/|$)|^~/|${anyOf(['app', 'entries', 'locales', ...layers])}`,
  message: 'Imports run app → elements → storage → progress → engine.',
});
const lit: Ban = { regex: '^@?lit', message: 'Only the elements and the app use Lit.' };
/** The list of games and the engine's index each name every game. */
const gamesBut = (own?: Game): Ban => ({
  regex: `${anyOf(foldersOf(games.filter((game) => game !== own)))}|\\.\\./games\\.|/engine/index\\.`,
  message: own ? 'One game never imports another.' : 'Shared code knows no particular game.',
});
const engineIndex: Ban = { regex: '^\\.\\./index\\.', message: 'The index of the engine names every game.' };
const wrappers: Ban[] = WRAPPERS.map((name) => ({
  regex: `\\./${name}/`,
  message: 'A game knows no wrapper, so that the one-game scripts hold none.',
}));
const outOfApp = (depth: number): Ban => ({
  regex: `^(\\.\\./){${depth + 1}}.*\\.[jt]s$|^topcard/(shared|topcard|locales/grammar)$`,
  message:
    'The app imports the package by its public names, and besides only "~/games", "~/browser/…", "~/progress/…" and "~/storage/…".',
});

/** Where two of these match a file, the later one holds. */
const forbid = (files: string, ...patterns: Ban[]): Linter.Config => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const ENGINE = [lit, above('elements', 'storage', 'progress')];
const APP_DEPTHS = [0, 1, 2, 3];

export const layers: Linter.Config[] = [
  forbid('src/engine/**', ...ENGINE, gamesBut()),
  forbid('src/engine/index.ts', ...ENGINE),
  forbid('src/progress/**', lit, above('elements', 'storage'), gamesBut()),
  forbid('src/storage/**', lit, above('elements'), gamesBut()),
  forbid('src/elements/**', above(), gamesBut()),
  forbid('src/elements/{game,settings}/**', above(), gamesBut(), ...wrappers),
  ...games.flatMap((game) => [
    forbid(`src/engine/${game.engine}/**`, ...ENGINE, gamesBut(game), engineIndex),
    forbid(`src/elements/${game.tag}/**`, above(), gamesBut(game), ...wrappers),
  ]),
  ...APP_DEPTHS.map((depth) => forbid(`src/app/${'*/'.repeat(depth)}*.ts`, outOfApp(depth))),
  {
    files: ['src/{engine,progress}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'performance', 'localStorage'] },
  },
];

// Which file of `src/` may import which. The `lint` stage checks these rules with dependency-cruiser.
import { GAMES, WRAPPERS } from './src/games.ts';

/** A layer may import only the layers that come after it. */
const LAYERS = ['app', 'entries', 'locales', 'elements', 'browser', 'storage', 'progress', 'engine'];

const inside = (folders) => `^src/(${folders.join('|')})/`;
const gameFolders = Object.entries(GAMES).map(([tag, { engine }]) => [`elements/${tag}`, `engine/${engine}`]);
const GAME_LISTS = '^src/(games|engine/index)\\.ts$';
const BELOW_ELEMENTS = LAYERS.slice(LAYERS.indexOf('elements') + 1);

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycle', 'No file imports itself by way of others.', {}, { circular: true }),
    // The rules below would not see an import that leads nowhere.
    forbid('not-found', 'The imported file does not exist.', {}, { couldNotResolve: true }),
    ...LAYERS.slice(1).map((layer, index) =>
      forbid(
        'layers',
        `Imports run ${LAYERS.join(' → ')}.`,
        { path: inside([layer]) },
        { path: inside(LAYERS.slice(0, index + 1)) },
      ),
    ),
    forbid(
      'no-lit',
      'Only the elements and the app use Lit.',
      { path: inside(BELOW_ELEMENTS) },
      { path: 'node_modules/@?lit' },
    ),
    ...gameFolders.map((own) =>
      forbid(
        'names-a-game',
        'Shared code knows no particular game, and one game never imports another.',
        { path: inside(['elements', ...BELOW_ELEMENTS]), pathNot: [inside(own), GAME_LISTS] },
        { path: [inside(own), GAME_LISTS] },
      ),
    ),
    forbid(
      'names-a-wrapper',
      'A game knows no wrapper, and one wrapper never imports another, so that a script holds only its own tags.',
      { path: '^src/elements/([^/]+)/' },
      { path: inside(WRAPPERS.map((name) => `elements/${name}`)), pathNot: '^src/elements/$1/' },
    ),
    forbid(
      'public-names',
      'The app imports the rest of the source only by the names that "paths" in tsconfig.json gives.',
      { path: inside(['app']) },
      { path: '^src/(?!app/).*\\.ts$', dependencyTypesNot: ['aliased-tsconfig-paths'] },
    ),
    forbid(
      'public-names',
      'The package does not export this module.',
      { path: inside(['app']) },
      { path: '^src/(entries/shared|locales/grammar)\\.ts$' },
    ),
    forbid(
      'no-alias',
      'The published modules import each other by relative paths, because nothing rewrites an alias in them.',
      { pathNot: inside(['app']) },
      { dependencyTypes: ['aliased-tsconfig-paths'] },
    ),
  ],
  options: {
    // Imports of types count too, because a reader has to follow them just the same.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: 'node_modules',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};

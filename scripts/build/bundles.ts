import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { GAMES, type Tag, TAGS, WRAPPERS } from '../../src/games.ts';
import { SCRIPT_TARGETS } from '../browsers.ts';
import { ROOT } from '../run.js';
import { minifyScript, type Script } from './minify.ts';
import { minifyTemplates } from './templates.ts';

/** The one version number of the package, the scripts, the downloads and the site. */
export const VERSION: string = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version;

const NOTICE = `/*! Topcard ${VERSION}, MIT. Includes Lit, (c) 2017 Google LLC, BSD-3-Clause. */`;

/** Asks Chromium to compile the whole script on another thread while it arrives, and not each function on first use. */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** The languages in `src/locales`: each file that is named for a language tag. */
export const LANGUAGES = readdirSync(join(ROOT, 'src/locales')).flatMap(
  (file) => /^([a-z]{2,3}(-\w+)?)\.ts$/.exec(file)?.[1] ?? [],
);

/** One minified script that runs the given modules, between two texts. It works as a classic script and as a module. */
async function compile(modules: readonly string[], { define = {}, before = '', after = '' } = {}): Promise<Script> {
  const entry = join(ROOT, 'entry.js');
  const [{ output }] = (await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    define,
    resolve: { tsconfigPaths: true },
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === entry ? id : null),
        load: (id) =>
          id === entry ? modules.map((path) => `import ${JSON.stringify(join(ROOT, path))};`).join('') : null,
      },
      minifyTemplates(),
    ],
    build: {
      write: false,
      sourcemap: 'hidden',
      minify: 'oxc',
      target: SCRIPT_TARGETS,
      lib: { entry, formats: ['iife'], name: 'topcard' },
    },
  })) as [Rolldown.RolldownOutput];
  return minifyScript({ code: output[0].code, map: output[0].map!.toString() }, before, after);
}

/** The text of a script that runs the given modules. `define` gives the code that stands for each of some global names. */
export const bundle = async (modules: readonly string[], define: Record<string, string> = {}): Promise<string> =>
  (await compile(modules, { define })).code;

const sheetsIn = (folder: string): string[] =>
  readdirSync(join(ROOT, folder)).flatMap((file) => (file.endsWith('styles.ts') ? `${folder}/${file}` : []));

/** Gzip finds only repeats that are within 32 kB, so a wrapper's code must not come between modules of one kind. */
const gathered = (games: readonly Tag[], wrappers: readonly string[]): string[] => [
  ...games.map((game) => `src/elements/${game}/styles.ts`),
  ...wrappers.flatMap((wrapper) => sheetsIn(`src/elements/${wrapper}`)),
  ...games.map((game) => `src/engine/${GAMES[game].engine}/index.ts`),
];

/** A script that defines some games and wrappers, and `<topcard-settings>`, which each game brings. */
function tagScript(games: readonly Tag[], wrappers: readonly string[] = []): Promise<Script> {
  // A wrapper is defined first, so that its game deals no round of its own before it is told which.
  const defines = [...wrappers, ...games].map((folder) => `src/elements/${folder}/define.ts`);
  const modules = wrappers.length ? [...gathered(games, wrappers), ...defines] : defines;
  const tags = [...games, ...['settings', ...wrappers].map((name) => `topcard-${name}`)];
  // A second copy stops here, before Lit would make its Trusted Types policy again.
  const guard = `if(!${JSON.stringify(tags)}.every(t=>customElements.get(t)))`;
  return compile(modules, { before: `${COMPILE_HINT}\n${NOTICE}\n${guard}{`, after: '}\n' });
}

const RECIPES: readonly (readonly [file: string, make: () => Promise<Script>])[] = [
  ['topcard.js', () => tagScript(TAGS, WRAPPERS)],
  ...TAGS.map((tag) => [`${tag}.js`, () => tagScript([tag])] as const),
  ...TAGS.map((tag) => [`${tag}-daily.js`, () => tagScript([tag], ['daily'])] as const),
  ...LANGUAGES.map((language) => [`locales/${language}.js`, () => compile([`src/locales/${language}.ts`])] as const),
];

/** The files that a script tag loads, each with the function that makes its text. */
export const SCRIPTS = new Map<string, () => Promise<string>>(
  RECIPES.map(([file, make]) => [file, async () => (await make()).code]),
);

/** Writes the scripts to `dist/`, each with its source map. The site and the zips carry no maps. */
export async function buildBundles(): Promise<void> {
  for (const [file, make] of RECIPES) {
    const path = join(ROOT, 'dist', file);
    const { code, map } = await make();
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${code.trimEnd()}\n//# sourceMappingURL=${basename(file)}.map\n`);
    writeFileSync(`${path}.map`, map);
  }
}

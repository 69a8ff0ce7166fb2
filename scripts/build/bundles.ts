import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { TAGS, WRAPPERS } from '../../src/games.ts';
import { SCRIPT_TARGETS } from '../browsers.ts';
import { ROOT } from '../run.js';
import { minifyScript } from './minify.ts';
import { minifyTemplates } from './templates.ts';

/** The one version number of the package, the scripts, the downloads and the site. */
export const VERSION: string = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version;

const NOTICE = `/*! Topcard ${VERSION}, MIT. Includes Lit, (c) 2017 Google LLC, BSD-3-Clause. */`;

/** The languages in `src/locales`: each file that is named for a language tag. */
export const LANGUAGES = readdirSync(join(ROOT, 'src/locales')).flatMap(
  (file) => /^([a-z]{2,3}(-\w+)?)\.ts$/.exec(file)?.[1] ?? [],
);

/** One minified, pure-ASCII script that runs the given modules. It works as a classic script and as a module. */
export async function bundle(modules: readonly string[]): Promise<string> {
  const entry = join(ROOT, 'entry.js');
  const [{ output }] = (await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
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
    build: { write: false, minify: 'oxc', target: SCRIPT_TARGETS, lib: { entry, formats: ['iife'], name: 'topcard' } },
  })) as [Rolldown.RolldownOutput];
  return minifyScript(output[0].code);
}

/** A script that defines some games and wrappers, and `<topcard-settings>`, which each game brings. */
async function tagScript(games: readonly string[], wrappers: readonly string[] = []): Promise<string> {
  // A wrapper is defined first, so that its game deals no round of its own before it is told which.
  const code = await bundle([...wrappers, ...games].map((folder) => `src/elements/${folder}/define.ts`));
  const tags = [...games, ...['settings', ...wrappers].map((name) => `topcard-${name}`)];
  // A second copy stops here, before Lit would make its Trusted Types policy again.
  return `${NOTICE}\nif(!${JSON.stringify(tags)}.every(t=>customElements.get(t))){${code}}\n`;
}

/** The files that a script tag loads, each with the function that makes its text. */
export const SCRIPTS = new Map<string, () => Promise<string>>([
  ['topcard.js', () => tagScript(TAGS, WRAPPERS)],
  ...TAGS.map((tag) => [`${tag}.js`, () => tagScript([tag])] as const),
  ...TAGS.map((tag) => [`${tag}-daily.js`, () => tagScript([tag], ['daily'])] as const),
  ...LANGUAGES.map((language) => [`locales/${language}.js`, () => bundle([`src/locales/${language}.ts`])] as const),
]);

export async function buildBundles(): Promise<void> {
  for (const [file, make] of SCRIPTS) {
    const path = join(ROOT, 'dist', file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await make());
  }
}

import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../run.js';
import { minifyScript } from './minify.js';
import { minifyTemplates } from './templates.js';

const GAMES = ['card-ladder', 'stack-pops'];
const NOTICE = '/*! Topcard, MIT. Includes Lit, (c) 2017 Google LLC, BSD-3-Clause. */';

/** The languages in `src/locales`: each file that is named for a language tag. */
export const LANGUAGES = readdirSync(join(ROOT, 'src/locales')).flatMap(
  (file) => /^([a-z]{2,3}(-\w+)?)\.ts$/.exec(file)?.[1] ?? [],
);

/** One minified, pure-ASCII script that runs the given modules. It works as a classic script and as a module. */
export async function bundle(modules) {
  const entry = join(ROOT, 'entry.js');
  const [{ output }] = await build({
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
    build: { write: false, minify: 'oxc', target: 'es2022', lib: { entry, formats: ['iife'], name: 'topcard' } },
  });
  return minifyScript(output[0].code);
}

async function gameScript(games) {
  const code = await bundle(games.map((game) => `src/elements/${game}/define.ts`));
  // A second copy stops here, before Lit would make its Trusted Types policy again.
  return `${NOTICE}\nif(!${JSON.stringify([...games, 'topcard-settings'])}.every(t=>customElements.get(t))){${code}}\n`;
}

/** The files that a script tag loads, each with the function that makes its text. */
export const SCRIPTS = new Map([
  ['topcard.js', () => gameScript(GAMES)],
  ...GAMES.map((game) => [`${game}.js`, () => gameScript([game])]),
  ...LANGUAGES.map((language) => [`locales/${language}.js`, () => bundle([`src/locales/${language}.ts`])]),
]);

export async function buildBundles() {
  for (const [file, make] of SCRIPTS) {
    const path = join(ROOT, 'dist', file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await make());
  }
}

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { test } from 'node:test';
import { LANGUAGES } from '../../scripts/build/bundles.ts';
import { ROOT } from '../../scripts/run.js';
import { TAGS, WRAPPERS } from '../../src/games.ts';
import { run } from '../support/project.js';

const ENTRIES = [...TAGS, ...WRAPPERS];

/** The path of each module in a folder, with no extension. */
const modulesIn = (folder) =>
  readdirSync(folder, { recursive: true }).flatMap((file) =>
    file.endsWith('.js') ? join(folder, file.slice(0, -3)) : [],
  );

/** Those of the paths that Node finds in the package. A plain Node asks, because `tsx` would lead it to the source. */
function resolving(paths) {
  const script = `JSON.stringify(process.argv.slice(1).filter((path) => { try { return require.resolve(path); } catch {} }))`;
  return JSON.parse(run(process.execPath, ['-p', script, ...paths], ROOT));
}

test('the entries, the scripts, the languages, the themes and the engine resolve, by short name and by file', () => {
  const paths = [
    ...['', '/engine', '/package.json', '/custom-elements.json', '/dist/lib/engine/index.js'],
    ...['/themes.css', '/dist/themes.css'],
    ...ENTRIES.map((name) => `/${name}`),
    ...['topcard', ...TAGS, ...TAGS.map((tag) => `${tag}-daily`)].map((name) => `/dist/${name}.js`),
    ...['topcard', 'shared', ...ENTRIES].map((name) => `/dist/lib/entries/${name}.js`),
    ...LANGUAGES.flatMap((tag) => [`/locales/${tag}`, `/dist/locales/${tag}.js`, `/dist/lib/locales/${tag}.js`]),
  ].map((path) => `topcard${path}`);
  assert.deepEqual(resolving(paths), paths);
});

test('a short name with `.js` is the same module as without', () => {
  const names = ['engine', ...ENTRIES, ...LANGUAGES.map((tag) => `locales/${tag}`)];
  const filesOf = (ending) =>
    run(
      process.execPath,
      ['-p', `process.argv.slice(1).map((name) => require.resolve('topcard/' + name + '${ending}')).join()`, ...names],
      ROOT,
    );
  assert.equal(filesOf('.js'), filesOf(''));
});

test('no inner module resolves', () => {
  const files = readdirSync(join(ROOT, 'dist/lib'), { recursive: true })
    .map((file) => `dist/lib/${file.replaceAll(sep, '/')}`)
    .filter((file) => file.endsWith('.js') && !/^dist\/lib\/(entries\/|locales\/|engine\/index\.js)/.test(file));
  assert.ok(files.includes('dist/lib/elements/game/element.js'));
  const names = [
    'shared',
    'topcard',
    'locales/grammar',
    'engine/random',
    '../elements/game/element',
    'src/games.ts',
    'scripts/run',
  ].flatMap((name) => [name, `${name}.js`]);
  assert.deepEqual(resolving([...files, ...names].map((path) => `topcard/${path}`)), []);
});

test('`topcard` exports all that each game and wrapper does', async () => {
  const whole = await import('../../dist/lib/entries/topcard.js');
  for (const name of ENTRIES)
    for (const [key, value] of Object.entries(await import(`../../dist/lib/entries/${name}.js`)))
      assert.equal(whole[key], value, `src/entries/topcard.ts lacks ${key}, from ${name}.`);
});

test('the package holds only the modules that its exports import, and none that only the site does', () => {
  const lib = join(ROOT, 'dist/lib');
  const reached = new Set([
    join(lib, 'engine/index'),
    ...['entries', 'locales'].flatMap((folder) => modulesIn(join(lib, folder))),
  ]);
  for (const module of reached) {
    const code = ['js', 'd.ts'].map((extension) => readFileSync(`${module}.${extension}`, 'utf8')).join('');
    for (const [, path] of code.matchAll(/['"](\.[^'"]*)\.js['"]/g)) reached.add(join(module, '..', path));
  }
  assert.deepEqual(
    modulesIn(lib).filter((module) => !reached.has(module)),
    [],
  );
});

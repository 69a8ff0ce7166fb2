// The two zips, packed from the scripts in `dist`. The plugin itself is tried in test/wordpress.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { LANGUAGES, SCRIPTS } from '../../scripts/build/bundles.ts';
import { DOWNLOADS } from '../../scripts/downloads/index.ts';
import { openBrowser, playByKeys, read, roundOf, violationsOn } from '../support/pages.js';
import { scratchFolder } from '../support/project.js';
import { FELT } from './support/felt.js';

const { version } = JSON.parse(read('package.json'));
const scripts = Object.fromEntries([...SCRIPTS.keys()].map((file) => [file, read(`dist/${file}`)]));
const LICENCES = ['LICENSE.txt', 'licenses/lit.txt', 'licenses/lit-context.txt'];
const LOCALES = LANGUAGES.map((language) => `locales/${language}.js`);

/** The text of each file in a zip, by its path inside the zip's one folder. */
async function filesIn(name, packed = scripts) {
  const entries = Object.entries(unzipSync(await DOWNLOADS.get(name)(packed)));
  for (const [path] of entries) assert.match(path, /^topcard\//);
  return Object.fromEntries(
    entries
      .filter(([path]) => !path.endsWith('/'))
      .map(([path, bytes]) => [path.replace('topcard/', ''), strFromU8(bytes)]),
  );
}
const [plain, plugin] = [await filesIn('topcard.zip'), await filesIn('topcard-wordpress.zip')];
const open = await openBrowser();

test('topcard.zip has the scripts, languages, themes and licences, and its example plays from disk', async (t) => {
  const expected = [
    'example.html',
    'themes.css',
    'topcard.js',
    'card-ladder.js',
    'stack-pops.js',
    'card-ladder-daily.js',
    'stack-pops-daily.js',
    ...LOCALES,
    ...LICENCES,
  ];
  assert.deepEqual(Object.keys(plain).sort(), expected.sort());
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(plain)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const page = await open(t, pathToFileURL(join(folder, 'example.html')).href);

  for (const selector of ['topcard-daily card-ladder', 'stack-pops', 'card-ladder[lang=es]']) {
    await playByKeys(page.locator(selector));
    assert.equal((await roundOf(page.locator(selector))).status, 'won', selector);
  }
  const board = await page
    .locator('stack-pops')
    .evaluate((game) => getComputedStyle(game).getPropertyValue('--topcard-board'));
  assert.deepEqual([board, await page.locator('card-ladder [lang=es]').count()], [FELT, 1]);
  assert.deepEqual(await violationsOn(page), []);
});

test('the plugin has its scripts, its licences and every file that its PHP names', () => {
  const php = Object.entries(plugin).flatMap(([path, text]) => (path.endsWith('.php') ? text : []));
  const named = php.flatMap((text) => [...text.matchAll(/'\/?([\w/]+\.(?:php|js|json))'/g)].map(([, path]) => path));
  assert.ok(named.includes('editor.js'));
  for (const path of [
    ...named,
    ...Object.keys(scripts).map((path) => `scripts/${path.replace('.js', '.min.js')}`),
    ...LICENCES,
    'block.json',
    'readme.txt',
  ])
    assert.ok(plugin[path], path);
  for (const text of php) assert.match(text, /^defined\( 'ABSPATH' \) \|\| exit;$/m);
  assert.equal(JSON.parse(plugin['block.json']).apiVersion, 3);
  assert.doesNotMatch(plugin['editor.js'], /react/i);
});

test('every script that a reader gets from the plugin is named so that an optimiser does not minify it again', () => {
  assert.deepEqual(
    Object.keys(plugin).filter((path) => /(?<!\.min)\.js$/.test(path)),
    ['editor.js'],
  );
});

test("a script's hash in the plugin changes when that script does, and only then", async () => {
  const changed = await filesIn('topcard-wordpress.zip', { ...scripts, 'locales/es.js': 'void 0;' });
  const [before, after] = [plugin, changed].map((files) => JSON.parse(files['catalog.json']).scriptHashes);
  assert.deepEqual(
    Object.keys(before).filter((script) => before[script] !== after[script]),
    ['locales/es'],
  );
});

test("the plugin's editor has a translatable label for every game, grade and theme", () => {
  const { games, themes } = JSON.parse(plugin['catalog.json']);
  const grades = Object.values(games).flatMap((game) => game.grades?.choices ?? []);
  for (const name of [...Object.keys(games), ...grades, ...Object.keys(themes)])
    assert.match(plugin['editor.js'], new RegExp(`${name}"?: __\\("[^"]+", "topcard"\\)`));
});

test('every download has the version number of the package', () => {
  const versions = [
    /\/\*! Topcard (\S+),/.exec(plain['topcard.js'])[1],
    /<h1>Topcard (.*)</.exec(plain['example.html'])[1],
    /Version: +(.*)/.exec(plugin['topcard.php'])[1],
    /Stable tag: (.*)/.exec(plugin['readme.txt'])[1],
    JSON.parse(plugin['block.json']).version,
  ];
  assert.deepEqual(new Set(versions), new Set([version]));
});

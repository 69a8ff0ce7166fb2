import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { fileOf, PAGE_NAMES } from '../../../scripts/manual/contents.ts';
import { readDoc } from '../../../scripts/manual/markdown.ts';
import { openSite, storageOf } from '../../support/app.js';
import { advance } from '../../support/daily.js';
import { playByKeys, read, roundOf, serve, violationsOn } from '../../support/pages.js';

const { visit, open, server } = await openSite();
const PHONE = { viewport: { width: 320, height: 568 } };
const EXAMPLES = PAGE_NAMES.flatMap((name) => readDoc(name).examples);
/** The one example that is there to show an error. */
const SHOWS_ERROR = 'examples/errors-1.html';

test('the menu lists every page in docs', () => {
  const files = readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : []));
  assert.deepEqual(
    files.filter((file) => !PAGE_NAMES.map(fileOf).includes(file)),
    [],
  );
});

test('every link in the built manual leads to a file and a heading', () => {
  const links = PAGE_NAMES.flatMap((name) =>
    [...read(`site/manual/${name}.html`).matchAll(/<(?:a|iframe|img|link|script)\b[^>]* (?:href|src)="([^"]*)"/g)]
      .map(([, link]) => ({ name, link }))
      .filter(({ link }) => !/^https?:/.test(link)),
  );
  const broken = links.filter(({ name, link }) => {
    const [path, id] = link.split('#');
    const file = posix.join('site/manual', path || `${name}.html`);
    return !file.startsWith('site/') || !existsSync(file) || (id && !read(file).includes(` id="${id}"`));
  });
  assert.deepEqual([links.length > 500, broken], [true, []]);
});

test('every example draws its games, can be played to a win, throws nothing and stores nothing', async (t) => {
  const page = await visit(t, 'manual/');
  assert.ok(EXAMPLES.length > 30);
  for (const { path, code } of EXAMPLES) {
    await page.goto(`${server.url}manual/${path}`);
    // A tile has a picture of its game, and no board to play on.
    if (code.includes('view="tile"')) {
      await page.locator('[part~=tile-picture] > *').first().waitFor();
      continue;
    }
    const game = page.locator('card-ladder,stack-pops').first();
    await game.locator(path === SHOWS_ERROR ? '[part~=error]' : '[part~=board]').waitFor();
    for (const button of await page.locator('body > button, body > p > button').all()) await button.click();
    if (path !== SHOWS_ERROR && !code.includes('view="solution"')) await advance(game);
    const errors = await page.locator('[part~=error]').count();
    assert.equal(errors, Number(path === SHOWS_ERROR), path);
  }
  await page.goto(`${server.url}manual/`);
  assert.deepEqual(await storageOf(page), {});
});

test('an example runs above its code, in a frame that fits it, and its script hears the game', async (t) => {
  const page = await visit(t, 'manual/settings.html');
  const example = page.locator('.example').first();
  const frame = example.frameLocator('iframe');
  await playByKeys(frame.locator('stack-pops'));
  assert.equal(await frame.locator('output').textContent(), 'won in 4 moves');
  const [box, code, output] = await Promise.all(
    [example.locator('iframe'), example.locator('pre'), frame.locator('output')].map((one) => one.boundingBox()),
  );
  assert.ok(output.y + output.height <= box.y + box.height + 1 && box.y + box.height <= code.y);
});

test('an example keeps its own play through a reload, until Reset is pressed', async (t) => {
  const page = await visit(t, 'manual/');
  const example = page.locator('.example', { hasText: '<topcard-daily' }).first();
  const game = example.frameLocator('iframe').locator('card-ladder');
  const movesMade = async () => {
    await example.scrollIntoViewIfNeeded();
    await game.locator('[part~=board]').waitFor();
    return (await roundOf(game)).moves.length;
  };
  assert.equal(await movesMade(), 0);
  await playByKeys(game, 2);
  await page.reload();
  assert.deepEqual([await movesMade(), await storageOf(page)], [2, {}]);
  await Promise.all([
    page.waitForEvent('framenavigated', (frame) => frame.url().includes('index-')),
    example.getByRole('button', { name: /^Reset/ }).click(),
  ]);
  assert.equal(await movesMade(), 0);
});

test('a step that names a zip downloads it', async (t) => {
  const page = await visit(t, 'manual/wordpress.html');
  const link = page.getByRole('link', { name: 'topcard-wordpress.zip' }).first();
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  assert.deepEqual([download.url(), await download.failure()], [`${server.url}topcard-wordpress.zip`, null]);
});

test('the links work where a host serves a folder’s page with no closing slash', async (t) => {
  for (const [path, link, to] of [
    ['manual', 'Theming', 'manual/theming.html'],
    ['es', 'Resultados', 'es/results.html'],
  ]) {
    const page = await visit(t, `${path}#top`);
    assert.equal(page.url(), `${server.url}${path}/#top`);
    await page.getByRole('link', { name: link, exact: true }).first().click();
    await page.waitForURL(server.url + to);
  }
});

test('on a phone, no page or table scrolls sideways, and the menu leads on', async (t) => {
  const page = await visit(t, 'manual/', PHONE, (page) =>
    page.route('**/examples/*', (route) => route.fulfill({ body: '' })),
  );
  for (const name of PAGE_NAMES) {
    await page.goto(`${server.url}manual/${name}.html`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, name);
    const tooWide = (tables) => tables.filter((table) => table.scrollWidth > table.clientWidth).length;
    assert.equal(await page.locator('.scroller').evaluateAll(tooWide), 0, name);
  }
  await page.getByText('Contents', { exact: true }).click();
  await page.getByRole('navigation', { name: 'Manual' }).getByRole('link', { name: '<topcard-daily>' }).click();
  assert.equal(await page.getByRole('heading', { level: 1 }).textContent(), '<topcard-daily>');
});

for (const [colorScheme, options] of [
  ['light', {}],
  ['dark', PHONE],
]) {
  test(`axe finds nothing on a page with examples, code and tables, in ${colorScheme}`, async (t) => {
    const page = await visit(t, 'manual/topcard-settings.html', { colorScheme, ...options });
    assert.deepEqual(await violationsOn(page), []);
  });
}

test('a page of the manual that was opened once works with the server stopped, examples and all', async (t) => {
  const own = await serve('site', '/puzzles/');
  const page = await open(t, `${own.url}manual/lessons.html`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  own.close();
  await page.reload();
  const game = page.frameLocator('iframe >> nth=0').locator('stack-pops').first();
  assert.match((await playByKeys(game)).at(-1), /1 of 3 solved/);
});

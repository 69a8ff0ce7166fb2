import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { PLAYER_PAGES } from '../../../scripts/build/page-paths.ts';
import { openBrowser, playByKeys, roundOf, serve, TAGS } from '../../support/pages.js';
import { scratchFolder } from '../../support/project.js';

const open = await openBrowser();
const BASE = '/puzzles/topcard/';
const untilControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/** The paths in all of the origin's caches. */
const storedOn = (page) =>
  page.evaluate(async (base) => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => url.split(base)[1]);
  }, BASE);

async function untilStored(page, path) {
  for (let tries = 0; !(await storedOn(page)).includes(path); tries++) {
    assert.ok(tries < 200, `${path} was not stored.`);
    await setTimeout(100);
  }
}

test('after one visit under a sub-path, with the server stopped, both games are resumed and won', async (t) => {
  const server = await serve('site', BASE);
  const page = await open(t, server.url);
  await untilControlled(page);
  server.close();
  for (const tag of TAGS) {
    await page.goto(`${server.url}${tag}.html?seed=1`);
    const game = page.locator(tag);
    await playByKeys(game, 3);
    await page.reload();
    assert.equal((await roundOf(game)).moves.length, 3);
    assert.match((await playByKeys(game)).at(-1), /You won/);
  }
  for (const path of ['results', 'index.html', '']) assert.equal((await page.goto(server.url + path)).status(), 200);
});

test('a first visit stores the players’ pages in its own language, and anything else once it is opened', async (t) => {
  const server = await serve('site', BASE);
  const page = await open(t, `${server.url}ja/`);
  await untilControlled(page);
  assert.deepEqual(
    (await storedOn(page)).filter((path) => /\.html$|^locales|^[^/]*\.js$/.test(path)).sort(),
    [...PLAYER_PAGES.map((name) => `ja/${name}`), 'index.html', 'locales/ja.js'].sort(),
  );
  for (const path of ['teach.html', 'de/results.html']) {
    await page.goto(server.url + path);
    await untilStored(page, path);
  }
  await page.evaluate(() => fetch('../topcard.zip'));
  assert.ok(!(await storedOn(page)).includes('topcard.zip'));

  server.close();
  await page.goto(`${server.url}teach.html`);
  await page.goto(`${server.url}de/card-ladder.html?seed=1`);
  await page.getByRole('button', { name: 'Neustart' }).waitFor();
  await page.goto(`${server.url}ja/stack-pops.html?seed=1`);
  assert.match((await playByKeys(page.locator('stack-pops'))).at(-1), /クリア/);
});

test('the next visit repairs a cache that another app on the origin has deleted', async (t) => {
  const server = await serve('site', BASE);
  const page = await open(t, server.url);
  await untilControlled(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await untilStored(page, 'stack-pops.html');
  server.close();
  await page.goto(`${server.url}stack-pops.html?seed=1`);
  assert.match((await playByKeys(page.locator('stack-pops'))).at(-1), /You won/);
});

test('it works offline on a host that redirects each page to its address without .html', async (t) => {
  const server = await serve('site', BASE);
  for (const name of PLAYER_PAGES) server.redirect(BASE + name, BASE + name.replace(/(index)?\.html/, ''));
  const page = await open(t, server.url);
  await untilControlled(page);
  server.close();
  await page.goto(`${server.url}card-ladder.html`);
  await page.locator('[part~=board]').waitFor();
});

test('the browser finds the app installable, and it starts in the language that it was installed from', async (t) => {
  const server = await serve('site', BASE);
  for (const folder of ['', 'es/']) {
    const page = await open(t, `${server.url}${folder}results.html`);
    const session = await page.context().newCDPSession(page);
    await untilControlled(page);
    const { errors, manifest } = await session.send('Page.getAppManifest');
    assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], server.url + folder, server.url]);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
      [],
    );
    for (const { url } of manifest.icons) assert.equal((await fetch(url)).headers.get('content-type'), 'image/png');
  }
});

test('a new release arrives whole by the next visit, and the round in play and other caches are kept', async (t) => {
  const folder = scratchFolder();
  cpSync('site', folder, { recursive: true });
  const change = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  const server = await serve(folder, BASE);
  const page = await open(t, `${server.url}manual/theming.html`);
  const releaseOn = async (path) => {
    await page.goto(server.url + path);
    return page.evaluate(() => ['new' in document.documentElement.dataset, window.isNew === true]);
  };
  await untilControlled(page);
  await page.goto(`${server.url}es/stack-pops.html?seed=1`);
  await untilStored(page, 'locales/es.js');
  await playByKeys(page.locator('stack-pops'), 2);
  await page.evaluate(
    (url) => Promise.all([caches.open('other app'), caches.open(`workbox-precache-v2-${url}`)]),
    server.url,
  );

  for (const file of ['es/stack-pops.html', 'class.html']) change(file, '<html', '<html data-new');
  change('class.html', '</head>', '<script src="locales/es.js"></script></head>');
  change('locales/es.js', /^/, 'window.isNew = true;');
  // Until the worker changes, a stored page is wholly old, and one that was never opened is wholly new.
  assert.deepEqual(await releaseOn('es/stack-pops.html?seed=1'), [false, false]);
  assert.deepEqual(await releaseOn('class.html'), [true, true]);

  change('sw.js', '"release":"', '"release":"new');
  await page.addInitScript(() =>
    navigator.serviceWorker.addEventListener('controllerchange', () => (window.updated = true)),
  );
  await page.goto(`${server.url}es/stack-pops.html?seed=1`);
  await page.waitForFunction(() => window.updated);
  await untilControlled(page);
  await playByKeys(page.locator('stack-pops'), 1);
  server.close();
  assert.deepEqual(await releaseOn('es/stack-pops.html?seed=1'), [true, true]);
  assert.equal((await roundOf(page.locator('stack-pops'))).moves.length, 3);
  const names = await page.evaluate(() => caches.keys());
  assert.deepEqual(
    names.map((name) => name.slice(0, 11)),
    ['other app', 'topcard-new'],
  );
  assert.equal((await page.goto(`${server.url}manual/theming.html`)).status(), 200);
});

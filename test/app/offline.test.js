import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { choose, figuresOn } from '../support/app.js';
import { openBrowser, playByKeys, roundOf, serve, TAGS } from '../support/pages.js';
import { scratchFolder } from '../support/project.js';

const open = await openBrowser();
const BASE = '/puzzles/topcard/';
const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

test('after one visit under a sub-path, with the server stopped, both games are won, resumed and embedded', async (t) => {
  const server = await serve('site', BASE);
  const requests = [];
  const page = await open(t, server.url, { permissions: ['clipboard-read', 'clipboard-write'] }, (opened) => {
    opened.context().on('request', (request) => requests.push(request.url()));
  });
  await untilCached(page);
  server.close();
  await page.reload();
  assert.equal(await page.locator('.tile').count(), 3);

  for (const tag of TAGS) {
    await page.goto(`${server.url}${tag}.html`);
    const game = page.locator(tag);
    assert.match((await playByKeys(game)).at(-1), /You won/);
    await choose(page, 'Free play');
    await playByKeys(game, 3);
    const round = await roundOf(game);
    await page.reload();
    assert.deepEqual([await roundOf(game), round.moves.length], [round, 3]);
    assert.match((await playByKeys(game)).at(-1), /You won/);
  }
  await page.goto(`${server.url}results.html`);
  assert.equal(await figuresOn(page), '2 2 2 1 2 2 2 1 0 0 0 0');
  await page.goto(`${server.url}ja/`);
  await page.getByRole('link', { name: 'スタックポップ' }).click();
  await choose(page, 'フリー');
  assert.match((await playByKeys(page.locator('stack-pops'))).at(-1), /クリア/);

  await page.goto(`${server.url}builder.html`);
  const snippets = [];
  for (const kind of ['script', 'iframe']) {
    await page.check(`[name=for][value=${kind}]`);
    await page.getByRole('button', { name: `Copy the ${kind} snippet` }).click();
    await page
      .locator('.snippet', { hasText: `the ${kind} snippet` })
      .getByText('Copied.')
      .waitFor();
    snippets.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  assert.deepEqual([requests.filter((url) => !url.startsWith(server.url)), page.problems], [[], []]);

  // The snippets point at the site, which is back for the visitors of a page on another origin.
  const [site, host] = [await serve('site', BASE), await serve('docs')];
  const blank = await open(t, host.add(`<!doctype html>${snippets.join('').replaceAll(server.origin, site.origin)}`));
  for (const frame of [blank, blank.frameLocator('iframe')])
    assert.match((await playByKeys(frame.locator('card-ladder'))).at(-1), /You won/);
  // Chromium on Linux has no share sheet, and warns of an iframe that is allowed one.
  assert.deepEqual(
    blank.problems.filter((problem) => !problem.includes('web-share')),
    [],
  );
});

test('the browser finds the app installable, also from a page in a language’s folder', async (t) => {
  const server = await serve('site', BASE);
  const page = await open(t, `${server.url}es/results.html`);
  const session = await page.context().newCDPSession(page);
  await untilCached(page);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], server.url, server.url]);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
  for (const { url } of manifest.icons) assert.equal((await fetch(url)).headers.get('content-type'), 'image/png');
});

test('a new release arrives by the next visit, and the round in play is kept', async (t) => {
  const folder = scratchFolder();
  cpSync('site', folder, { recursive: true });
  const server = await serve(folder, BASE);
  const page = await open(t, `${server.url}stack-pops.html?seed=1`);
  await untilCached(page);
  await playByKeys(page.locator('stack-pops'), 2);

  const change = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  change('stack-pops.html', '<h2>', '<h2>New: ');
  change('sw.js', /("stack-pops\.html",revision:")/, '$1new');
  await page.addInitScript(() =>
    navigator.serviceWorker.addEventListener('controllerchange', () => (window.updated = true)),
  );
  await page.reload();
  await page.waitForFunction(() => window.updated);
  await untilCached(page);
  await playByKeys(page.locator('stack-pops'), 1);
  await page.reload();
  assert.deepEqual(
    [await page.locator('h2').first().textContent(), (await roundOf(page.locator('stack-pops'))).moves.length],
    ['New: How to play', 3],
  );
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { LANGUAGES, pathIn, PLAYER_PAGES } from '../../../scripts/build/page-paths.ts';
import { expectProblems, openBrowser, playByKeys, read, roundOf, serve, TAGS } from '../../support/pages.js';
import { BASE, hostSite, HTML } from './support/host.js';

const open = await openBrowser();
const untilControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/** The paths in all of the origin's caches. */
const storedOn = (page) =>
  page.evaluate(async (base) => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => url.split(base)[1]);
  }, BASE);

async function until(what, isSo) {
  for (let tries = 0; !(await isSo()); tries++) {
    assert.ok(tries < 200, `${what} was not stored.`);
    await setTimeout(100);
  }
}

const untilStored = (page, path) => until(path, async () => (await storedOn(page)).includes(path));

async function installed(t, prepareHost) {
  const host = await hostSite();
  prepareHost?.(host);
  const page = await open(t, host.url);
  await untilControlled(page);
  return [host, page];
}

async function untilPlayable(page, { url }) {
  await page.goto(`${url}stack-pops.html?seed=1`);
  await page.locator('[part~=board]').waitFor();
}

/** Has the browser look for a new worker, as it does after each visit, and waits until that is in charge. */
async function update(page) {
  await page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting;
    while (worker && worker.state !== 'activated') await new Promise((resolve) => (worker.onstatechange = resolve));
  });
  await untilControlled(page);
}

/** Uploads a release in which Stack Pops' page needs a new script, and returns the path of that. */
function release(host) {
  host.write('assets/new.js', 'window.isNew = true;');
  host.change('stack-pops.html', '</head>', '<script src="assets/new.js"></script></head>');
  host.change('sw.js', '"release":"', '"release":"new');
  return 'assets/new.js';
}

const isNew = (page) => page.evaluate(() => window.isNew === true);

/** The worker of release 1.0.0, which trusts its cache, with today's files to store. */
function installReleased(host) {
  const worker = host.read('sw.js');
  const { files } = JSON.parse(/SITE=(.*);/.exec(worker)[1]);
  const loaded = host.read('stack-pops.html').match(/assets\/[^"]+/g);
  const site = {
    release: 'old',
    files: { ...Object.fromEntries([...files, ...loaded].map((file) => [file, []])), 'stack-pops.html': loaded },
    playerPages: [PLAYER_PAGES],
  };
  host.write('sw.js', `const SITE=${JSON.stringify(site)};${read('test/app/offline/fixtures/worker-1.0.0.txt')}`);
  host.uploadWorker = () => host.write('sw.js', worker);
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

test('a first visit stores the players’ pages in every language in under 250 kB, and others once they are opened', async (t) => {
  const host = await hostSite();
  const page = await open(t, `${host.url}ja/`);
  await untilControlled(page);
  assert.deepEqual(
    (await storedOn(page)).filter((path) => path.endsWith('.html')).sort(),
    LANGUAGES.flatMap((language) => PLAYER_PAGES.map((name) => pathIn(language, name))).sort(),
  );
  const fetched = new Set(host.requests.map((path) => path.replace(/\/$/, '/index.html')));
  const bytes = [...fetched].reduce((sum, path) => sum + gzipSync(readFileSync(`site/${path}`)).length, 0);
  assert.ok(bytes < 250_000, `${bytes} bytes`);
  await page.goto(`${host.url}teach.html`);
  await untilStored(page, 'teach.html');
  await page.evaluate(() => fetch('topcard.zip'));
  assert.ok(!(await storedOn(page)).includes('topcard.zip'));

  host.close();
  await page.goto(`${host.url}teach.html`);
  await page.goto(`${host.url}card-ladder.html?seed=1`);
  await page.locator('#languages summary').click();
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await page.getByRole('button', { name: 'Neustart' }).waitFor();
  await page.goto(`${host.url}ja/stack-pops.html?seed=1`);
  assert.match((await playByKeys(page.locator('stack-pops'))).at(-1), /クリア/);
});

test('Spanish pages open offline after the offer was taken while the worker was installing', async (t) => {
  const host = await hostSite();
  const held = new Promise((resolve) => {
    host.meddle = (path, response) => path === 'results.html' && (resolve(response), true);
  });
  const page = await open(t, host.url, { locale: 'es' });
  const response = await held;
  await page.locator('.offer a').click();
  await page.waitForURL(/es\//);
  response.writeHead(200, HTML).end(host.read('results.html'));
  await untilControlled(page);
  host.close();
  await page.goto(`${host.url}stack-pops.html?seed=1`);
  await page.getByRole('button', { name: 'Reiniciar' }).waitFor();
});

test('nothing is fetched during play', async (t) => {
  const [host, page] = await installed(t);
  await untilPlayable(page, host);
  await page.waitForLoadState('networkidle');
  host.requests.length = 0;
  await playByKeys(page.locator('stack-pops'));
  // The browser checks for a new worker whenever it likes.
  assert.deepEqual(
    host.requests.filter((path) => path !== 'sw.js'),
    [],
  );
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

test('a new release is there at the next visit, and then offline, with the round in play kept', async (t) => {
  const [host, page] = await installed(t, (host) => {
    host.write('assets/old.js', '');
    host.change('results.html', '</head>', '<script src="assets/old.js"></script></head>');
  });
  await page.goto(`${host.url}manual/theming.html`);
  await untilStored(page, 'manual/theming.html');
  await untilPlayable(page, host);
  await playByKeys(page.locator('stack-pops'), 2);

  release(host);
  host.change('results.html', '<script src="assets/old.js"></script>', '');
  host.change('manual/theming.html', '<title>', '<title>New ');
  host.write('locales/es.js', `window.isNew = true;${host.read('locales/es.js')}`);
  await untilPlayable(page, host);
  assert.ok(await isNew(page));
  await update(page);
  await playByKeys(page.locator('stack-pops'), 1);
  assert.ok(!(await storedOn(page)).includes('assets/old.js'));
  host.close();
  await page.goto(`${host.url}es/stack-pops.html?seed=1`);
  assert.deepEqual([await isNew(page), (await roundOf(page.locator('stack-pops'))).moves.length], [true, 3]);
  await page.goto(`${host.url}manual/theming.html`);
  assert.match(await page.title(), /^New /);
});

test('a release that is half uploaded spoils no stored page, and works as soon as it is whole', async (t) => {
  for (const status of [404, 200]) {
    const [host, page] = await installed(t);
    expectProblems(page, /404|Unexpected token/);
    const missing = release(host);
    host.meddle = (path, response) => path === missing && response.writeHead(status, HTML).end('<title>Home</title>');
    await untilPlayable(page, host);
    await update(page);
    host.meddle = (_, response) => response.destroy();
    await untilPlayable(page, host);
    assert.equal(await page.locator('script[src*="new.js"]').count(), 0);

    host.meddle = undefined;
    await untilPlayable(page, host);
    assert.ok(await isNew(page));
    await untilStored(page, /"release":"(\w+)/.exec(host.read('sw.js'))[1]);
    host.close();
    await untilPlayable(page, host);
    assert.ok(await isNew(page));
  }
});

test('a sign-in page is shown when the host asks for it, and does not outlast that', async (t) => {
  const [host, page] = await installed(t);
  const titleOf = async (path) => (await page.goto(host.url + path), page.title());
  host.meddle = (path, response) => path !== 'sw.js' && response.writeHead(302, { location: '/sign-in' }).end();
  host.change('sw.js', '"release":"', '"release":"new');
  await update(page);
  assert.equal(await titleOf('teach.html'), 'Sign in');
  host.meddle = (_, response) => response.destroy();
  await untilPlayable(page, host);

  // Some hosts put the form at the page's own address.
  host.meddle = (path, response) =>
    path === 'teach.html' && response.writeHead(200, HTML).end('<title>Sign in</title>');
  assert.equal(await titleOf('teach.html'), 'Sign in');
  await untilStored(page, 'teach.html');
  host.meddle = undefined;
  const title = await titleOf('teach.html');
  assert.match(title, /Topcard/);
  await until('the good copy', () =>
    page.evaluate(async () => /Topcard/.test(await (await caches.match('teach.html')).text())),
  );
  host.close();
  assert.equal(await titleOf('teach.html'), title);
});

test('the stored page is shown when the server hangs or fails', async (t) => {
  const [host, page] = await installed(t);
  for (const meddle of [() => true, (_, response) => response.writeHead(503).end()]) {
    host.meddle = meddle;
    await untilPlayable(page, host);
  }
  host.close();
});

test('the worker of release 1.0.0 gives way, and the caches of other apps are kept', async (t) => {
  const [host, page] = await installed(t, installReleased);
  await page.evaluate(
    (url) => Promise.all([caches.open('other app'), caches.open(`workbox-precache-v2-${url}`)]),
    host.url,
  );
  host.uploadWorker();
  release(host);
  await update(page);
  assert.deepEqual(await page.evaluate(() => caches.keys()), ['other app', `topcard-${host.url}`]);
  host.close();
  await untilPlayable(page, host);
  assert.ok(await isNew(page));
});

test('when storage is full or the cache throws, the visitor gets the server’s page', async (t) => {
  const refuse = "() => Promise.reject(new DOMException('Refused', 'QuotaExceededError'))";
  for (const broken of ['Cache.prototype.put', 'caches.open = caches.match = caches.keys']) {
    const [host, page] = await installed(t, installReleased);
    host.uploadWorker();
    host.write('sw.js', `${broken} = ${refuse};${host.read('sw.js')}`);
    release(host);
    await update(page);
    await untilPlayable(page, host);
    assert.ok(await isNew(page), broken);
  }
});

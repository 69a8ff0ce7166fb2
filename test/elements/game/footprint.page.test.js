import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shiftThrough } from '../../support/layout-shift.js';
import { BOTH, exampleIn, openBrowser, plainPage, playByKeys, serve, TAGS } from '../../support/pages.js';

const open = await openBrowser();
const server = await serve('dist');

test('1,000 games that are added and removed are all collected, and leave no listener', async (t) => {
  const page = await open(t, server.add(plainPage('<topcard-settings></topcard-settings>')));
  const session = await page.context().newCDPSession(page);
  const listeners = async () => {
    const { result } = await session.send('Runtime.evaluate', { expression: 'window' });
    return (await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners.length;
  };
  await page.evaluate(() => (window.games = []));
  const before = await listeners();
  await page.evaluate(async (tags) => {
    for (let count = 0; count < 1000; count++) {
      const game = document.querySelector('topcard-settings').appendChild(document.createElement(tags[count % 2]));
      await game.updateComplete;
      if (count % 50 < 2) game.newDeal();
      await game.updateComplete;
      game.remove();
      window.games.push(new WeakRef(game));
    }
    await new Promise((resolve) => setTimeout(resolve, 500));
  }, TAGS);
  for (let pass = 0; pass < 3; pass++) await page.requestGC();
  assert.deepEqual(
    [await page.evaluate(() => window.games.filter((game) => game.deref()).length), await listeners()],
    [0, before],
  );
});

test('a game sets no timer, makes no request, stores nothing, and asks for a frame only after a key', async (t) => {
  const spy = `<script>calls = []; for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
    const real = window[name]; window[name] = (...args) => (new Error().stack.includes('topcard.js') && calls.push(name), real(...args)); }</script>`;
  const requests = [];
  const url = server.add(plainPage(BOTH, `${spy}<script src="/topcard.js"></script>`));
  const page = await open(t, url, {}, (opened) => opened.on('request', (request) => requests.push(request.url())));
  assert.deepEqual(await page.evaluate(() => window.calls), []);
  for (const tag of TAGS) await playByKeys(page.locator(tag));
  await page.waitForTimeout(100);
  assert.deepEqual(await page.evaluate(() => [...new Set(window.calls.splice(0))]), ['requestAnimationFrame']);
  await page.waitForFunction(
    (tags) => tags.every((tag) => !document.querySelector(tag).shadowRoot.getAnimations().length),
    TAGS,
  );
  assert.deepEqual(
    await page.evaluate(() => [window.calls, localStorage.length, sessionStorage.length, document.cookie]),
    [[], 0, 0, ''],
  );
  assert.deepEqual(requests, [url, `${server.origin}/topcard.js`]);
});

for (const width of [296, 375, 480, 768, 1400]) {
  test(`with the documented placeholder, nothing shifts at ${width} px, on load or through a round`, async (t) => {
    const style = `<style>${exampleIn('docs/embedding.md', 'Holding its place', 'css')}</style>`;
    for (const tag of TAGS) {
      const page = await open(t, server.add(plainPage(`<${tag} seed="1"></${tag}><p>Below</p>`, style)), {
        viewport: { width, height: 1000 },
      });
      assert.deepEqual(await shiftThrough(page, tag, '/topcard.js'), [], tag);
    }
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSite } from '../../support/app.js';
import { waitFor } from '../../support/desktop.js';
import {
  expectProblems,
  ENGINES,
  exampleIn,
  plainPage,
  playByKeys,
  read,
  roundOf,
  serve,
} from '../../support/pages.js';

const { visit, open, server } = await openSite();
const host = await serve('docs');
const LISTEN = '<script>messages = []; onmessage = ({ data }) => messages.push(data)</script>';
const HEAD = `<link rel="stylesheet" href="${server.url}embed.css"><script src="${server.url}topcard.js"></script>`;
const frameOf = (values, more = '') =>
  `<iframe ${more} width="400" height="800" src="${server.url}embed.html?${new URLSearchParams(values)}"></iframe>`;

test('the iframe posts its events and height to the origin named, and to no other', async (t) => {
  const settings = { game: 'stack-pops', deal: '2 1' };
  const heardWith = async (values) => {
    const page = await open(t, host.add(LISTEN + frameOf(values)));
    if (values.origin === server.origin) expectProblems(page, /does not match the recipient window's origin/);
    const game = page.frameLocator('iframe').locator('stack-pops');
    if (!values.budget) await playByKeys(game);
    // Messages arrive in order, so once this one is here, any before it are too.
    await game.evaluate(() =>
      new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))).then(() =>
        parent.postMessage('last', '*'),
      ),
    );
    await page.waitForFunction(() => window.messages.includes('last'));
    return [
      (await page.evaluate(() => window.messages)).slice(0, -1),
      await game.evaluate((element) => element.getBoundingClientRect().height),
    ];
  };
  const [messages, height] = await heardWith({ ...settings, origin: `${host.origin}/` });
  const events = messages.filter(({ type }) => type !== 'topcard-height');
  assert.deepEqual(
    events.map(({ type }) => type.slice(8)),
    ['start', 'move', 'move', 'move', 'end'],
  );
  assert.equal(events.at(-1).detail.round.status, 'won');
  assert.deepEqual(messages.findLast(({ type }) => type === 'topcard-height').detail, { height: Math.ceil(height) });

  const [[{ detail }]] = await heardWith({ ...settings, budget: '1', origin: host.origin });
  assert.deepEqual([detail.error.code, detail.error.params], ['too-few-moves', { least: 3 }]);
  for (const more of [{}, { origin: server.origin }])
    assert.deepEqual((await heardWith({ ...settings, ...more }))[0], []);
});

test('the iframe passes on every event that the elements document, but never the player’s history', async (t) => {
  const documented = JSON.parse(read('custom-elements.json'))
    .modules.flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName !== 'topcard-lesson')
    .flatMap(({ events = [] }) => events.map(({ name }) => name));
  const types = [...new Set(documented)];
  const page = await open(t, host.add(LISTEN + frameOf({ daily: 1, origin: host.origin })));
  await page
    .frameLocator('iframe')
    .locator('card-ladder')
    .evaluate((game, types) => {
      for (const type of types)
        game.parentNode.dispatchEvent(
          new CustomEvent(type, {
            bubbles: true,
            detail: { test: true, ...(type === 'topcard-error' && { error: { test: true } }) },
          }),
        );
      parent.postMessage('last', '*');
    }, types);
  await page.waitForFunction(() => window.messages.includes('last'));
  const heard = await page.evaluate(() =>
    window.messages.filter(({ detail }) => (detail?.error ?? detail)?.test).map(({ type }) => type),
  );
  const passed = types.filter((type) => type !== 'topcard-progress');
  assert.deepEqual([heard, types.includes('topcard-share')], [passed, true]);
});

test('the iframe refuses a bad game or colour by name', async (t) => {
  const page = await visit(t, 'embed.html');
  for (const [name, value] of [
    ['game', '<b>chess'],
    ['board', 'url(x.png)'],
    ['accent', 'bleu'],
  ]) {
    await page.goto(`${server.url}embed.html?${new URLSearchParams({ [name]: value })}`);
    assert.ok((await page.textContent('main')).startsWith(`The ${name} setting “${value}” cannot be used. Use `));
  }
});

test('the iframe loads only the game and the language that it shows, and says if it cannot', async (t) => {
  const page = await visit(t, 'embed.html');
  for (const [query, scripts] of [
    ['seed=1', ['card-ladder.js']],
    ['game=stack-pops&daily=1&lang=de', ['locales/de.js', 'stack-pops-daily.js']],
  ]) {
    await page.goto(`${server.url}embed.html?${query}`);
    await page.locator('[part~=board]').waitFor();
    const loaded = await page.evaluate(() => [...document.scripts].map((script) => script.getAttribute('src')));
    assert.deepEqual(loaded, ['embed.js', ...scripts]);
  }
  assert.doesNotMatch(read('site/embed.js'), /lit-html|unwinnable|movesLeft/);
  expectProblems(page, /ERR_FAILED.*card-ladder\.js/);
  await page.route('**/card-ladder.js', (route) => route.abort());
  await page.goto(`${server.url}embed.html`);
  await page.getByText('The puzzle could not be loaded.').waitFor();
});

test('the iframe plays in a sandbox, and shows only the game', async (t) => {
  const page = await open(t, host.add(frameOf({ seed: '1', board: 'fed' }, 'sandbox="allow-scripts"')));
  const frame = page.frameLocator('iframe');
  assert.match((await playByKeys(frame.locator('card-ladder'))).at(-1), /You won/);
  assert.equal(await frame.locator('body').evaluate((body) => body.querySelectorAll('*').length), 2);
});

test('the iframe reads its address as the app does', async (t) => {
  const page = await visit(t, 'embed.html?Game=Stack Pops&amp;board=#123456&amp;budget=+2&amp;seed=42.');
  const game = page.locator('stack-pops');
  assert.deepEqual(await roundOf(game), ENGINES['stack-pops'].start({ seed: 42, budget: 'par+2' }));
  assert.equal(await game.evaluate(({ style }) => style.getPropertyValue('--topcard-board')), '#123456');
  await page.goto(`${server.url}embed.html?theme=felt&theme=midnight`);
  assert.match(await page.textContent('main'), /^This address sets theme twice/);
});

test("the page's language, direction and title are those of the game shown", async (t) => {
  const page = await visit(t, 'embed.html');
  for (const [query, expected] of [
    ['lang=ar', ['ar', 'rtl', 'سلّم الورق']],
    ['lang=AR_eg', ['ar', 'rtl', 'سلّم الورق']],
    ['lang=de-AT&game=stack-pops', ['de', 'ltr', 'Stapelsprung']],
    ['lang=fr', ['en', 'ltr', 'Card Ladder']],
  ]) {
    await page.goto(`${server.url}embed.html?${query}`);
    const shown = await page.locator('[part~=board]').evaluate((board) => [
      [document.documentElement.lang, document.dir, document.title],
      [(board.closest('[lang]') ?? board.getRootNode().host).lang, getComputedStyle(board).direction],
    ]);
    assert.deepEqual(shown, [expected, expected.slice(0, 2)], query);
  }
});

test('the iframe posts its events in a browser that has no URL.canParse', async (t) => {
  const page = await open(t, host.add(LISTEN + frameOf({ origin: host.origin })), {}, (page) =>
    page.addInitScript(() => delete URL.canParse),
  );
  await page.waitForFunction(() => window.messages.some(({ type }) => type === 'topcard-start'));
});

test('topcard-height is the natural height whatever the frame, and following it starts no loop', async (t) => {
  const follow = `<script type="module">${exampleIn('docs/embedding.md', 'Events and height', 'js')}</script>`;
  const heightsFrom = async (height, script = '') => {
    const frame = frameOf({ seed: '1', origin: host.origin }).replace('height="800"', `height="${height}"`);
    const page = await open(t, host.add(`<!doctype html>${LISTEN}${script}${frame}`));
    await page.waitForFunction(() => window.messages.some(({ type }) => type === 'topcard-height'));
    await playByKeys(page.frameLocator('iframe').locator('card-ladder'), 2);
    return page.evaluate(() => [
      window.messages.flatMap(({ detail }) => detail.height ?? []),
      document.querySelector('iframe').clientHeight,
    ]);
  };
  const inPage = await open(
    t,
    server.add(plainPage('<card-ladder seed="1" style="width: 400px"></card-ladder>', HEAD)),
    {
      viewport: { width: 800, height: 1200 },
    },
  );
  const natural = Math.ceil((await inPage.locator('card-ladder').boundingBox()).height);
  for (const height of [150, 400, 1000]) {
    assert.deepEqual(await heightsFrom(height), [[natural], height]);
    assert.deepEqual(await heightsFrom(height, follow), [[natural], natural]);
  }
});

test('the game is given the height of a short frame, and of a tall one that nobody will trim', async (t) => {
  for (const [values, heights] of [
    [{}, [340, 900]],
    [{ origin: host.origin }, [340]],
  ]) {
    const page = await open(t, host.add(frameOf(values)));
    const game = page.frameLocator('iframe').locator('card-ladder');
    for (const height of heights) {
      await page.locator('iframe').evaluate((frame, height) => (frame.height = height), height);
      await waitFor(`a game ${height} px tall`, async () => (await game.boundingBox()).height === height);
    }
  }
});

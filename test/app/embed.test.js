import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSite } from '../support/app.js';
import { ENGINES, playByKeys, serve } from '../support/pages.js';

const { visit, open, server } = await openSite();
const host = await serve('docs');
const LISTEN = '<script>messages = []; onmessage = ({ data }) => messages.push(data)</script>';
const frameOf = (values, more = '') =>
  `<iframe ${more} width="400" height="800" src="${server.url}embed.html?${new URLSearchParams(values)}"></iframe>`;

test("both snippets carry the builder's game, settings, language and colours, and markup stays text", async (t) => {
  const seed = '"><script>alert(1)</script> &amp; ü';
  const page = await visit(t, 'builder.html');
  for (const [name, value] of Object.entries({ game: 'stack-pops', lang: 'ar', cards: '13', scheme: 'dark' }))
    await page.selectOption(`[name=${name}]`, value);
  for (const [name, value] of Object.entries({ seed, budget: 'par' })) await page.fill(`[name=${name}]`, value);
  for (const label of ['New deal', 'Use my own colours']) await page.getByRole('checkbox', { name: label }).click();
  const looks = (game) =>
    game.locator('[part=board]').evaluate((board) => {
      const { backgroundColor, direction } = getComputedStyle(board);
      return [
        board.getRootNode().host.round,
        backgroundColor,
        direction,
        [...board.getRootNode().querySelectorAll('button')].map((button) => button.textContent),
      ];
    });
  const expected = [
    ENGINES['stack-pops'].start({ seed, cards: 13, budget: 'par' }),
    'rgb(11, 93, 59)',
    'rtl',
    ['إعادة'],
  ];
  assert.deepEqual(await looks(page.locator('#preview stack-pops')), expected);

  const snippets = await page.locator('textarea').evaluateAll((fields) => fields.map(({ value }) => value));
  const blank = await open(t, host.add(`<!doctype html>${snippets.join('')}`), {
    viewport: { width: 375, height: 700 },
  });
  for (const frame of [blank, blank.frameLocator('iframe')])
    assert.deepEqual(await looks(frame.locator('stack-pops')), expected);
  assert.equal(
    await blank
      .frameLocator('iframe')
      .locator('html')
      .evaluate((html) => html.scrollHeight <= innerHeight),
    true,
  );
  assert.equal(await blank.locator('script').count(), 2);
});

test('the builder offers no snippet for settings that cannot be used, and says why', async (t) => {
  const page = await visit(t, 'builder.html');
  await page.fill('[name=deal]', '4 | 9');
  await page.getByText('It cannot be won.').first().waitFor();
  assert.equal(await page.inputValue('#frame-snippet'), '');
  await page.fill('[name=deal]', '');
  await page.fill('[name=origin]', '*');
  assert.match(await page.textContent('#problem'), /^The origin setting “\*” cannot be used/);
});

test('the iframe posts its events and height to the origin named, and to no other', async (t) => {
  const settings = { game: 'stack-pops', deal: '2 1' };
  const heardWith = async (values) => {
    const page = await open(t, host.add(LISTEN + frameOf(values)));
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

test('the iframe refuses a bad game, origin or colour by name', async (t) => {
  const page = await visit(t, 'embed.html');
  for (const [name, value] of [
    ['game', '<b>chess'],
    ['origin', '*'],
    ['origin', 'null'],
    ['board', 'url(x.png)'],
    ['accent', 'bleu'],
    ['scheme', 'dim'],
  ]) {
    await page.goto(`${server.url}embed.html?${new URLSearchParams({ [name]: value })}`);
    assert.ok((await page.textContent('main')).startsWith(`The ${name} setting “${value}” cannot be used. Use `));
  }
});

test('the iframe plays in a sandbox, and shows only the game', async (t) => {
  const page = await open(t, host.add(frameOf({ seed: '1', board: 'fed' }, 'sandbox="allow-scripts"')));
  const frame = page.frameLocator('iframe');
  assert.match((await playByKeys(frame.locator('card-ladder'))).at(-1), /You won/);
  assert.deepEqual(
    [await frame.locator('body').evaluate((body) => body.querySelectorAll('*').length), page.problems],
    [2, []],
  );
});

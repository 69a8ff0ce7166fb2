import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOTH, openBrowser, plainPage, playByKeys, read, serve, TAGS, violationsOn } from '../../support/pages.js';

const open = await openBrowser();
const server = await serve('dist');

const VARIANTS = [
  'piles="2" level="3" note="Look ahead."',
  'rows="any"',
  'view="solution"',
  'controls="undo hint new-deal restart"',
]
  .map((setting) => `<stack-pops seed="1" ${setting}></stack-pops>`)
  .join('');

/** Both games in each state, side by side: fresh, lifted or warned, refused, won, lost, in review, with a bad setting, and in Try it. */
async function openStates(t, options, className = '') {
  const pair = (state) =>
    `<card-ladder id="ladder-${state}" deal="A 3 | 4 | 2 | 3"></card-ladder><stack-pops id="pops-${state}" deal="1 3 2"></stack-pops>`;
  const style = `<style>html { color-scheme: light dark } ${read('src/themes.css')}</style><script src="/topcard.js"></script>`;
  const body = ['fresh', 'warned', 'refused', 'won', 'lost', 'review', 'error', 'trying'].map(pair).join('');
  const page = await open(
    t,
    server.add(plainPage(`<div class="${className}">${BOTH}${VARIANTS}${body}</div>`, style)),
    {
      reducedMotion: 'reduce',
      ...options,
    },
  );
  const activate = async (id, name, ...indexes) => {
    for (const index of indexes) await page.locator(`#${id} [part~=${name}]`).nth(index).dispatchEvent('click');
  };
  await activate('ladder-warned', 'column', 0);
  await activate('pops-warned', 'push', 0);
  await activate('ladder-refused', 'column', 0, 3);
  await activate('pops-refused', 'pile', 0);
  await page.locator('#pops-fresh [data-button=help]').click();
  await page.locator('#ladder-fresh [data-button=help]').dispatchEvent('click');
  for (const game of ['ladder', 'pops']) {
    await playByKeys(page.locator(`#${game}-won`));
    for (const state of ['lost', 'review']) {
      await page.locator(`#${game}-${state}`).evaluate((element, game) => {
        while (element.round.status === 'playing') {
          if (game === 'pops') element.play('push');
          else for (let move = 0; move < 25; move++) element.play({ from: move % 5, to: Math.floor(move / 5) });
        }
      }, game);
    }
    await page.locator(`#${game}-trying [data-button=help]`).dispatchEvent('click');
    await activate(`${game}-trying`, 'try-it', 0);
    await activate(`${game}-review`, 'review', 0);
    await page.locator(`#${game}-error`).evaluate((element) => (element.budget = 'lots'));
  }
  assert.equal(await page.locator('.lifted, .warning:not(.tag), .error, p.won, p.lost, .stepper, .coach').count(), 15);
  return page;
}

for (const colorScheme of ['light', 'dark']) {
  for (const width of [320, 900]) {
    test(`axe finds nothing in any state, ${colorScheme}, at ${width} px`, async (t) => {
      assert.deepEqual(await violationsOn(await openStates(t, { colorScheme, viewport: { width, height: 800 } })), []);
    });
  }
}

for (const [, theme] of read('src/themes.css').matchAll(/^\.(\S+)/gm)) {
  test(`axe finds nothing in ${theme}, on a light or a dark page`, async (t) => {
    const page = await openStates(t, {}, theme);
    assert.deepEqual(await violationsOn(page), []);
    await page.emulateMedia({ colorScheme: 'dark' });
    assert.deepEqual(await violationsOn(page), []);
  });
}

test('in forced colours the cursor, the lifted card and the columns that take it keep an outline and a word', async (t) => {
  const page = await open(t, server.add(plainPage(BOTH)), { forcedColors: 'active' });
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const outline = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => getComputedStyle(element).outline);
  assert.match(await outline('[part=column]:focus'), /solid 3px/);
  assert.match(await outline('.lifted .top'), /solid 3px/);
  assert.match(await outline('.takes .top'), /dashed 3px/);
  assert.deepEqual(await page.locator('card-ladder .tag').allTextContents(), ['▲ lifted', '✓ takes it']);
});

test('with reduced motion nothing moves, whatever the page sets', async (t) => {
  const page = await open(t, server.add(plainPage(`<div style="--topcard-motion: 60s">${BOTH}</div>`)), {
    reducedMotion: 'reduce',
  });
  for (const tag of TAGS) {
    await playByKeys(page.locator(tag));
    assert.equal(await page.locator(tag).evaluate((game) => game.shadowRoot.getAnimations().length), 0);
  }
});

test("the browser's accessibility tree holds every card and place, and no suit", async (t) => {
  const page = await open(t, server.add(plainPage('<stack-pops deal="4 3 1 2"></stack-pops>')));
  await playByKeys(page.locator('stack-pops'), 2);
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  const names = nodes
    .filter(({ ignored, role }) => !ignored && /button|image/.test(role.value))
    .map(({ name }) => name.value);
  assert.deepEqual(names.sort(), [
    'Pop 3. Pile: 3, on top. Pile: 4, underneath.',
    'Push 1',
    'Restart',
    'Row: 2',
    'Run: 1, empty, wanted now',
    'Run: 2, empty',
    'Run: 3, empty',
    'Run: 4, empty',
    'Send 1',
  ]);
});

test('a solution lists its moves in print and not on the screen', async (t) => {
  const page = await open(t, server.add(plainPage('<stack-pops deal="2 1 3" view="solution"></stack-pops>')));
  const moves = () => page.locator('[part=solution] ol > li:visible').allTextContents();
  await page.locator('[part=board]').waitFor();
  assert.deepEqual(await moves(), []);
  await page.emulateMedia({ media: 'print' });
  assert.deepEqual(await moves(), ['Push 2', 'Send 1', 'Pop 2', 'Send 3']);
});

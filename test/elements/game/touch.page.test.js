import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openBrowser, plainPage, roundOf, saidBy, serve, TAGS } from '../../support/pages.js';

const open = await openBrowser();
const server = await serve('dist');

const stillness = (game) =>
  new Promise(requestAnimationFrame).then(() =>
    Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished)),
  );

async function openPhone(t, markup = '<card-ladder deal="5 3 | 4 | 2 | 6"></card-ladder>') {
  const url = server.add(plainPage(`${markup}<div style="height: 3000px"></div>`));
  const page = await open(t, url, { hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } });
  const session = await page.context().newCDPSession(page);
  const game = page.locator(TAGS.join());
  const middleOf = async (selector, index = 0) => {
    const { x, y, width, height } = await game.locator(selector).nth(index).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const touch = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  const slide = async (from, to) => {
    await touch('touchStart', from);
    for (let step = 1; step <= 8; step++) {
      await touch('touchMove', { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 });
    }
  };
  const state = async () => [
    (await roundOf(game)).moves.length,
    await game.locator('.lifted').count(),
    await saidBy(game),
  ];
  return { page, game, middleOf, touch, slide, state };
}

test('a tap lifts and another places', async (t) => {
  const { game, state } = await openPhone(t);
  await game.locator('.top').first().tap();
  await game.locator('[part=column]').nth(2).tap();
  assert.deepEqual(await state(), [1, 0, '3 on 2. Column 1 shows 5. 7 moves left.']);
});

test('a sideways drag from a top card plays it, and the next tap is a tap', async (t) => {
  const { game, middleOf, touch, slide, state } = await openPhone(t);
  await slide(await middleOf('.top'), await middleOf('.top', 2));
  await touch('touchEnd');
  assert.deepEqual(await state(), [1, 0, '3 on 2. Column 1 shows 5. 7 moves left.']);
  await game.locator('.top').first().tap();
  assert.equal((await state())[1], 1);
});

for (const [name, interrupt] of [
  ['is cancelled', ({ touch }) => touch('touchCancel')],
  [
    'meets a second finger',
    ({ touch }, at) => touch('touchStart', at, { x: 20, y: 650 }).then(() => touch('touchEnd')),
  ],
]) {
  test(`a drag that ${name} puts the card back and costs nothing`, async (t) => {
    const phone = await openPhone(t);
    const target = await phone.middleOf('.top', 2);
    await phone.slide(await phone.middleOf('.top'), target);
    await phone.game.locator('.lifted').waitFor();
    await interrupt(phone, target);
    assert.deepEqual(await phone.state(), [0, 0, '3 put back.']);
  });
}

for (const [tag, deal, selector] of [
  ['card-ladder', '5 3 | 4 | 2 | 6', '[data-place="4"]'],
  ['stack-pops', '3 1 2', '[part~=run]'],
]) {
  test(`a swipe up from <${tag}>, off the cards that drag, scrolls the page and plays nothing`, async (t) => {
    const { page, middleOf, touch, slide, state } = await openPhone(t, `<${tag} deal="${deal}"></${tag}>`);
    const from = await middleOf(selector);
    await slide(from, { x: from.x + 5, y: from.y - 150 });
    await touch('touchEnd');
    await page.waitForFunction(() => scrollY > 50);
    assert.deepEqual(await state(), [0, 0, '']);
  });
}

test('a top card drags to a taller neighbour, more down than sideways', async (t) => {
  const { page, middleOf, touch, slide, state } = await openPhone(
    t,
    '<card-ladder deal="3 | 8 7 6 5 4"></card-ladder>',
  );
  await slide(await middleOf('.top'), await middleOf('.top', 1));
  await touch('touchEnd');
  assert.deepEqual([(await state())[0], await page.evaluate(() => scrollY)], [1, 0]);
});

for (const piles of [1, 2]) {
  test(`with ${piles} pile(s), a finger drags no card of Stack Pops, and a swipe from one scrolls the page`, async (t) => {
    const { page, game, middleOf, touch, slide, state } = await openPhone(
      t,
      `<stack-pops piles="${piles}" deal="4 2 1 3"></stack-pops>`,
    );
    await game.evaluate((game) => game.play('push'));
    await game.evaluate(stillness);
    await page.evaluate(() => document.addEventListener('touchstart', () => (window.heard = (window.heard ?? 0) + 1)));
    const before = await state();
    for (const [from, to] of [
      ['[part=pile]', '[part~=run]'],
      ['[part=front]', '[part~=push]'],
    ]) {
      const [start, end] = [await middleOf(from), await middleOf(to)];
      await slide(start, { ...end, y: start.y });
      await touch('touchMove', end);
      assert.deepEqual(await state(), before);
      await touch('touchEnd');
    }
    for (const card of ['[part=front]', '[part=pile]']) {
      await page.evaluate(() => scrollTo(0, 0));
      const from = await middleOf(card);
      await slide(from, { x: from.x + 5, y: from.y - 90 });
      await page.waitForFunction(() => scrollY > 30);
      // A finger that stops before it lifts leaves no fling behind.
      await sleep(200);
      await touch('touchEnd');
    }
    assert.deepEqual([await state(), await page.evaluate(() => window.heard)], [before, 4]);
  });
}

test('a slide show round the game hears nothing of a drag, and all of a swipe beside the cards', async (t) => {
  const { page, middleOf, touch, slide, state } = await openPhone(t);
  await page.evaluate(() => {
    window.heard = new Set();
    for (const type of ['pointerdown', 'pointermove', 'touchstart', 'touchmove'])
      document.addEventListener(type, () => window.heard.add(type));
  });
  await slide(await middleOf('.top'), await middleOf('.top', 2));
  await touch('touchEnd');
  assert.deepEqual([(await state())[0], await page.evaluate(() => window.heard.size)], [1, 0]);
  await slide(await middleOf('.spot'), await middleOf('.spot', 3));
  assert.equal(await page.evaluate(() => window.heard.size), 4);
});

test('under a finger there is no cursor and no key glyph, and a key brings both', async (t) => {
  const { page, game } = await openPhone(t, '<stack-pops deal="2 1 3"></stack-pops>');
  const shown = () =>
    game
      .locator('[part=front]')
      .evaluate((front) => [
        getComputedStyle(front).outlineStyle,
        getComputedStyle(front.querySelector('.action'), '::before').content.includes('↵'),
      ]);
  await game.locator('[part~=push]').tap();
  assert.deepEqual(await shown(), ['none', false]);
  await page.keyboard.press('l');
  assert.deepEqual(await shown(), ['solid', true]);
});

test('a game that is given the focus shows its cursor after a key, and not after a tap', async (t) => {
  const { page } = await openPhone(
    t,
    `<button onclick="this.nextSibling.focus()">Start</button><topcard-lesson>
      <stack-pops deal="2 1 3"></stack-pops><stack-pops deal="1 3 2"></stack-pops><stack-pops deal="3 1 2"></stack-pops>
    </topcard-lesson>`,
  );
  const gameAt = (index) => page.locator('stack-pops').nth(index);
  const cursorIn = (index) =>
    gameAt(index).evaluate((game) => getComputedStyle(game.shadowRoot.activeElement).outlineStyle);
  await page.getByRole('button', { name: 'Start' }).tap();
  assert.equal(await cursorIn(0), 'none');
  await gameAt(0).getByText('Menu').tap();
  await gameAt(0).getByRole('button', { name: 'Next game' }).tap();
  assert.equal(await cursorIn(1), 'none');
  await gameAt(1).locator('[data-button=menu]').press('Enter');
  await gameAt(1).getByRole('button', { name: 'Next game' }).press('Enter');
  assert.equal(await cursorIn(2), 'solid');
});

test('a fast double tap is two moves and no zoom', async (t) => {
  const { page, game, middleOf } = await openPhone(t, '<stack-pops deal="1 2 3"></stack-pops>');
  const { x, y } = await middleOf('[part=front]');
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x, y);
  await sleep(500);
  assert.deepEqual([(await roundOf(game)).run, await page.evaluate(() => visualViewport.scale)], [[1, 2], 1]);
  assert.equal(
    await game.locator('.game').evaluate((element) => getComputedStyle(element).touchAction),
    'manipulation',
  );
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, chooseSize, gameOn, openSite } from '../../support/app.js';
import { advance, at } from '../../support/daily.js';
import { keysFor } from '../../support/keys.js';
import { ENGINES, roundOf } from '../../support/pages.js';

const { visit, server } = await openSite();
const PHONE = { width: 320, height: 568 };
const WINDOWS = [
  PHONE,
  { width: 390, height: 664 },
  { width: 1366, height: 650 },
  { width: 844, height: 390 },
  { width: 640, height: 360 },
];

async function assertInView(locator, message) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = locator.page().viewportSize();
  assert.ok(
    x >= 0 && y > -1 && x + width <= screen.width && y + height < screen.height + 1,
    `${message}: ${width} × ${height} at ${x}, ${y}`,
  );
}

test('the whole game, the switch and the header are on the first screen, and the game takes most of its height', async (t) => {
  const page = await visit(t, '');
  // The translated pages also carry the offer of English.
  for (const path of [
    'card-ladder.html',
    'card-ladder.html?cards=20&seed=1',
    'de/stack-pops.html?piles=2',
    'ar/stack-pops.html',
  ]) {
    await page.goto(server.url + path);
    for (const size of WINDOWS) {
      await page.setViewportSize(size);
      const where = `${path} at ${size.width}`;
      const board = gameOn(page).locator('[part~=board]');
      for (const part of [gameOn(page), board, page.locator('.options-mode'), page.locator('#languages summary')])
        await assertInView(part, where);
      assert.ok((await gameOn(page).boundingBox()).height > 0.68 * size.height, where);
      assert.ok((await page.locator('.site-bar').boundingBox()).height <= 56, where);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), size.width, where);
    }
  }
});

test('after each choice the game is in view, and the keys play it', async (t) => {
  const page = await visit(t, 'card-ladder.html', { viewport: PHONE }, at('2027-03-10T12:00'));
  const game = gameOn(page);
  for (const act of [
    () => choose(page, 'Free play'),
    () => choose(page, 'Free play'),
    () => choose(page, '6'),
    () => chooseSize(page, 12),
    () => choose(page, 'Practice'),
    () => choose(page, 'Today'),
  ]) {
    await page.locator('.side').evaluate((side) => side.scrollIntoView());
    await act();
    await assertInView(game, String(act));
    const round = await roundOf(game);
    for (const key of keysFor(ENGINES[round.game].solve(round)[0])) await page.keyboard.press(key);
    assert.equal((await roundOf(game)).moves.length, round.moves.length + 1, String(act));
  }
});

test('each control that Tab reaches is in view, on a phone either way up', async (t) => {
  const page = await visit(t, 'stack-pops.html?piles=2');
  for (const size of [PHONE, WINDOWS.at(-1)]) {
    await page.setViewportSize(size);
    await page.locator('.options-mode button').first().focus();
    while (!(await page.locator('.to-rules:focus').count())) {
      await page.keyboard.press('Tab');
      await assertInView(page.locator(':focus'), await page.locator(':focus').textContent());
    }
  }
});

test('a double tap on a choice under the game does not play on the board that scrolls into its place', async (t) => {
  const page = await visit(t, 'stack-pops.html?seed=1&cards=9', { viewport: PHONE, hasTouch: true });
  const push = await gameOn(page).locator('[part~=push]').boundingBox();
  const y = push.y + push.height / 2;
  await page.locator('.more summary').tap();
  const size = page.locator('.more').getByRole('button', { name: '9', exact: true });
  await size.evaluate((button, y) => scrollBy(0, button.getBoundingClientRect().top + 22 - y), y);
  const x = (await size.boundingBox()).x + 22;
  const moves = async () => (await roundOf(gameOn(page))).moves.length;

  // The taps carry their own times, so that a slow machine cannot stretch the pause between them.
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + 0.05 * index });
  }
  await page.waitForTimeout(700);
  assert.deepEqual([await page.evaluate(() => scrollY), await moves()], [0, 0]);
  await page.touchscreen.tap(x, y);
  assert.equal(await moves(), 1);
});

test('a notice neither moves the board nor covers it', async (t) => {
  const page = await visit(t, 'stack-pops.html', { viewport: PHONE });
  const box = await gameOn(page).boundingBox();
  await page.evaluate(() => void (Storage.prototype.setItem = () => JSON.parse('full')));
  await advance(gameOn(page), 1);
  const notice = await page.locator('#notices div').boundingBox();
  assert.deepEqual([await gameOn(page).boundingBox(), notice.y + notice.height <= box.y], [box, true]);
  await page.locator('#notices button').click();
  assert.equal(await page.locator('#notices div').count(), 0);
});

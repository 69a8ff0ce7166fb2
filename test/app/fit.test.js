import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSite } from '../support/app.js';
import { advance } from '../support/daily.js';

const { visit, server } = await openSite();
const firstGame = (page) => page.locator('card-ladder,stack-pops').first();

async function assertInView(page, message, leastHeight = 320) {
  const { x, y, width, height } = await firstGame(page).locator('.game').boundingBox();
  const screen = page.viewportSize();
  assert.ok(
    x >= 0 && y > -1 && x + width <= screen.width && y + height < screen.height + 1,
    `${message}: ${y} + ${height}`,
  );
  assert.ok(height >= leastHeight, message);
}

test('each page’s game is whole on the first screen of a phone and of a laptop', async (t) => {
  const page = await visit(t, '');
  for (const path of ['', 'card-ladder.html', 'card-ladder.html?cards=20&seed=1', 'stack-pops.html?piles=2']) {
    await page.goto(server.url + path);
    for (const [width, height] of [
      [320, 568],
      [360, 640],
      [390, 664],
      [1366, 650],
    ]) {
      await page.setViewportSize({ width, height });
      await assertInView(page, `${path} at ${width}`, 440);
    }
  }
});

test('choosing a deal shows that deal', async (t) => {
  const page = await visit(t, 'card-ladder.html', { viewport: { width: 320, height: 568 } });
  for (const choose of [
    () => page.getByRole('button', { name: 'Free play' }).click(),
    () => page.locator('select[name=cards]').selectOption('20'),
    () => page.getByRole('button', { name: 'Today’s deal' }).click(),
  ]) {
    await page.locator('form').evaluate((form) => form.scrollIntoView());
    await choose();
    await assertInView(page, String(choose));
  }
});

test('a notice neither moves the board nor covers it', async (t) => {
  const page = await visit(t, 'stack-pops.html', { viewport: { width: 320, height: 568 } });
  const box = await firstGame(page).boundingBox();
  await page.evaluate(() => void (Storage.prototype.setItem = () => JSON.parse('full')));
  await advance(firstGame(page), 1);
  const notice = await page.locator('#notices div').boundingBox();
  assert.deepEqual([await firstGame(page).boundingBox(), notice.y + notice.height <= box.y], [box, true]);
  await page.locator('#notices button').click();
  assert.equal(await page.locator('#notices div').count(), 0);
});

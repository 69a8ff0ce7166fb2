import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, comeBackAt } from '../../support/daily.js';
import { roundOf, violationsOn } from '../../support/pages.js';
import { openDaily } from './support/open.js';

const WEEKLY = '<card-ladder level="weekly"></card-ladder>';
const TILE = 'view="tile" href="games.html" name="The Daily Ladder" style="width:300px"';
const textOf = (game) => game.locator('[part^=tile-]:not([part=tile-picture])').allTextContents();

test('a tile is one link of 300×250, which stores nothing and opens by key', async (t) => {
  const { page, daily, game } = await openDaily(t, TILE, WEEKLY);
  const link = page.getByRole('link', { name: 'The Daily Ladder Level 3 of 7 Play', exact: true });
  await link.waitFor();
  const { width, height } = await daily.boundingBox();
  assert.deepEqual([width, height, await page.getByRole('button').count()], [300, 250, 0]);
  assert.equal(await game.locator('[part~=card]').count(), (await roundOf(game)).columns.flat().length);
  await advance(game, 1);
  assert.deepEqual(await page.evaluate(() => [localStorage.length, sessionStorage.length]), [0, 0]);
  assert.deepEqual(await violationsOn(page), []);
  await page.route('**/games.html', (route) => route.fulfill({ body: 'Games' }));
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.waitForURL('**/games.html');
});

test('a tile follows another tab, and midnight', async (t) => {
  const { page, game } = await openDaily(t, TILE, WEEKLY);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator('topcard-daily').evaluate((daily) => daily.removeAttribute('view'));
  const says = (text) => game.locator('[part=tile-action]', { hasText: text }).waitFor();
  await advance(other.locator('card-ladder'), 1);
  await says('Continue');
  await comeBackAt(page, '2027-03-11T00:01Z');
  assert.deepEqual(await textOf(game), ['The Daily Ladder', 'Level 3 of 7', 'Continue']);
  await advance(other.locator('card-ladder'));
  await says('Play');
  assert.deepEqual(await textOf(game), ['The Daily Ladder', 'Level 4 of 7', 'Play', 'Streak 1']);
  await other.locator('button[part~=today]').click();
  await advance(other.locator('card-ladder'));
  await says('Solved');
});

test('a tile needs a web address', async (t) => {
  const { daily } = await openDaily(t, 'view="tile"');
  for (const href of [null, 'javascript:void 0', 'our games']) {
    const error = await daily.evaluate(
      (daily, href) => ((daily.href = href), [daily.error.setting, daily.error.code]),
      href,
    );
    assert.deepEqual(error, ['href', 'bad-link']);
  }
});

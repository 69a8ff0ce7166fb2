import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fillStorage, storageOf } from '../../support/app.js';
import { advance, captionOf, hear, heardOn, press, statsOn } from '../../support/daily.js';
import { ENGINES, read, roundOf, saidBy } from '../../support/pages.js';
import { openDaily } from './support/open.js';

test('the calendar opens a past day by keys, back to `since`, and that mends no streak', async (t) => {
  const { page, game } = await openDaily(t, 'since="2027-03-02"');
  await advance(game);
  await press(game, 'past-days');
  assert.equal(await game.getByRole('toolbar', { name: 'Past days' }).getByRole('button').count(), 9);
  for (const key of ['ArrowRight', 'ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'Enter'])
    await page.keyboard.press(key);
  assert.deepEqual(
    [await captionOf(game), await saidBy(game)].map((text) => /9 Mar/.test(text)),
    [true, true],
  );
  await advance(game);
  assert.equal(await statsOn(page), '2 2 2 1 1');
});

test('a past day whose chosen deal cannot be won is dealt as usual, and the page is told once', async (t) => {
  const prepare = (page) => hear(page, 'topcard-error');
  const deals = 'deals="2027-03-09: 4 | 9; 2027-03-08: 4 | 5"';
  const { page, daily, game } = await openDaily(t, deals, '<card-ladder></card-ladder>', { prepare });
  await advance(game);
  await press(game, 'past-days');
  for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
  assert.deepEqual(await roundOf(game), ENGINES['card-ladder'].start({ seed: '2027-03-09' }));
  assert.deepEqual(await daily.evaluate(({ shownDay, error }) => [shownDay, error]), ['2027-03-09', null]);
  await press(game, 'past-days');
  for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
  assert.deepEqual(
    (await heardOn(page)).map(({ error }) => error.name),
    ['SettingsError'],
  );
  assert.equal((await roundOf(game)).deal, '4 | 5 | - | - | -');
});

test('the streak survives a change of settings, and with a `storage-key` the day’s play does too', async (t) => {
  for (const [key, stats, status] of [
    ['storage-key="Pops"', '1 1 1 1 1', 'won'],
    ['', '1 1 1 1 1', 'playing'],
  ]) {
    const { page, game } = await openDaily(t, key);
    await advance(game);
    await game.evaluate((game) => (game.cards = ' 7'));
    assert.equal(await statsOn(page), '1 1 1 1 1');
    await game.evaluate((game) => (game.cards = 9));
    assert.deepEqual([await statsOn(page), (await roundOf(game)).status], [stats, status]);
  }
});

test('a move on a board that another tab has left behind gives way, even before this tab is told', async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  const { page, game } = await openDaily(t, '', undefined, { prepare });
  await advance(game, 1);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await advance(other.locator('stack-pops'));
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('history')), null, {
    polling: 50,
  });
  await advance(game, 1);
  assert.deepEqual([(await roundOf(game)).status, await statsOn(page)], ['won', '1 1 1 1 1']);
});

test('with storage refusing it plays, says so once in place, and saves when it can again', async (t) => {
  const { page, game } = await openDaily(t);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => JSON.parse('full');
  });
  const board = await game.locator('[part=board]').boundingBox();
  await advance(game, 1);
  assert.match(await game.locator('[part=message]').textContent(), /not saving/);
  assert.deepEqual(await game.locator('[part=board]').boundingBox(), board);
  await advance(game, 1);
  assert.doesNotMatch(await saidBy(game), /not saving/);
  await advance(game);
  assert.deepEqual([await statsOn(page), await storageOf(page)], ['1 1 1 1 1', {}]);
  await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await page.reload();
  assert.deepEqual([await statsOn(page), (await roundOf(game)).status], ['1 1 1 1 1', 'won']);
});

test('what version 1 of the daily stored opens whole', async (t) => {
  const { page, game } = await openDaily(t);
  await fillStorage(page, JSON.parse(read('test/storage/fixtures/daily-v1.json')));
  assert.deepEqual(
    [await statsOn(page), await captionOf(game), (await roundOf(game)).moves.length],
    ['1 1 1 1 1', '10 Mar · Try 2 of 3', 2],
  );
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, gameOn, openSite } from '../../support/app.js';
import { advance, press } from '../../support/daily.js';
import { roundOf } from '../../support/pages.js';

const { visit, server } = await openSite();

test('unfinished rounds of one seed each say their size, grade, variant and budget, and open as they were left', async (t) => {
  const page = await visit(t, 'stack-pops.html');
  const left = new Map();
  for (const [query, kind] of [
    ['cards=5', '5 cards, One pile'],
    ['cards=9', '9 cards, One pile'],
    ['cards=9&budget=none', '9 cards, One pile, No limit on moves'],
    ['piles=2&difficulty=hard', '9 cards, Hard, Two piles'],
    ['rows=any', '7 cards, May jam'],
  ]) {
    await page.goto(`${server.url}stack-pops.html?seed=abc&${query}`);
    await gameOn(page).evaluate((game) => game.play('send'));
    left.set(`Deal abc, at move 1 ${kind}`, await roundOf(gameOn(page)));
  }
  await choose(page, 'Today');
  await page.getByText('Unfinished rounds (5)').click();
  for (const [name, round] of left) {
    await page.getByRole('link', { name, exact: true }).press('Enter');
    assert.deepEqual(await roundOf(gameOn(page)), round, name);
  }
});

test('New deal says that the round is kept, and it is, even while storage is full', async (t) => {
  const page = await visit(t, 'card-ladder.html?seed=1');
  await page.evaluate(() => void (Storage.prototype.setItem = () => JSON.parse('full')));
  const game = gameOn(page);
  await advance(game, 2);
  const round = await roundOf(game);
  await press(game, 'new-deal');
  await game.getByText('Deal again? This round stays in Unfinished rounds.').first().waitFor();
  assert.equal(await game.getByText(/discard/i).count(), 0);
  await press(game, 'yes');
  await page.getByText('Unfinished rounds (1)').click();
  await page.getByRole('link', { name: 'Deal 1, at move 2 10 cards, Medium' }).click();
  assert.deepEqual(await roundOf(game), round);
});

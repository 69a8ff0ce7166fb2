import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fillStorage, gameOn, openSite, tabAt, WEEK_OF_HISTORY } from '../../support/app.js';
import { advance, at, comeBackAt, press, untilRound } from '../../support/daily.js';
import { ENGINES, roundOf } from '../../support/pages.js';

const { visit, server } = await openSite();
const NOON = at('2027-03-10T12:00');
const tile = (page, title) => page.locator(`topcard-daily[name="${title}"]`);
const cardsOn = (where) =>
  where
    .locator('[part~=card]')
    .evaluateAll((cards) => cards.map(({ textContent }) => /10|1[1-3]|\w/.exec(textContent)[0]));
const untilSays = (page, title, text) => tile(page, title).getByText(text, { exact: true }).first().waitFor();

test('each tile shows the cards of today’s deal, and opens that deal', async (t) => {
  const page = await visit(t, 'index.html', {}, NOON);
  assert.equal(await page.locator('#date').textContent(), 'Wednesday 10 March');
  for (const [title, tag, settings] of [
    ['Card Ladder', 'card-ladder', { level: 3 }],
    ['Stack Pops', 'stack-pops', {}],
    ['Two Piles', 'stack-pops', { piles: 2, level: 3 }],
  ]) {
    const round = ENGINES[tag].start({ seed: '2027-03-10', ...settings });
    await untilSays(page, title, 'Play');
    assert.deepEqual(await roundOf(gameOn(tile(page, title))), round);
    const cards = await cardsOn(tile(page, title));
    assert.equal(cards.length, round.deal.match(/\w+/g).length);
    await tile(page, title).getByRole('link').click();
    await page.waitForURL(/seed=daily/);
    assert.deepEqual(await roundOf(gameOn(page)), round);
    assert.deepEqual(await cardsOn(page), cards);
    await page.goBack();
  }
});

test('the tiles follow play in another tab, and show each puzzle’s own streak', async (t) => {
  const home = await visit(t, '', {}, NOON);
  await fillStorage(home, WEEK_OF_HISTORY);
  await untilSays(home, 'Card Ladder', 'Streak 6');
  const tab = await tabAt(home, `${server.url}card-ladder.html`);
  await advance(gameOn(tab), 1);
  await untilSays(home, 'Card Ladder', 'Continue');
  await advance(gameOn(tab));
  await untilSays(home, 'Card Ladder', 'Solved');
  await untilSays(home, 'Card Ladder', 'Streak 7');

  await tab.goto(`${server.url}stack-pops.html?piles=2`);
  await press(gameOn(tab), 'give-up', 'yes');
  await untilSays(home, 'Two Piles', 'Not solved');
  await untilSays(home, 'Stack Pops', 'Play');
  assert.equal(await home.locator('[part~=tile-streak]').count(), 1);
});

test('Continue shows and opens the size and grade that the player took up', async (t) => {
  const page = await visit(t, 'card-ladder.html?cards=14&difficulty=hard', {}, NOON);
  await advance(gameOn(page), 2);
  const round = await roundOf(gameOn(page));
  await page.goto(server.url);
  await untilSays(page, 'Card Ladder', 'Continue');
  assert.equal((await roundOf(gameOn(tile(page, 'Card Ladder')))).deal, round.deal);
  await tile(page, 'Card Ladder').getByRole('link').click();
  await page.waitForURL(/seed=daily/);
  assert.deepEqual(await roundOf(gameOn(page)), round);
});

test('next morning a tile keeps its streak and leads to the round that was left', async (t) => {
  const page = await visit(t, 'card-ladder.html', {}, at('2027-03-10T23:50'));
  await fillStorage(page, WEEK_OF_HISTORY);
  await advance(gameOn(page), 2);
  await page.goto(server.url);
  await comeBackAt(page, '2027-03-11T08:00');
  await page.getByText('Thursday 11 March').waitFor();
  await untilSays(page, 'Card Ladder', 'Streak 6');
  await page.getByRole('link', { name: /Card Ladder.*Continue/ }).click();
  await page.waitForURL(/seed=daily/);
  await untilRound(gameOn(page), { seed: '2027-03-10', moves: 2 });
  await advance(gameOn(page));
  await page.getByText('7-day streak').waitFor();
});

test('on a hard day the tile names the level, and a phone’s first screen offers a newcomer level 1', async (t) => {
  const page = await visit(t, '', { viewport: { width: 390, height: 664 } }, at('2027-03-14T12:00'));
  await untilSays(page, 'Two Piles', 'Level 7 of 7');
  await tile(page, 'Two Piles').getByRole('link').click();
  await page.waitForURL(/seed=daily/);
  await gameOn(page).locator('[part~=easier]').click();
  await untilRound(gameOn(page), { level: 1, piles: 2 });
  await page.waitForURL(/seed=2027-03-08/);
});

test('a menu of the header closes on Escape, and on a press elsewhere', async (t) => {
  const page = await visit(t, '', { viewport: { width: 320, height: 568 } });
  const [menu, results] = [page.locator('summary[aria-label=Menu]'), page.getByRole('link', { name: 'Results' })];
  for (const close of [() => results.press('Escape'), () => page.mouse.click(5, 100)]) {
    await menu.click();
    assert.equal(await results.count(), 1);
    await close();
    assert.equal(await results.count(), 0);
  }
});

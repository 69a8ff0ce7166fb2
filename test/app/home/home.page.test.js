import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fillStorage, gameOn, openSite, tabAt, WEEK_OF_HISTORY } from '../../support/app.js';
import { advance, at, comeBackAt, press, untilRound } from '../../support/daily.js';
import { ENGINES, roundOf } from '../../support/pages.js';

const { visit, server } = await openSite();
const NOON = at('2027-03-10T12:00');
const tile = (page, title) => page.locator('.tile').filter({ has: page.getByRole('heading', { name: title }) });
const ranksOn = async (page, title) => (await tile(page, title).locator('text').allTextContents()).join(' ');
const ranksOf = ({ deal }) => deal.match(/\w+/g).join(' ');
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
    assert.equal(await ranksOn(page, title), ranksOf(round));
    const redCards = await tile(page, title).locator('.red').count();
    await untilSays(page, title, 'Play');
    await tile(page, title).getByRole('link').first().click();
    assert.deepEqual(await roundOf(gameOn(page)), round);
    assert.equal(await page.locator('[part~=hearts], [part~=diamonds]').count(), redCards);
    await page.goBack();
  }
});

test('the tiles follow play in another tab, and show each puzzle’s own streak', async (t) => {
  const home = await visit(t, '', {}, NOON);
  await fillStorage(home, WEEK_OF_HISTORY);
  await untilSays(home, 'Card Ladder', '6 days');
  const tab = await tabAt(home, `${server.url}card-ladder.html`);
  await advance(gameOn(tab), 1);
  await untilSays(home, 'Card Ladder', 'Continue');
  await advance(gameOn(tab));
  await untilSays(home, 'Card Ladder', 'Solved');
  await untilSays(home, 'Card Ladder', '7 days');

  await tab.goto(`${server.url}stack-pops.html?piles=2`);
  await press(gameOn(tab), 'give-up', 'yes');
  await untilSays(home, 'Two Piles', 'Not solved');
  await untilSays(home, 'Stack Pops', 'Play');
  assert.equal(await home.locator('.streak').count(), 1);
});

test('Continue shows and opens the size and grade that the player took up', async (t) => {
  const page = await visit(t, 'card-ladder.html?cards=14&difficulty=hard', {}, NOON);
  await advance(gameOn(page), 2);
  const round = await roundOf(gameOn(page));
  await page.goto(server.url);
  await untilSays(page, 'Card Ladder', 'Continue');
  assert.equal(await ranksOn(page, 'Card Ladder'), ranksOf(round));
  await tile(page, 'Card Ladder').getByRole('link').first().click();
  assert.deepEqual(await roundOf(gameOn(page)), round);
});

test('next morning a tile offers to finish the round that was left, with its streak, or to play today’s', async (t) => {
  const page = await visit(t, 'card-ladder.html', {}, at('2027-03-10T23:50'));
  await fillStorage(page, WEEK_OF_HISTORY);
  await advance(gameOn(page), 2);
  await page.goto(server.url);
  await comeBackAt(page, '2027-03-11T08:00');
  await untilSays(page, 'Card Ladder', '6 days');
  await page.getByRole('link', { name: 'Play today’s deal' }).click();
  await untilRound(gameOn(page), { seed: '2027-03-11', moves: 0 });
  await page.goto(server.url);
  await page.getByText('Finish yesterday’s').click();
  await untilRound(gameOn(page), { seed: '2027-03-10', moves: 2 });
  await advance(gameOn(page));
  await page.getByText('7-day streak').waitFor();
});

test('on a hard day the tile and the page name the level, and offer level 1 until the first win', async (t) => {
  const page = await visit(t, '', { viewport: { width: 390, height: 664 } }, at('2027-03-14T12:00'));
  const offer = page.getByText('New here? Start at level 1');
  await untilSays(page, 'Two Piles', 'Level 7 of 7');
  assert.equal(await offer.count(), 2);
  await tile(page, 'Two Piles').getByText('Play', { exact: true }).click();
  await page.locator('.side').getByText('Level 7 of 7').waitFor();
  const { y, height } = await offer.boundingBox();
  assert.ok(y + height <= 664, 'the offer is on the first screen');
  await offer.click();
  await untilRound(gameOn(page), { level: 1, piles: 2 });
  await advance(gameOn(page));
  await page.goto(server.url);
  await offer.click();
  await untilRound(gameOn(page), { game: 'card-ladder', level: 1 });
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

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fillStorage, gameOn, openSite, tabAt, WEEK_OF_HISTORY } from '../support/app.js';
import { advance, at, comeBackAt, press, untilRound } from '../support/daily.js';
import { ENGINES, roundOf } from '../support/pages.js';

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
    ['Card Ladder', 'card-ladder', {}],
    ['Stack Pops', 'stack-pops', {}],
    ['Two Piles', 'stack-pops', { piles: 2 }],
  ]) {
    const round = ENGINES[tag].start({ seed: '2027-03-10', ...settings });
    assert.equal(await ranksOn(page, title), ranksOf(round));
    const redCards = await tile(page, title).locator('.red').count();
    await untilSays(page, title, 'Play');
    await tile(page, title).click();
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
  await tile(page, 'Card Ladder').click();
  assert.deepEqual(await roundOf(gameOn(page)), round);
});

test('after a night the tiles have the new day’s deal, whatever was left unfinished', async (t) => {
  const page = await visit(t, 'stack-pops.html', {}, NOON);
  await advance(gameOn(page), 2);
  await page.goto(`${server.url}stack-pops.html?seed=1`);
  await advance(gameOn(page), 2);
  await page.goto(server.url);
  await untilSays(page, 'Stack Pops', 'Continue');
  await comeBackAt(page, '2027-03-11T08:00');
  await untilSays(page, 'Stack Pops', 'Play');
  assert.equal(await ranksOn(page, 'Stack Pops'), ranksOf(ENGINES['stack-pops'].start({ seed: '2027-03-11' })));
  await tile(page, 'Stack Pops').click();
  await untilRound(gameOn(page), { seed: '2027-03-11', moves: 0 });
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

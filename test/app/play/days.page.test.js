// A game's page as a daily habit: past days, midnight, the week, and the way on to the next puzzle.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, dealNameOn, fillStorage, gameOn, openSite, queryOf, WEEK_OF_HISTORY } from '../../support/app.js';
import { advance, at, press, untilRound } from '../../support/daily.js';
import { ENGINES, roundOf } from '../../support/pages.js';

const { visit, server } = await openSite();
const NOON = at('2027-03-10T12:00');
const modeOn = (page) => page.locator('.options-mode [aria-pressed=true]').allTextContents();
const weekDay = (page, date) => page.locator('[part~=week]').getByRole('button', { name: ` ${date} March 2027` });

for (const [where, open] of Object.entries({
  'the game’s calendar': async (page) => {
    await press(gameOn(page), 'past-days');
    await gameOn(page)
      .getByRole('button', { name: /\b5 March/ })
      .click();
  },
  'the last seven days': async (page) => {
    await advance(gameOn(page));
    await weekDay(page, 5).click();
  },
  'the calendar of Results': async (page) => {
    await page.getByRole('link', { name: 'Calendar' }).click();
    await page.locator('#ladder').getByRole('link', { name: ' 5 March' }).click();
  },
})) {
  test(`a past day from ${where} is named in the address, and outlasts a reload at its own level`, async (t) => {
    const page = await visit(t, 'card-ladder.html', {}, NOON);
    await open(page);
    await page.waitForURL(/seed=2027-03-05&level=weekly$/);
    await page.reload();
    assert.deepEqual([await dealNameOn(page), await modeOn(page)], ['The deal of 5 March 2027', []]);
    assert.deepEqual(await roundOf(gameOn(page)), ENGINES['card-ladder'].start({ seed: '2027-03-05', level: 5 }));
    await choose(page, 'Today');
    assert.deepEqual([queryOf(page), await modeOn(page)], ['?seed=daily&level=weekly', ['Today']]);
  });
}

test('at midnight an untouched page renames the round in play as yesterday’s, and offers today’s', async (t) => {
  const page = await visit(t, 'stack-pops.html', {}, ({ clock }) => clock.install({ time: '2026-12-26T23:50' }));
  await advance(gameOn(page), 2);
  assert.equal(await dealNameOn(page), 'Today’s deal, 26 December');
  await page.clock.fastForward('11:00');
  await page.getByText('Yesterday’s deal, 26 December').waitFor();
  assert.deepEqual([(await roundOf(gameOn(page))).moves.length, await modeOn(page)], [2, []]);

  await choose(page, 'Play today’s deal');
  await page.reload();
  assert.deepEqual([await dealNameOn(page), await modeOn(page)], ['Today’s deal, 27 December', ['Today']]);
  await press(gameOn(page), 'past-days');
  await page.getByRole('button', { name: '26 December 2026, under way' }).click();
  await untilRound(gameOn(page), { seed: '2026-12-26', moves: 2 });
});

test('from yesterday’s shared link, Today and a move outlast a reload', async (t) => {
  const page = await visit(t, 'card-ladder.html?seed=2027-03-09&level=weekly', {}, NOON);
  await press(gameOn(page), 'today');
  await advance(gameOn(page), 1);
  await page.reload();
  await untilRound(gameOn(page), { seed: '2027-03-10', level: 3, moves: 1 });
});

test('a released address gives its old deal, and a win there keeps the streak of the weekly puzzle', async (t) => {
  const page = await visit(t, 'card-ladder.html?seed=daily', {}, NOON);
  await fillStorage(page, WEEK_OF_HISTORY);
  assert.deepEqual(await roundOf(gameOn(page)), ENGINES['card-ladder'].start({ seed: '2027-03-10' }));
  await advance(gameOn(page));
  await choose(page, 'Today');
  await untilRound(gameOn(page), { level: 3, moves: 0 });
  await page.getByText('7-day streak').waitFor();
  assert.deepEqual(await page.locator('.side .options, .side .more').count(), 0, 'Today has no chooser');
});

test('the last seven days and the streak follow a win at once', async (t) => {
  const page = await visit(t, 'card-ladder.html', {}, NOON);
  await page.getByText('Start a streak').waitFor();
  await fillStorage(page, WEEK_OF_HISTORY);
  const solved = page.locator('[part~=week]').getByRole('button', { name: /, solved/ });
  await page.getByText('6-day streak').waitFor();
  await advance(gameOn(page));
  await page.getByText('7-day streak').waitFor();
  assert.equal(await solved.count(), 7);
});

test('each finished daily leads to the next that is unsolved, and the last to free play', async (t) => {
  const page = await visit(t, 'stack-pops.html', {}, NOON);
  for (const [label, address] of [
    ['Next: Two Piles', 'stack-pops.html?seed=daily&piles=2&level=weekly'],
    ['Next: Card Ladder', 'card-ladder.html?seed=daily&level=weekly'],
    ['Free play', /card-ladder\.html\?seed=(?!daily)\w+&level=2$/],
  ]) {
    await advance(gameOn(page));
    await gameOn(page).getByRole('button', { name: label }).click();
    await page.waitForURL(typeof address === 'string' ? server.url + address : address);
  }
  assert.deepEqual(await modeOn(page), ['Free play']);
});

test('there is one Share button before and after a win, in a daily and in free play', async (t) => {
  const page = await visit(t, 'stack-pops.html', {}, NOON);
  const labels = async () =>
    (await page.getByRole('button', { name: /^Share/ }).allTextContents()).map((text) => text.trim());
  assert.deepEqual(await labels(), ['Share this deal']);
  await advance(gameOn(page));
  assert.deepEqual(await labels(), ['Share']);
  await choose(page, 'Free play');
  await advance(gameOn(page));
  assert.deepEqual(await labels(), ['Share your result']);
});

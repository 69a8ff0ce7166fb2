// A winning line that the player has been shown counts as an assist, and a day's deal shows none.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, dealNameOn, freeFiguresOn, gameOn, openSite, queryOf, shareTextOn, tabAt } from '../../support/app.js';
import { advance, at, clickCalmly, lose, press, untilRound } from '../../support/daily.js';
import { ENGINES, roundOf } from '../../support/pages.js';

const { visit, server } = await openSite();
const NOON = at('2027-03-10T12:00');
const toggleSolution = (page) => clickCalmly(page.getByRole('switch', { name: 'Show a solution' }));
const figuresOf = async (page) => freeFiguresOn(await tabAt(page, `${server.url}results.html`), '#pops');
const goTo = (page, query) => page.goto(`${server.url}stack-pops.html?${query}`);

async function look(page) {
  await toggleSolution(page);
  await press(gameOn(page), 'forward');
  await toggleSolution(page);
}

for (const [how, see] of Object.entries({
  'the switch': look,
  'the switch, then a restart and a reload': async (page) => {
    await look(page);
    await advance(gameOn(page), 1);
    await press(gameOn(page), 'restart', 'yes');
    await page.reload();
  },
  'a link in another tab': async (page) => {
    await tabAt(page, `${server.url}stack-pops.html?seed=1&view=solution`);
    await untilRound(gameOn(page), { assists: 1 });
  },
  'the same cards under another budget': async (page) => {
    await goTo(page, 'seed=1&budget=none&view=solution');
    await goTo(page, 'seed=1');
  },
  'New deal while solutions are on show': async (page) => {
    await choose(page, 'Practice');
    await toggleSolution(page);
    await press(gameOn(page), 'new-deal');
    await toggleSolution(page);
  },
})) {
  test(`a win after seeing the solution through ${how} is shared and counted as assisted`, async (t) => {
    const page = await visit(t, 'stack-pops.html?seed=1');
    await see(page);
    await advance(gameOn(page));
    assert.match(await shareTextOn(page), /^Stack Pops: won in (\d+) moves, par \1\. With 1 assist\. /);
    assert.equal(await figuresOf(page), '1 1 0');
  });
}

test('seeing why a round was lost is free, and the step that shows a better line first says that it counts', async (t) => {
  const page = await visit(t, 'stack-pops.html?seed=1');
  const game = gameOn(page);
  const warning = game.getByText('Seeing a better move counts as an assist.').first();
  for (const [seed, reveals, figures] of [
    [1, false, '2 1 1'],
    [2, true, '4 2 1'],
  ]) {
    await goTo(page, `seed=${seed}`);
    await lose(game);
    await press(game, 'review');
    while (!(await warning.count())) await press(game, 'forward');
    if (reveals) await press(game, 'forward');
    await game.evaluate((game) => game.restart());
    await advance(game);
    assert.equal(await figuresOf(page), figures);
  }
});

test('a solution leaves the moves of a round as they were, and takes nothing from a win that came first', async (t) => {
  const page = await visit(t, 'stack-pops.html?seed=1');
  await advance(gameOn(page), 2);
  const { moves } = await roundOf(gameOn(page));
  await look(page);
  assert.deepEqual((await roundOf(gameOn(page))).moves, moves);

  await goTo(page, 'seed=2');
  await advance(gameOn(page));
  await look(page);
  assert.match(await shareTextOn(page), /won at par/);
  assert.equal(await figuresOf(page), '1 1 1');
});

test('a link to the solution of a day’s deal says why it shows none, and has two ways on', async (t) => {
  const page = await visit(t, 'stack-pops.html?view=solution', {}, NOON);
  assert.match(await page.locator('.obstacle p').textContent(), /^A daily puzzle keeps its solution until/);
  assert.equal(await gameOn(page).count(), 0);
  await choose(page, 'Play today’s deal');
  assert.deepEqual(await roundOf(gameOn(page)), ENGINES['stack-pops'].start({ seed: '2027-03-10' }));

  await page.goto(`${server.url}card-ladder.html?seed=2027-03-01&cards=12&view=solution`);
  await choose(page, 'Play this deal');
  assert.deepEqual([queryOf(page), await dealNameOn(page)], ['?seed=2027-03-01&cards=12', 'The deal of 1 March 2027']);

  await goTo(page, 'piles=2&view=solution');
  await choose(page, 'See another deal solved');
  await press(gameOn(page), 'forward');
  assert.match(queryOf(page), /^\?seed=\w+&level=1&piles=2&view=solution$/);
});

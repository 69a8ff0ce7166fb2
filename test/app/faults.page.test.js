// Ways of using the app that could lose a move or count one twice.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  choose,
  figuresOn,
  freeFiguresOn,
  fillStorage,
  importFile,
  openSite,
  storageOf,
  tabAt,
} from '../support/app.js';
import { advance, at, clickCalmly, comeBackAt, lose, press, statsOn, untilRound } from '../support/daily.js';
import { ENGINES, read, roundOf } from '../support/pages.js';

const { visit, server } = await openSite();
const NOON = at('2027-03-10T12:00');
const pops = (page) => page.locator('stack-pops');

/** The figures of Stack Pops on Results: its days, and then any other rounds. */
async function tallyOf(page) {
  const results = await tabAt(page, `${server.url}results.html`);
  return [await figuresOn(results, '#pops'), await freeFiguresOn(results, '#pops')].filter(Boolean).join(' | ');
}

for (const [kind, path, tally] of [
  ['a daily', 'stack-pops.html', '1 1 1 1'],
  ['free play', 'stack-pops.html?seed=1', '0 0 0 0 | 1 1 1'],
]) {
  test(`in ${kind}, a tab catches up with a win in another, and it counts once`, async (t) => {
    const page = await visit(t, path, {}, NOON);
    await advance(pops(page), 1);
    await advance(pops(await tabAt(page, server.url + path)));
    await untilRound(pops(page), { status: 'won' });
    await pops(page).evaluate((game) => game.play('push'));
    await page.reload();
    assert.deepEqual([(await roundOf(pops(page))).status, await tallyOf(page)], ['won', tally]);
  });
}

test('tomorrow’s deal, won from a link, counts on its day', async (t) => {
  const page = await visit(t, 'stack-pops.html?seed=2027-03-11', {}, NOON);
  await advance(pops(page));
  assert.equal(await tallyOf(page), '1 1 1 0');
  await page.clock.setFixedTime('2027-03-11T12:00');
  await page.goto(`${server.url}stack-pops.html`);
  assert.deepEqual([(await roundOf(pops(page))).status, await tallyOf(page)], ['won', '1 1 1 1']);
});

test('wins on dates that are far ahead make no streak when those dates have passed', async (t) => {
  const page = await visit(t, 'results.html', {}, NOON);
  for (const day of ['2027-03-12', '2027-03-13', '2027-03-14']) {
    await page.goto(`${server.url}stack-pops.html?seed=${day}`);
    await advance(pops(page));
  }
  await page.clock.setFixedTime('2027-03-14T12:00');
  await page.reload();
  assert.deepEqual([await statsOn(page), await tallyOf(page)], ['3 3 3 0 0', '3 3 3 0']);
});

test('Free play goes on with its unfinished round, and a new deal leaves that round in the list', async (t) => {
  const page = await visit(t, 'stack-pops.html', {}, NOON);
  await choose(page, 'Free play');
  await advance(pops(page), 5);
  const left = await roundOf(pops(page));
  await choose(page, 'Today');
  await choose(page, 'Free play');
  assert.deepEqual(await roundOf(pops(page)), left);
  await press(pops(page), 'new-deal', 'yes');
  assert.notEqual((await roundOf(pops(page))).seed, left.seed);
  await page.getByText('Unfinished rounds (1)').click();
  await page.getByRole('link', { name: `Deal ${left.seed}, at move 5` }).click();
  assert.deepEqual(await roundOf(pops(page)), left);
});

test('New deal passes over a deal that has been begun', async (t) => {
  const page = await visit(t, 'stack-pops.html?seed=1');
  await press(pops(page), 'new-deal');
  await advance(pops(page), 5);
  const left = await roundOf(pops(page));
  await page.goto(`${server.url}stack-pops.html?seed=1`);
  await press(pops(page), 'new-deal');
  await advance(pops(page), 1);
  await page.goto(`${server.url}stack-pops.html?seed=${left.seed}`);
  assert.deepEqual(await roundOf(pops(page)), left);
});

test('a tab at the bare address keeps its round through Back and a reload', async (t) => {
  const page = await visit(t, 'stack-pops.html', {}, NOON);
  await advance(pops(page), 3);
  await page.goto(`${server.url}stack-pops.html?seed=1`);
  await advance(pops(page), 1);
  for (const step of ['goBack', 'reload']) {
    await page[step]();
    await untilRound(pops(page), { seed: '2027-03-10', moves: 3 });
  }
});

test('"Copied." goes when the text changes', async (t) => {
  const page = await visit(t, 'stack-pops.html?seed=1', { permissions: ['clipboard-write'] });
  for (const change of [() => advance(pops(page)), () => press(pops(page), 'new-deal')]) {
    await clickCalmly(page.locator('.share button'));
    await page.getByText('Copied.').waitFor();
    await change();
    assert.equal(await page.getByText('Copied.').count(), 0);
  }
});

test('a day counts once however often it is tried and replayed, and adds no result', async (t) => {
  const page = await visit(t, 'stack-pops.html', {}, NOON);
  for (const finish of [lose, advance, advance, lose]) {
    await finish(pops(page));
    await press(pops(page), 'restart');
  }
  assert.deepEqual([await statsOn(page), await tallyOf(page)], ['1 1 1 1 1', '1 1 1 1']);
  assert.doesNotMatch(Object.keys(await storageOf(page)).join(), /result/);
});

test('a win at any size keeps the streak, and each size has its own tries', async (t) => {
  const page = await visit(t, 'stack-pops.html?cards=5', {}, NOON);
  await advance(pops(page));
  await choose(page, 'Today');
  await untilRound(pops(page), { moves: 0 });
  await comeBackAt(page, '2027-03-11T08:00');
  await advance(pops(page));
  assert.deepEqual([await statsOn(page), await tallyOf(page)], ['2 2 2 2 2', '2 2 2 2']);
});

test('Results in a second tab does not go through storage again for each result that is imported', async (t) => {
  const page = await visit(t, 'results.html');
  const other = await tabAt(page, `${server.url}results.html`);
  await other.evaluate(() => {
    const { getItem } = Storage.prototype;
    window.reads = 0;
    Storage.prototype.getItem = function (key) {
      window.reads++;
      return getItem.call(this, key);
    };
  });
  const result = { version: 1, game: 'stack-pops', day: '2026-01-01', daily: false, won: true, moves: 9, par: 9 };
  const results = Array.from({ length: 2000 }, (_, index) => ({ ...result, id: `r${index}` }));
  await importFile(page, JSON.stringify({ format: 'topcard-results', version: 1, results }));
  await other.getByText('2000 played').waitFor();
  // One refresh reads each once. A loaded machine may pause in mid-import and cause another.
  assert.ok((await other.evaluate(() => window.reads)) < 4 * results.length);
});

test('only the round that is opened is replayed', async (t) => {
  const page = await visit(t, 'card-ladder.html?seed=1');
  await advance(page.locator('card-ladder'), 1);
  // Nothing but a replay can find out that this move cannot be played.
  const spoilt = Object.entries(await storageOf(page)).map(([key, text]) => [key, text.replace(/"to":\d/, '"to":9')]);
  await page.goto(server.url);
  await fillStorage(page, Object.fromEntries(spoilt));
  for (const [path, notices] of [
    ['', 0],
    ['card-ladder.html?seed=2', 0],
    ['card-ladder.html?seed=1', 1],
  ]) {
    await page.goto(server.url + path);
    assert.equal(await page.locator('#notices p').count(), notices, path);
  }
});

test('with the clock set back and 20 rounds saved, the round in play and today’s are kept', async (t) => {
  const page = await visit(t, 'stack-pops.html', {}, NOON);
  await advance(pops(page), 2);
  await choose(page, 'Free play');
  await pops(page).evaluate((game) => {
    for (let count = 0; count < 20; count++) {
      game.newDeal();
      game.play('push');
    }
  });
  await page.clock.setFixedTime('2027-03-10T11:00');
  await press(pops(page), 'new-deal', 'yes');
  await advance(pops(page), 1);
  await page.reload();
  await untilRound(pops(page), { moves: 1 });
  await choose(page, 'Today');
  await untilRound(pops(page), { moves: 2 });
});

test('a good backup restores a damaged result', async (t) => {
  const page = await visit(t, 'results.html');
  const backup = read('test/app/records/fixtures/results-v1.json');
  await importFile(page, backup);
  const whole = await storageOf(page);
  const key = `topcard:result:${JSON.parse(backup).results[0].id}`;
  await fillStorage(page, { [key]: whole[key].slice(0, 30) });
  assert.equal(await importFile(page, backup), 'mine.json was imported.');
  assert.equal((await storageOf(page))[key], whole[key]);
});

test('the daily deals that were saved as free rounds open as they were left, and none counts again', async (t) => {
  const page = await visit(t, 'results.html', {}, NOON);
  const engine = ENGINES['stack-pops'];
  const saved = (id, seed, count) => {
    const start = engine.start({ seed });
    const round = engine.solve(start).slice(0, count).reduce(engine.play, start);
    return { version: 1, id, saved: Date.parse(seed), began: seed, address: '', round };
  };
  const [won, begun] = [saved('won', '2027-03-08'), saved('begun', '2027-03-09', 3)];
  const { par } = won.round;
  const result = { version: 1, id: 'r', game: 'stack-pops', day: won.began, daily: true, won: true, moves: par, par };
  await fillStorage(page, {
    'topcard:round:won': JSON.stringify(won),
    'topcard:round:begun': JSON.stringify(begun),
    'topcard:result:r': JSON.stringify(result),
  });
  await page.goto(`${server.url}stack-pops.html`);
  assert.deepEqual(await roundOf(pops(page)), begun.round);
  await advance(pops(page));
  await page.goto(`${server.url}stack-pops.html?seed=2027-03-08`);
  assert.deepEqual(await roundOf(pops(page)), won.round);
  await press(pops(page), 'restart');
  await advance(pops(page));
  assert.equal(await tallyOf(page), '2 2 2 2');
});

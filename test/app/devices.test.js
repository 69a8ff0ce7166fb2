// The app's dailies, carried to another device or played beside a tab of an earlier release.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { importFile, openSite, storageOf } from '../support/app.js';
import { advance, at, statsOn, untilRound } from '../support/daily.js';
import { ENGINES, read, roundOf } from '../support/pages.js';

const { visit, server } = await openSite();
const NOON = at('2027-03-10T12:00');
const pops = (page) => page.locator('stack-pops');
const historyOn = (page) => page.locator('topcard-daily').evaluate(({ history }) => history);
const resultCount = async (page) => Object.keys(await storageOf(page)).filter((key) => key.includes(':result:')).length;
const HISTORY = { '2027-03-03': 'under-way', '2027-03-05': 'solved', '2027-03-08': 'solved', '2027-03-10': 'solved' };

async function assertRestores(t, file) {
  const page = await visit(t, 'results.html', {}, NOON);
  assert.match(await importFile(page, file), /added: 3\./);
  await page.goto(`${server.url}stack-pops.html`);
  assert.deepEqual(
    [await historyOn(page), await statsOn(page), (await roundOf(pops(page))).status],
    [HISTORY, '3 3 3 1 1', 'won'],
  );
  await pops(page).evaluate((game) => game.restart());
  await advance(pops(page));
  assert.equal(await resultCount(page), 3);
}

test('an export gives another device the same calendar and figures, and today cannot be won twice', async (t) => {
  const page = await visit(t, 'results.html', {}, NOON);
  for (const [day, state] of Object.entries(HISTORY)) {
    await page.goto(`${server.url}stack-pops.html?seed=${day}${day.endsWith('5') ? '&cards=5' : ''}`);
    await advance(pops(page), state === 'solved' ? Infinity : 2);
  }
  assert.deepEqual([await historyOn(page), await statsOn(page)], [HISTORY, '3 3 3 1 1']);
  await page.goto(`${server.url}results.html`);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Export results').click()]);
  const file = readFileSync(await download.path(), 'utf8');
  await assertRestores(t, file);
});

test('an export of version 2 imports whole', (t) => assertRestores(t, read('test/app/fixtures/results-v2.json')));

test('an export with a damaged day is refused whole', async (t) => {
  const page = await visit(t, 'results.html');
  const file = read('test/app/fixtures/results-v2.json').replace('"push"', '"fly"');
  assert.match(await importFile(page, file), /is damaged: its round of 2027-03-\d\d cannot be played/);
  assert.deepEqual(await storageOf(page), {});
});

test('a win in a tab of the first release counts once in a newer tab that is already open', async (t) => {
  const page = await visit(t, 'stack-pops.html', {}, NOON);
  await untilRound(pops(page), { moves: 0 });
  const engine = ENGINES['stack-pops'];
  const start = engine.start({ seed: '2027-03-10' });
  const round = engine.solve(start).reduce(engine.play, start);
  const saved = { version: 1, id: 'old', saved: 1, began: round.seed, address: '', round };
  const result = {
    version: 1,
    id: 'r',
    game: round.game,
    day: round.seed,
    daily: true,
    won: true,
    moves: round.par,
    par: round.par,
  };
  const earlier = await page.context().newPage();
  await earlier.goto(server.add('<title>The first release</title>'));
  await earlier.evaluate((entries) => void Object.assign(localStorage, entries), {
    'topcard:round:old': JSON.stringify(saved),
    'topcard:result:r': JSON.stringify(result),
  });
  await untilRound(pops(page), { status: 'won' });
  await page.reload();
  assert.deepEqual([await statsOn(page), await resultCount(page)], ['1 1 1 1 1', 1]);
});

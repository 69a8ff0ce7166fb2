import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { choose, figuresOn, fillStorage, freeFiguresOn, importFile, openSite, storageOf } from '../../support/app.js';
import { playByKeys, read, roundOf } from '../../support/pages.js';

const { visit, server } = await openSite();
const EXPORT = read('test/app/records/fixtures/results-v1.json');
const onChristmas = ({ clock }) => clock.setFixedTime('2026-12-25T12:00');
const notices = (page) => page.locator('#notices p').allTextContents();

test('what version 1 stored opens whole', async (t) => {
  const page = await visit(t, 'results.html', {}, onChristmas);
  const stored = JSON.parse(read('test/app/records/fixtures/storage-v1.json'));
  await fillStorage(page, stored);
  assert.deepEqual([await figuresOn(page, '#ladder'), await freeFiguresOn(page, '#pops')], ['1 1 1 1', '1 0 0']);
  const rounds = Object.values(stored).flatMap((text) => JSON.parse(text).round ?? []);
  for (const round of rounds) {
    await page.goto(`${server.url}${round.game}.html`);
    assert.deepEqual(await roundOf(page.locator(round.game)), round);
  }
  assert.deepEqual([rounds.length, await notices(page)], [2, []]);
});

test('a version 1 export imports once, gives its days and streaks, and exports the same', async (t) => {
  const page = await visit(t, 'results.html', {}, onChristmas);
  assert.equal(await importFile(page, `\ufeff${EXPORT.replaceAll('\n', '\r\n')}`), 'mine.json was imported.');
  assert.equal(await importFile(page, EXPORT), 'mine.json holds nothing that is not already here.');
  assert.equal(await figuresOn(page), '3 3 2 2 1 1 0 1 0 0 0 0');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Export results').click()]);
  const exported = JSON.parse(readFileSync(await download.path(), 'utf8'));
  exported.results.sort((one, other) => one.id.localeCompare(other.id));
  assert.deepEqual(exported.results, JSON.parse(EXPORT).results);
});

test('a bad file gets a message that names the cause, and changes nothing', async (t) => {
  const page = await visit(t, 'results.html');
  for (const [text, cause] of [
    [EXPORT.slice(0, 300), /cut short/],
    [EXPORT.replace('"version": 1', '"version": 99'), /newer version/],
    [EXPORT.replace('2026-12-25', '2026-02-30'), /Result 6 is damaged: its “day”/],
    [EXPORT.replace('"moves": 16', '"moves": 2'), /Result 5 is damaged: it is a win in fewer moves than par/],
  ]) {
    assert.match(
      await importFile(page, text),
      new RegExp(`^mine.json was not imported.*${cause.source}.*Nothing has changed.$`),
    );
    assert.deepEqual(await storageOf(page), {});
  }
});

/** Fills the browser's real quota, leaving about `room` characters. */
const fillUp = (page, room = 0) =>
  page.evaluate((room) => {
    let size = 0;
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.filler = 'x'.repeat(size + step);
        size += step;
      } catch {
        // Too much: try half the step.
      }
    }
    localStorage.filler = 'x'.repeat(size - room);
  }, room);

test('an import that does not all fit is taken back whole', async (t) => {
  const page = await visit(t, 'results.html');
  await fillUp(page, 300);
  assert.match(await importFile(page, EXPORT), /storage is full or blocked\. Nothing has changed/);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ['filler']);
});

test("two tabs lose none of each other's results, and a reload counts none twice", async (t) => {
  const results = await visit(t, 'results.html');
  const tabs = await Promise.all([1, 2].map(() => results.context().newPage()));
  for (const tab of tabs) await tab.goto(`${server.url}stack-pops.html?seed=1`);
  const loseTwenty = (game) => {
    for (let count = 0; count < 20; count++) {
      game.newDeal();
      while (game.round.status === 'playing') game.play('push');
    }
  };
  await Promise.all(tabs.map((tab) => tab.locator('stack-pops').evaluate(loseTwenty)));
  await tabs[0].reload();
  await results.getByText('40 played').waitFor();
  await choose(tabs[0], 'Practice');
  const keys = Object.keys(await storageOf(tabs[0]));
  assert.deepEqual(
    ['result', 'round'].map((kind) => keys.filter((key) => key.includes(kind)).length),
    [40, 20],
  );
});

test('rubbish in storage is left as it is, and the player is told once', async (t) => {
  const page = await visit(t, 'stack-pops.html');
  const rubbish = {
    'topcard:round:a': '{"version":1',
    'topcard:round:b': '{"version":2,"id":"b"}',
    'topcard:round:c':
      '{"version":1,"id":"c","saved":1,"began":"2026-12-25","address":"","round":{"game":"stack-pops"}}',
    'topcard:result:b1': '{"version":2,"id":"b1"}',
    'topcard:result:z': 'null',
  };
  await fillStorage(page, rubbish);
  await playByKeys(page.locator('stack-pops'));
  assert.match((await notices(page)).join('|'), /^Some saved rounds or results could not be read[^|]*$/);
  await page.goto(`${server.url}results.html`);
  assert.deepEqual([await figuresOn(page), await notices(page)], ['0 0 0 0 1 1 1 1 0 0 0 0', []]);
  await importFile(page, EXPORT);
  const after = await storageOf(page);
  for (const [key, text] of Object.entries(rubbish)) assert.equal(after[key], text);
});

for (const [state, prepare] of [
  ['full', fillUp],
  [
    'blocked',
    (page) =>
      page.addInitScript(() =>
        ['localStorage', 'sessionStorage'].forEach((name) =>
          Object.defineProperty(window, name, { get: () => JSON.parse('blocked') }),
        ),
      ),
  ],
]) {
  test(`with storage ${state}, a daily and free play are both won, and the player is told once`, async (t) => {
    const page = await visit(t, '');
    await prepare(page);
    await page.reload();
    await page.getByRole('link', { name: 'Card Ladder' }).click();
    const game = page.locator('card-ladder');
    assert.match((await playByKeys(game)).at(-1), /You won/);
    await choose(page, 'Free play');
    assert.match((await playByKeys(game)).at(-1), /You won/);
    assert.match((await notices(page)).join('|'), /^This browser’s storage is full or blocked[^|]*$/);
  });
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  figuresOn,
  fillStorage,
  freeFiguresOn,
  gameOn,
  importFile,
  openSite,
  WEEK_OF_HISTORY,
} from '../../support/app.js';
import { advance, at, press, statsOn, untilRound } from '../../support/daily.js';
import { read } from '../../support/pages.js';

const { visit, server } = await openSite();
const NOON = at('2027-03-10T12:00');
const focusedName = (page) => page.evaluate(() => document.activeElement.ariaLabel);

test('Results has each puzzle’s figures and calendar of solved days', async (t) => {
  const page = await visit(t, 'results.html', {}, NOON);
  assert.equal(await page.locator('.calendar').count(), 3);
  await fillStorage(page, WEEK_OF_HISTORY);
  const ladder = page.locator('#ladder');
  assert.equal(await figuresOn(page), '6 6 6 6 0 0 0 0 0 0 0 0');
  assert.deepEqual(await page.getByRole('link', { name: /, Solved$/ }).allTextContents(), [
    '4',
    '5',
    '6',
    '7',
    '8',
    '9',
  ]);
  assert.equal(await ladder.locator('.calendar a').count(), 10, 'no day after today is a link');
  await ladder.getByText('Best streak: 6').waitFor();
  // The first of March 2027 is a Monday.
  assert.equal((await ladder.locator('.calendar td').first().textContent()).trim(), '1');
});

test('a calendar turns to earlier months by its buttons and by the arrow keys, and never past today', async (t) => {
  const page = await visit(t, 'results.html', {}, NOON);
  const puzzle = page.locator('#twoPiles');
  const month = () => puzzle.locator('h3').textContent();
  await puzzle.getByRole('button', { name: 'Previous month' }).click();
  assert.equal(await month(), 'February 2027');
  for (const key of ['Tab', 'Enter', 'Enter']) await page.keyboard.press(key);
  assert.equal(await month(), 'March 2027');

  for (const key of ['Tab', 'ArrowLeft']) await page.keyboard.press(key);
  assert.match(await focusedName(page), /28 February 2027/);
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  assert.match(await focusedName(page), /10 March 2027/);
  await page.keyboard.press('Enter');
  await page.waitForURL(/stack-pops\.html\?seed=2027-03-10&piles=2&level=weekly$/);
});

test('play that the release before levels left goes on, and the game’s menu leads to the file that moves it all', async (t) => {
  const page = await visit(t, 'results.html', {}, NOON);
  await fillStorage(page, JSON.parse(read('test/app/records/fixtures/storage-c7f6e1e.json')));
  await page.goto(`${server.url}stack-pops.html`);
  await untilRound(gameOn(page), { seed: '2027-03-09', piles: 2, moves: 4 });
  await page.goto(`${server.url}card-ladder.html`);
  await untilRound(gameOn(page), { seed: '2027-03-10', moves: 2 });
  await advance(gameOn(page));
  assert.equal(await statsOn(page), '4 4 4 4 4');
  await press(gameOn(page), 'move-device');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Export results').click()]);

  const other = await visit(t, 'results.html', {}, NOON);
  assert.equal(await importFile(other, readFileSync(await download.path(), 'utf8')), 'mine.json was imported.');
  for (const one of [page, other]) {
    assert.deepEqual([await figuresOn(one, '#ladder'), await freeFiguresOn(one, '#pops')], ['4 4 4 4', '1 1 1']);
  }
  assert.equal(await page.locator('#notices p').count(), 0);
});

test('an export of version 2 and a pasted backup both import', async (t) => {
  const page = await visit(t, 'results.html', {}, NOON);
  await importFile(page, read('test/app/records/fixtures/results-v2.json'));
  await page.getByText('I have a backup text').click();
  await page.getByLabel('Paste the backup here').fill(read('test/app/records/fixtures/backup-c7f6e1e.txt'));
  await page.getByRole('button', { name: 'Import the backup' }).click();
  await page.getByText('“Backup” was imported.').waitFor();
  assert.equal(await figuresOn(page), '3 3 3 3 3 3 3 1 0 0 0 0');
  await page.getByRole('link', { name: ' 3 March 2027, Under way' }).click();
  await untilRound(gameOn(page), { seed: '2027-03-03', moves: 2 });
});

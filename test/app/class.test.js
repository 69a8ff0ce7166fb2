import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Papa from 'papaparse';
import { ladder, pops } from '../../src/engine/index.ts';
import { openSite, storageOf } from '../support/app.js';
import { advance, lose, press } from '../support/daily.js';
import { progressOf } from '../support/hand-ins.js';
import { gameOn } from '../support/lesson.js';
import { roundOf, violationsOn } from '../support/pages.js';

const { visit, open, server } = await openSite();

/** A paste sets the whole text at once. `fill` would insert it piece by piece, which is slow for a long text. */
const paste = (page, text) =>
  page.getByLabel('Hand-in links').evaluate((field, value) => {
    Object.assign(field, { value }).dispatchEvent(new InputEvent('input', { bubbles: true }));
  }, text);

async function csvFrom(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download CSV' }).click(),
  ]);
  return Papa.parse(readFileSync(await download.path(), 'utf8')).data;
}

function linkFor(deals, student, won) {
  const written = deals.map(({ kind, deal }) => `${kind} ${deal.replaceAll(' | ', '.')}`).join('_');
  const values = {
    name: `${deals.length} games`,
    deals: written,
    games: deals.length,
    student,
    progress: progressOf(deals, won),
  };
  return `${server.url}lesson.html?#${new URLSearchParams(values)}`;
}

test('a lesson is set from a pasted sheet, thirty students hand in, and the CSV has their marks', async (t) => {
  const teacher = await visit(t, 'teach.html');
  await teacher.getByLabel('Lesson name').fill('Stacks, week 3');
  await teacher.getByLabel('Tries for each game').selectOption('1');
  await teacher
    .getByLabel('Deals', { exact: true })
    .fill('No\tDeal\tPiles\tPar\r\n6\t2 1 3\t1\t4\r\n7\t2 3 1\t2\t5\r\n9\t5 3 | 4 | 2 | 6\t\t4\r\n');
  const link = await teacher.getByLabel('Link for students').inputValue();

  // The class shares one computer, so each student starts again after the one before.
  const computer = await open(t, link, { permissions: ['clipboard-read', 'clipboard-write'] });
  const students = Array.from({ length: 30 }, (_, index) => ({
    name: { 4: '=1+1', 9: 'Student, "10"', 14: 'طالب 15' }[index] ?? `Student ${index + 1}`,
    won: [index % 5 > 0, index % 2 > 0, index % 3 === 0],
  }));
  const responses = [['Timestamp', 'Your link']];
  for (const { name, won } of students) {
    await (won[0] ? advance : lose)(gameOn(computer, 0));
    for (const index of [1, 2]) if (won[index]) await advance(gameOn(computer, index));
    await press(gameOn(computer, 0), 'summary');
    await computer.getByLabel('Your name').fill(name);
    await computer.getByRole('button', { name: 'Copy link to send' }).press('Enter');
    await computer.getByRole('button', { name: 'Copied' }).waitFor();
    responses.push(['2027-03-01 09:00', await computer.evaluate(() => navigator.clipboard.readText())]);
    await computer.getByRole('button', { name: 'Start again' }).press('Enter');
    await computer.getByRole('button', { name: 'Yes' }).press('Enter');
  }

  await teacher.getByRole('link', { name: 'Open class results' }).click();
  await teacher.waitForLoadState();
  const requests = [];
  teacher.on('request', (request) => requests.push(request.url()));
  await teacher.getByLabel('Hand-in links').fill(Papa.unparse(responses, { delimiter: '\t' }));
  await teacher.getByText('30 students marked.').waitFor();
  assert.deepEqual(await csvFrom(teacher), [
    ['Student', 'Game 1', 'Game 2', 'Game 3', 'Solved', 'Out of', 'Note'],
    ...students.map(({ name, won }) =>
      [name.replace(/^=/, "'="), ...won.map(Number), won.filter(Boolean).length, 3, ''].map(String),
    ),
    ['Share solved', '80%', '50%', '33%', '', '', ''],
  ]);
  assert.deepEqual(await teacher.getByRole('row', { name: 'Student 4,' }).getByRole('cell').allTextContents(), [
    '3/3',
    '✓',
    '✓',
    '✓',
  ]);
  assert.deepEqual(
    [requests.filter((url) => !url.startsWith(server.url)), await storageOf(teacher), teacher.problems],
    [[], {}, []],
  );
});

const TWO = [
  { kind: 'row', deal: '2 1 3' },
  { kind: 'row', deal: '3 2 1' },
];

test('faults are pointed out, a cell opens its round, and the links for other deals can be marked instead', async (t) => {
  const page = await visit(t, 'class.html', { viewport: { width: 360, height: 640 }, colorScheme: 'dark' });
  assert.deepEqual(await violationsOn(page), []);
  const links = [
    linkFor(TWO, '<b>S1</b>', [true, false]),
    linkFor(TWO, 'S2', [false, true]),
    linkFor(TWO, 'S2', [true, true]),
    linkFor(TWO.slice(1), 'S3', [true]),
    linkFor(TWO, 'S4', []).slice(0, -1),
    'S5 was away',
  ];
  await paste(page, links.join('\n'));
  await page.getByText('3 students marked. 2 links were not counted.').waitFor();
  assert.deepEqual(
    (await page.locator('main li').allTextContents()).map((text) => text.split('.')[0]),
    [
      'Line 4, S3: This link is for other deals',
      'Line 5, S4: This hand-in link was cut short',
      'Line 2, S2: This name appears more than once, on lines 2 and 3',
      'Line 3, S2: This name appears more than once, on lines 2 and 3',
      'Line 6: S5 was away',
    ],
  );
  assert.deepEqual(
    [await violationsOn(page), await page.evaluate(() => document.documentElement.scrollWidth)],
    [[], 360],
  );

  await page.getByRole('link', { name: '<b>S1</b>' }).focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('dialog', { name: 'S2, game 2' }).getByText('Solved on try 1: 5 moves, par 5').waitFor();
  await page.getByRole('button', { name: 'Step forward' }).dblclick();
  assert.deepEqual([(await roundOf(gameOn(page, 0))).pile, await violationsOn(page)], [[3, 2], []]);
  await page.getByRole('button', { name: 'Close' }).click();
  assert.equal(await page.locator(':focus').getAttribute('aria-label'), 'S2, game 2: Solved on try 1');

  await page.getByLabel('Lesson to mark').selectOption({ index: 1 });
  await page.getByText('1 student marked. 4 links were not counted.').waitFor();
  assert.deepEqual(page.problems, []);
});

test('500 links of 50 games are marked in steps that show progress, and 501 are refused', async (t) => {
  const deals = Array.from({ length: 50 }, (_, seed) =>
    seed % 2
      ? { kind: 'row', deal: pops.start({ seed, cards: 4 }).deal }
      : { kind: 'ladder', deal: ladder.start({ seed, cards: 8 }).deal },
  );
  // Student n wins the games whose places are the bits of n, so no two links have the same work.
  const links = Array.from({ length: 501 }, (_, n) =>
    linkFor(
      deals,
      `S${n}`,
      deals.map((_, game) => game < 9 && (n >> game) & 1),
    ),
  );
  const page = await visit(t, 'class.html');
  await paste(page, links.join('\n'));
  await page.getByText('There are 501 links. This page takes up to 500').waitFor();
  assert.equal(await page.getByRole('table').count(), 0);

  await page.evaluate(() => {
    const bar = document.querySelector('progress');
    window.shown = new Set();
    // An observer runs only when the page has paused its work.
    new MutationObserver(() => bar.hidden || window.shown.add(bar.value)).observe(bar, { attributes: true });
  });
  await paste(page, links.slice(0, 500).join('\n'));
  await page.locator('#status', { hasText: '500 students marked.' }).waitFor({ timeout: 120_000 });
  assert.ok(await page.evaluate(() => [...window.shown].some((value) => value > 0 && value < 500)));
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('#download').click()]);
  const rows = Papa.parse(readFileSync(await download.path(), 'utf8')).data;
  assert.deepEqual([rows.length, rows[256][0], rows[256][51], rows[501][1]], [502, 'S255', '8', '50%']);
});

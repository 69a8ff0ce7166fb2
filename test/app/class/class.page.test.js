import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Papa from 'papaparse';
import { ladder, pops } from '../../../src/engine/index.ts';
import { openSite, storageOf } from '../../support/app.js';
import { advance, clickCalmly, press } from '../../support/daily.js';
import { handIn, planFrom } from '../../support/hand-ins.js';
import { enterAs, gameOn, shownOn } from '../../support/lesson.js';
import { roundOf, violationsOn } from '../../support/pages.js';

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

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** A reply that has passed two mail filters, was broken into lines, and quotes the teacher's own mail. */
function mailOf(link, lessonLink) {
  const once = `https://filter.example/?url=${encodeURIComponent(link)}&data=05`;
  const twice = `https://filter.example/v2/url?u=${encodeURIComponent(once).replaceAll('%', '-')}&e=`;
  return `Here it is:\n${twice.replace(/.{76}/g, '$&\n')}.Thanks\n\n> Please play ${lessonLink}\n`;
}

test('thirty students hand in by mail a ready-made lesson with different deals, which is corrected half way', async (t) => {
  const teacher = await visit(t, 'teach.html', CLIPBOARD);
  await teacher.getByRole('button', { name: 'What a stack does' }).click();
  await teacher.getByLabel('Different deals for each student').check();
  await teacher.getByRole('button', { name: 'Copy the link' }).click();
  const first = await clipboardOf(teacher);

  // The teacher comes back with only the link, and corrects game 2.
  await teacher.goto(`${server.url}teach.html`);
  const deals = teacher.getByLabel('Deals', { exact: true });
  await deals.press('ControlOrMeta+V');
  await teacher.getByText('Reopened.').waitFor();
  await deals.fill((await deals.inputValue()).replace('\n4 3 2 1\n', '\n3 2 1\n'));
  const corrected = await teacher.getByLabel('Link for students').inputValue();

  const computer = await open(t, first);
  const mails = [];
  const ownDeals = new Set();
  async function work(link, name, games, isShared) {
    if (!isShared) await computer.evaluate(() => localStorage.clear());
    // The page loads itself again when its fragment changes.
    await Promise.all([
      computer.waitForEvent('load'),
      computer.url() === link ? computer.reload() : computer.goto(link),
    ]);
    await enterAs(computer, name);
    for (const game of games) await advance(gameOn(computer, game - 1));
    ownDeals.add((await roundOf(gameOn(computer, 6))).deal);
    await press(gameOn(computer, (await shownOn(computer))[0]), 'summary');
    mails.push(mailOf(await computer.getByRole('link', { name: 'Hand-in link' }).getAttribute('href'), link));
  }
  const gamesOf = (number) => [1, ...(number % 2 ? [2] : []), ...(number % 3 ? [] : [7])];
  for (let number = 1; number <= 14; number++) await work(first, `Student ${number}`, gamesOf(number));
  // Students 14 and 15 share a computer, and Student 14 comes back to it after the correction.
  await work(corrected, 'Student 15', gamesOf(15), true);
  await work(corrected, 'Student 14', [2, 6], true);
  for (let number = 16; number <= 30; number++) await work(corrected, `Student ${number}`, gamesOf(number));
  assert.ok(ownDeals.size > 25);

  await teacher.getByRole('link', { name: 'Open class results' }).click();
  await teacher.waitForURL(/class/);
  const requests = [];
  teacher.on('request', (request) => requests.push(request.url()));
  await paste(teacher, mails.join('\n'));
  await teacher.getByText('30 students marked. This lesson has 2 versions here').waitFor();
  await teacher.getByRole('button', { name: 'Copy table' }).click();
  await teacher.getByText('Copied.').waitFor();
  const table = await csvFrom(teacher);
  assert.deepEqual(Papa.parse(await clipboardOf(teacher), { delimiter: '\t' }).data, table);
  const rowOf = (_, index) => {
    const number = index + 1;
    const played = number === 14 ? [1, 2, 6] : gamesOf(number);
    // The first thirteen had only the earlier game 2, which most of the class did not.
    const games = played.filter((game) => number >= 14 || game !== 2);
    const marks = [1, 2, 3, 4, 5, 6, 7, 8].map((game) => Number(games.includes(game)));
    const notes = [
      number < 14 && 'Game 2 was not in this student’s version of the lesson.',
      games.length < played.length && 'Work on another deal is not counted: 4 3 2 1 (solved).',
      number === 14 && 'This was handed in more than once',
    ];
    return [`Student ${number}`, ...marks, games.length, 8, notes.filter(Boolean).join(' ')].join();
  };
  assert.deepEqual(
    table.slice(1).map((row) => row.join().replace(/, on lines.*/, '')),
    [...Array.from({ length: 30 }, rowOf), 'Share solved,100%,30%,0%,0%,0%,3%,33%,0%,,,'],
  );
  assert.deepEqual([requests.filter((url) => !url.startsWith(server.url)), await storageOf(teacher)], [[], {}]);
});

test('a student begins under a mistyped name, corrects it, goes on at home after a correction, and gets one row', async (t) => {
  const button = (page, name) => clickCalmly(page.getByRole('button', { name, exact: true }));
  async function handInOn(page) {
    await press(gameOn(page, (await shownOn(page))[0]), 'summary');
    return page.getByRole('link', { name: 'Hand-in link' }).getAttribute('href');
  }
  const teacher = await visit(t, `teach.html#${new URLSearchParams({ deals: '2 1\n2 1 3\n3 1 2', different: 'yes' })}`);
  async function set(deals) {
    await teacher.getByLabel('Deals', { exact: true }).fill(deals);
    return teacher.getByLabel('Link for students').inputValue();
  }
  /** Goes to a link on a later day. The page loads itself again when its fragment changes. */
  async function later(page, day, link) {
    await page.clock.setFixedTime(Date.now() + day * 24 * 60 * 60 * 1000);
    await Promise.all([page.waitForEvent('load'), page.goto(link)]);
  }

  // Last week's lesson is typed over, so this week's has the same id.
  const school = await open(t, await set('2 1\n2 1 3\n3 1 2'));
  await enterAs(school, 'Studnet 7');
  for (const game of [0, 1, 2]) await advance(gameOn(school, game));
  const lastWeek = await handInOn(school);
  const lessonWith = (second) => `# Take care.\n3 1 2 7 5 4 6 or similar\n${second}\n2 1 4 3 6 5 8 7 or similar\n1 3 2`;
  await later(school, 7, await set(lessonWith('4 3 2 1')));
  await enterAs(school, 'Studnet 7');
  for (const game of [0, 1]) await advance(gameOn(school, game));
  const { deal } = await roundOf(gameOn(school, 2));
  await button(school, 'Correct name');
  await school.getByLabel('Your name').fill('Student 7');
  await button(school, 'Save');
  const atSchool = await handInOn(school);
  await school.getByText('You can also open it on another device').waitFor();

  const corrected = await set(lessonWith('3 2 1'));
  const home = await open(t, atSchool);
  assert.deepEqual([await storageOf(home), await violationsOn(home)], [{}, []]);
  await button(home, 'Go on with this work');
  await home.getByText('open their link and choose your name').waitFor();
  assert.equal((await roundOf(gameOn(home, 2))).deal, deal);
  await advance(gameOn(home, 2));
  await later(home, 8, corrected);
  await button(home, 'Student 7');
  await advance(gameOn(home, 1));
  const atHome = await handInOn(home);

  await teacher.goto(`${server.url}class.html`);
  await paste(teacher, `> > ${lastWeek} <${lastWeek}>\n> ${atSchool}\n${mailOf(atHome, corrected)}`);
  await teacher.getByText('1 student marked. This lesson has 3 versions here').waitFor();
  const [, row, shares] = await csvFrom(teacher);
  assert.deepEqual(
    [row.slice(0, 7), shares[0]],
    [['Student 7 (also Studnet 7)', '1', '1', '1', '0', '3', '4'], 'Share solved'],
  );
  assert.match(row[7], /not counted: 2 1 \(solved\), 2 1 3 \(solved\), 3 1 2 \(solved\),? and 4 3 2 1 \(solved\)/);
});

const TWO = planFrom('2 1 3\n3 2 1');

test('faults are pointed out, a cell opens its round, and another lesson can be marked instead', async (t) => {
  const page = await visit(t, 'class.html', { viewport: { width: 360, height: 640 }, colorScheme: 'dark' });
  assert.deepEqual(await violationsOn(page), []);
  const links = [
    handIn(TWO, '<b>S1</b>', [true, false]),
    handIn(TWO, 'S2', [false, true]),
    handIn(TWO, 'S2', [true, true], 'other'),
    handIn(planFrom('3 2 1', { id: 'other' }), 'S3', [true]),
    handIn(TWO, 'S4', []).slice(0, -1),
    'S5 was away',
  ];
  await paste(page, links.join('\n'));
  await page.getByText('3 students marked. 2 hand-ins were not counted.').waitFor();
  assert.deepEqual(
    (await page.locator('main li').allTextContents()).map((text) => text.split('.')[0]),
    [
      'Line 4, S3: This link is for another lesson',
      'Line 5, S4: This hand-in link was cut short or changed',
      'S2: The name “S2” has more than one row, from lines 2 and 3',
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
  await clickCalmly(page.getByRole('button', { name: 'Close' }));
  assert.equal(await page.locator(':focus').getAttribute('aria-label'), 'S2, game 2: Solved on try 1');

  await page.getByLabel('Lesson to mark').selectOption({ index: 1 });
  await page.getByText('1 student marked. 4 hand-ins were not counted.').waitFor();
});

test('500 links of 50 games are marked in steps that show progress', async (t) => {
  const deals = Array.from(
    { length: 50 },
    (_, seed) => (seed % 2 ? pops.start({ seed, cards: 4 }) : ladder.start({ seed, cards: 8 })).deal,
  );
  const plan = planFrom(deals.join('\n'));
  // Student n wins the games whose places are the bits of n, so no two links have the same work.
  const links = Array.from({ length: 500 }, (_, n) =>
    handIn(
      plan,
      `S${n}`,
      deals.map((_, game) => game < 9 && (n >> game) & 1),
    ),
  );
  const page = await visit(t, 'class.html');
  await page.evaluate(() => {
    const bar = document.querySelector('progress');
    window.shown = new Set();
    // An observer runs only when the page has paused its work.
    new MutationObserver(() => bar.hidden || window.shown.add(bar.value)).observe(bar, { attributes: true });
  });
  await paste(page, links.join('\n'));
  await page.locator('#status', { hasText: '500 students marked.' }).waitFor({ timeout: 120_000 });
  assert.ok(await page.evaluate(() => [...window.shown].some((value) => value > 0 && value < 1)));
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('#download').click()]);
  const rows = Papa.parse(readFileSync(await download.path(), 'utf8')).data;
  assert.deepEqual([rows.length, rows[256][0], rows[256][51], rows[501][1]], [502, 'S255', '8', '50%']);
});

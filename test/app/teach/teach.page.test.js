import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLink } from '../../../src/app/lesson/plan.ts';
import { openSite, storageOf } from '../../support/app.js';
import { fixture } from '../../support/hand-ins.js';
import { printedPage } from '../../support/paper.js';
import { advance, captionOf, lose, playMoves, press } from '../../support/daily.js';
import { enterAs, gameOn, lessonOn, pagesPrinted, printedBy, stateOn } from '../../support/lesson.js';
import { expectProblems, plainPage, roundOf, violationsOn } from '../../support/pages.js';

const { visit, open, server } = await openSite();
const NAME = 'Q&A: "<b>100%41</b>" #3 &tries=1 ü 🃏!';
const DEALS = '2 1 3\n3 1 4 5 2 may jam\n5 2 4 1 6 3 two piles\n5 3 | 4 | 2 | 6';
const dealsField = (page) => page.getByLabel('Deals', { exact: true });
const linkOn = (page) => page.getByLabel('Link for students').inputValue();

/** Chooses a Print button, and waits until the page asks for the printer. */
async function print(page, name) {
  await page.evaluate(() => Object.assign(window, { printed: 0, print: () => window.printed++ }) && 0);
  await page.getByRole('button', { name }).click();
  await page.waitForFunction(() => window.printed);
}

async function teach(t, options) {
  const page = await visit(t, 'teach.html', options);
  await page.getByLabel('Lesson name').fill(NAME);
  await page.getByLabel('Tries for each game').selectOption('2');
  await dealsField(page).fill(DEALS);
  await page.locator('stack-pops').first().waitFor();
  return page;
}

test('the link and the iframe snippet each give the previewed lesson, which resumes', async (t) => {
  const page = await teach(t);
  const { progress } = await stateOn(page);
  assert.deepEqual(await violationsOn(page), []);
  const hostFor = async (label) => server.add(plainPage(await page.getByLabel(label).inputValue(), ''));
  for (const url of [await linkOn(page), await hostFor('Iframe snippet')]) {
    const student = await open(t, url);
    const place = () => student.frames().at(-1);
    const enter = () => enterAs(place(), 'S1');
    await enter();
    assert.equal((await stateOn(place())).progress, progress);
    assert.equal(await captionOf(gameOn(place(), 0)), `Game 1 of 4 · Try 1 of 2 · ${NAME}`);
    await advance(gameOn(place(), 0));
    await student.reload();
    await enter();
    await press(gameOn(place(), 1), 'summary');
    const handedIn = readLink(new URL(await place().getByRole('link', { name: 'Hand-in link' }).getAttribute('href')));
    assert.deepEqual(
      [handedIn.plan, handedIn.progress],
      [readLink(new URL(await linkOn(page))).plan, (await stateOn(place())).progress],
    );
    assert.equal((await stateOn(place())).score.solved, 1);
  }
});

test('a lesson plays in a sandboxed frame, in its language, and shows a link that it cannot copy', async (t) => {
  const page = await teach(t);
  await page.getByLabel('Students’ language').selectOption('ar');
  await page.getByLabel('Undo and hints').selectOption('yes');
  await gameOn(page, 0)
    .getByRole('button', { name: /\p{sc=Arabic}/u })
    .first()
    .waitFor();
  const link = await linkOn(page);
  const frame = (
    await open(
      t,
      server.add(plainPage(`<iframe sandbox="allow-scripts" width="360" height="500" src="${link}"></iframe>`, '')),
    )
  ).frames()[1];
  expectProblems(frame.page(), /The Clipboard API has been blocked/);
  await frame.getByRole('textbox').fill('S1');
  await frame.getByRole('textbox').press('Enter');
  await press(gameOn(frame, 0), 'hint', 'summary');
  await frame.getByRole('button', { name: 'نسخ الرابط' }).click();
  const { student, progress } = readLink(new URL(await frame.locator('textarea').inputValue()));
  assert.deepEqual([student, progress], ['S1', (await stateOn(frame)).progress]);
  assert.equal(await lessonOn(frame).getAttribute('dir'), 'rtl');
});

test('a bad line is named, holds back every way out, and is still there after a reload', async (t) => {
  const page = await teach(t);
  await dealsField(page).fill(`${DEALS}\n\n1 1`);
  await page.reload();
  assert.deepEqual(
    [await dealsField(page).inputValue(), await page.getByLabel('Lesson name').inputValue(), await linkOn(page)],
    [`${DEALS}\n\n1 1`, NAME, ''],
  );
  assert.equal(await dealsField(page).getAttribute('aria-invalid'), 'true');
  await page.getByRole('button', { name: 'Download SCORM package' }).click();
  assert.equal(await page.getByText('Line 6, “1 1”').filter({ visible: true }).count(), 2);
});

test('generated deals go under what is typed, up to 50 in all', async (t) => {
  const page = await teach(t);
  await page.getByLabel('How many').selectOption('50');
  await page.getByRole('button', { name: 'Generate' }).click();
  await page.getByText('Added 46 deals. A lesson takes up to 50.').waitFor();
  await page.getByText(/^Game 1 of 50/).waitFor();
  assert.ok((await dealsField(page).inputValue()).startsWith(`${DEALS}\n`));
  assert.ok((await pagesPrinted(page)) <= 8);
});

test('the worksheet prints without the answers, and the key apart from it', async (t) => {
  const page = await teach(t);
  await page.getByText('Show the answer key').click();
  assert.equal(await pagesPrinted(page), 1);
  assert.deepEqual(await printedBy(page, page.locator('body')), []);
  assert.equal(await page.locator('[part=worksheet] .item:visible').count(), 4);
  await page.emulateMedia({ media: 'screen' });
  await print(page, 'Print answer key');
  assert.deepEqual((await printedBy(page, page.locator('body'))).slice(2, 7), [
    '2 1 3 (Stack Pops)',
    'Par 4: Push 2, Send 1, Pop 2, Send 3.',
    '3 1 4 5 2 (Stack Pops, may jam)',
    'This row cannot be sorted, because 3, 4 and 2 come in the order middle, high, low.',
    '5 2 4 1 6 3 (Stack Pops, two piles)',
  ]);
  assert.equal(await page.locator('[part=worksheet]:visible').count(), 0);
});

test('a hand-in link replays the student’s own moves, and leaves the teacher’s progress alone', async (t) => {
  const link = await linkOn(await teach(t));
  const student = await open(t, link, { permissions: ['clipboard-read', 'clipboard-write'] });
  await enterAs(student, 'Student 1');
  await playMoves(gameOn(student, 0), ['pop', 'push', 'send', 'pop', 'send']);
  await lose(gameOn(student, 2));
  await press(gameOn(student, 0), 'summary');
  await student.getByText('Send it to your teacher.').waitFor();
  await student.getByRole('button', { name: 'Copy link to send' }).click();
  await student.getByRole('button', { name: 'Copied' }).waitFor();
  const handIn = await student.evaluate(() => navigator.clipboard.readText());

  const teacher = await open(t, link);
  await enterAs(teacher, 'Teacher');
  await advance(gameOn(teacher, 3));
  const stored = await storageOf(teacher);
  await teacher.goto(`${handIn.replaceAll('&', '&amp;')}).`);
  await teacher.getByText('Student 1: 1 of 4 solved').waitFor();
  assert.deepEqual(await teacher.locator('td b').allTextContents(), [
    'Solved on try 1',
    'Not started',
    'Unfinished, 1 try used',
    'Not started',
  ]);
  for (const said of ['Move 1 of 5: Pop (refused)', 'Move 2 of 5: Push 2']) {
    await teacher.getByRole('button', { name: 'Step forward' }).click();
    assert.equal(await teacher.getByRole('status').textContent(), said);
  }
  assert.deepEqual((await roundOf(gameOn(teacher, 0))).pile, [2]);
  await teacher.getByRole('button', { name: 'Game 3' }).click();
  await teacher.getByRole('listitem').last().getByRole('button').click();
  assert.deepEqual(await roundOf(gameOn(teacher, 0)), await roundOf(gameOn(student, 2)));
  assert.deepEqual([await storageOf(teacher), await violationsOn(teacher)], [stored, []]);
});

test('a link that was cut short, or whose work is for other deals, says so', async (t) => {
  const page = await teach(t);
  const link = await linkOn(page);
  const handIn = `${link}&progress=${(await stateOn(page)).progress}`;
  for (const [url, words] of [
    [link.split('#')[0], /holds no lesson/],
    [link.split('_two')[0], /cut short/],
    [link.replace('deals=', `deals=${'row+2+1_'.repeat(50)}`), /more than 50 games/],
    [handIn.slice(0, -3), /hand-in link was cut short/],
    [`${link}&progress=`, /hand-in link was cut short/],
    [`${link}&student=Stud`, /hand-in link was cut short/],
    [handIn.replace('2+1+3', '1+2+3'), /do not fit its deals/],
  ])
    assert.match(await (await open(t, url)).getByRole('alert').textContent(), words);
});

test('every line is shown as it was read, and a table with two readings waits for a choice that a reload keeps', async (t) => {
  const page = await visit(t, 'teach.html');
  const shown = async () => (await page.locator('.lines td').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));
  await dealsField(page).fill('Deal\tPar\n3 1 2\t4\n4 5 | 6');
  assert.deepEqual(await shown(), [
    'Deal ⇥ Par Skipped as a heading',
    '3 1 2 Stack Pops. Left out: 4',
    '4 5 | 6 | - | - | - Card Ladder',
  ]);
  await dealsField(page).fill('3 2 1\t2');
  assert.deepEqual([await linkOn(page), await page.getByRole('radio').count(), await violationsOn(page)], ['', 2, []]);
  await page.getByLabel('The row 3 2 1, from cell 1').check();
  await page.reload();
  assert.match(await linkOn(page), /deals=row\+3\+2\+1&/);
  await page.getByLabel('Card Ladder 3 2 1 | 2').check();
  assert.deepEqual(await shown(), ['3 2 A | 2 | - | - | - Card Ladder']);
});

test('typing a name keeps the previewed games and the round being tried, and deals nothing again', async (t) => {
  const page = await teach(t);
  await advance(gameOn(page, 0), 1);
  // The engine freezes every round that it makes, whether to deal or to solve. The one in play is left out.
  await page.evaluate(() => {
    const { freeze } = Object;
    window.rounds = 0;
    Object.freeze = (value) => ((window.rounds += Number(!!value?.game && value.moves.length !== 1)), freeze(value));
  });
  await page.getByLabel('Lesson name').fill('');
  await page.getByLabel('Lesson name').pressSequentially('Week 4');
  await page.locator('topcard-lesson[name="Week 4"]').waitFor();
  assert.deepEqual([await page.evaluate(() => window.rounds), (await roundOf(gameOn(page, 0))).moves.length], [0, 1]);
  await dealsField(page).fill('3 2 1');
  assert.ok(await page.evaluate(() => window.rounds));
});

test('Generate follows the rules that are chosen', async (t) => {
  const page = await visit(t, 'teach.html');
  for (const [rules, cards] of [
    ['two', 9],
    ['any', 7],
    ['row', 7],
  ]) {
    await dealsField(page).fill('');
    await page.getByLabel('Rules for rows').selectOption(rules);
    await page.getByRole('button', { name: 'Generate' }).click();
    const deals = new URLSearchParams((await linkOn(page)).split('#')[1]).get('deals').split('_');
    assert.deepEqual(
      deals.map((deal) => [deal.split(' ')[1], deal.split(' ').length - 2]),
      Array(5).fill([rules, cards]),
    );
  }
});

/** Opens a link in another tab of the same browser, and returns how many games are solved there. */
async function solvedAt(page, link) {
  const tab = await page.context().newPage();
  await tab.goto(link);
  await enterAs(tab, 'S1');
  const { score } = await stateOn(tab);
  await tab.close();
  return score.solved;
}

test('students keep their work when the name or the tries are corrected, but not in a copy of the lesson', async (t) => {
  const page = await teach(t);
  const student = await open(t, await linkOn(page));
  await enterAs(student, 'S1');
  await advance(gameOn(student, 0));
  await page.reload();
  await page.getByLabel('Lesson name').fill('Corrected');
  await page.getByLabel('Tries for each game').selectOption('5');
  const corrected = await linkOn(page);
  assert.equal(await solvedAt(student, corrected), 1);
  await page.getByRole('button', { name: 'Copy as a new lesson' }).click();
  assert.equal(await solvedAt(student, await linkOn(page)), 0);
  await page.goBack();
  await page.waitForFunction((link) => document.querySelector('#link').value === link, corrected);
});

test('a bookmark with no id keeps the id of its link through corrections', async (t) => {
  const { link, bookmark } = fixture('lesson-without-id');
  const page = await visit(t, bookmark);
  await page.getByLabel('Lesson name').fill('Corrected');
  await page.getByLabel('Tries for each game').selectOption('5');
  await page.reload();
  assert.equal(readLink(new URL(await linkOn(page))).plan.id, readLink(new URL(link, server.url)).plan.id);
});

test('Teach opens on a ready-made lesson, and Back returns from another lesson to what was typed', async (t) => {
  const page = await visit(t, 'teach.html');
  const link = await linkOn(page);
  await gameOn(page, 0).getByText('Which card has to be in the middle?').first().waitFor();
  await page.reload();
  assert.equal(await linkOn(page), link);
  await page.getByRole('button', { name: 'An empty lesson' }).click();
  await page.getByLabel('Different deals for each student').check();
  await page.getByText('everyone still gets the same deals').waitFor();
  assert.equal(await page.getByText('Open the lesson').isVisible(), false);
  await dealsField(page).fill('2 1');
  assert.equal(await page.getByText('Open the lesson').isVisible(), true);
  await dealsField(page).fill(link.slice(0, -20));
  await page.getByText('This link was cut short.').waitFor();
  assert.equal(await dealsField(page).inputValue(), '2 1');
  await page.goBack();
  await page.waitForFunction((link) => document.querySelector('#link').value === link, link);
});

test('each name in a list gets a worksheet and a key, with the deals that the link gives that student', async (t) => {
  const deals = '# Look before you move.\n2 1 6 4 3 5 9 7 8 or similar';
  const page = await visit(t, `teach.html#${new URLSearchParams({ deals, different: 'yes' })}`);
  await page.getByLabel('Students’ names').fill('Names\n1. Student 1\n\n2\tStudent\t2\n');
  const student = await open(t, await linkOn(page));
  await enterAs(student, 'student 2');
  const { deal } = await roundOf(gameOn(student, 0));
  assert.equal(await pagesPrinted(page), 2);
  const sheet = (await printedBy(page, page.locator('#sheets [part=worksheet]').last())).join(' ');
  for (const text of ['Student 2', 'Look before you move.', deal]) assert.ok(sheet.includes(text), sheet);
  await page.emulateMedia({ media: 'screen' });
  await print(page, 'Print answer key');
  const key = await printedBy(page, page.locator('#sheets section').last());
  assert.deepEqual([key[0], key[2]], ['Answer key for Student 2: Topcard lesson', `${deal} (Stack Pops)`]);
});

test('names stay out of the address, and outlast a reload, also those of a released bookmark', async (t) => {
  const page = await visit(t, `teach.html#${new URLSearchParams({ deals: '2 1', names: 'Student 1' })}`);
  const names = page.getByLabel('Students’ names');
  assert.equal(await names.inputValue(), 'Student 1');
  await names.fill('Student 1\nStudent 2');
  await page.reload();
  assert.deepEqual([await names.inputValue(), /Student|names/.test(page.url())], ['Student 1\nStudent 2', false]);
  await page.getByText('2 names, from Student 1 to Student 2.').waitFor();
});

test('a class’s worksheets are drawn in steps that show progress, and are whole when the printer is called', async (t) => {
  const page = await teach(t);
  await page.getByLabel('Students’ names').fill('S1\nS2\nS3');
  await page.evaluate(() => {
    const bar = document.querySelector('progress');
    Object.assign(window, { shown: new Set(), jobs: [] });
    new MutationObserver(() => bar.hidden || window.shown.add(bar.value)).observe(bar, { attributes: true });
    const lessons = () => [...document.querySelector('#sheets').children];
    window.print = () =>
      window.jobs.push(lessons().map(({ shadowRoot }) => shadowRoot.querySelectorAll('.item').length));
  });
  await page.getByRole('button', { name: 'Print worksheet' }).click();
  await page.waitForFunction(() => window.jobs.length);
  assert.deepEqual(await page.evaluate(() => [[...window.shown], window.jobs]), [[1, 2, 3], [[4, 4, 4]]]);
  assert.equal(await page.getByRole('progressbar').count(), 0);
});

test('a row to prove is circled on a worksheet that names its student at each game, and the key has every proof', async (t) => {
  const deals = '3 1 4 5 2 prove\n2 3 1 may jam\n2 1 prove';
  const page = await visit(t, `teach.html#${new URLSearchParams({ deals, names: 'Student 1' })}`);
  await print(page, 'Print worksheet');
  await page.emulateMedia({ media: 'print' });
  const items = await page.locator('#sheets .item').allInnerTexts();
  assert.deepEqual(
    items.map((text) => [text.includes('Student 1'), /circle three cards/.test(text), /say why/.test(text)]),
    [
      [true, true, false],
      [true, false, true],
      [true, true, false],
    ],
  );
  await page.emulateMedia({ media: 'screen' });
  await print(page, 'Print answer key');
  const key = await printedBy(page, page.locator('#sheets ol'));
  assert.match(key[1], /^This row cannot be sorted.* Any of these proves it: 3 4 2, 3 5 2, 4 5 2\.$/);
  assert.equal(key[5], 'Par 3: Push 2, Send 1, Pop 2.');
});

test('a link keeps the lesson in its fragment, and still opens when a mail filter escapes the #', async (t) => {
  const page = await teach(t);
  const link = await linkOn(page);
  assert.ok(link.startsWith(`${server.url}lesson.html?#`));
  const student = await open(t, link.replace('#', '%23'));
  await enterAs(student, 'S1');
  assert.deepEqual([await student.title(), (await stateOn(student)).score.total], [NAME, 4]);
  await advance(gameOn(student, 0));
  assert.equal(await solvedAt(student, link), 1);
  await student.goto(`${link}&student=S1&progress=${(await stateOn(student)).progress}`.replace('#', '%23'));
  await student.getByText('S1: 1 of 4 solved').waitFor();
  assert.doesNotMatch(`${await student.title()} ${await student.locator('main').innerText()}`, /Handed in/);
});

test('on the printed key, the numbers from 10 up have both their digits', async (t) => {
  const page = await visit(t, `teach.html#${new URLSearchParams({ deals: '2 1\n'.repeat(12) })}`);
  await print(page, 'Print answer key');
  const { inkLeftOf } = await printedPage(page);
  const numbers = [];
  for (const item of await page.locator('#sheets li').all()) numbers.push(await inkLeftOf(item));
  // A number that is cut off runs into the paper's edge, or is no wider than a single digit.
  const [nine, ...longer] = numbers.slice(8);
  assert.equal(longer.length, 3);
  for (const { left, width } of longer) assert.ok(left > 0 && width > 1.3 * nine.width, JSON.stringify(numbers));
});

test('the browser’s own Print gives no worksheet while a line is bad, and says why', async (t) => {
  const page = await teach(t);
  await dealsField(page).fill(`${DEALS}\n1 1`);
  await page.pdf();
  assert.match(
    (await printedBy(page, page.locator('body'))).join(),
    /^There is no worksheet to print yet\. Line 5, “1 1”/,
  );
  assert.equal(await page.locator('[part=worksheet]:visible').count(), 0);
});

test('a lesson in an iframe prints a note, and no part of its worksheet', async (t) => {
  const page = await teach(t);
  const host = await open(t, server.add(plainPage(await page.getByLabel('Iframe snippet').inputValue(), '')));
  const frame = host.frames()[1];
  await enterAs(frame, 'S1');
  assert.match(
    (await printedBy(host, frame.locator('body'))).join(),
    /^The worksheet does not print from inside another page/,
  );
  assert.equal(await frame.locator('[part=worksheet]').isVisible(), false);
});

test('on a phone, a replay keeps its board in view, and warns of no move that was not made', async (t) => {
  const page = await visit(
    t,
    `teach.html#${new URLSearchParams({ deals: `${'2 1\n'.repeat(8)}2 1 4 3 6 5 8 7 10 9` })}`,
  );
  await advance(gameOn(page, 8));
  const link = `${await linkOn(page)}&progress=${(await stateOn(page)).progress}`;
  const teacher = await open(t, link, { viewport: { width: 360, height: 640 }, hasTouch: true });
  await teacher.getByRole('button', { name: 'Game 9' }).tap();
  const warnings = gameOn(teacher, 0)
    .getByText(/bur(y|ies)/i)
    .filter({ visible: true });
  // After "Push 2" and "Send 1", a push of the 4 would bury the 2.
  for (const move of ['Send 1', 'Pop 10']) {
    await teacher.getByRole('button', { name: move, exact: true }).tap();
    const { y, height } = await gameOn(teacher, 0).boundingBox();
    assert.deepEqual([y >= 0, y + height <= 640, await warnings.count()], [true, true, 0], move);
  }
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSite, storageOf } from '../support/app.js';
import { advance, captionOf, lose, playMoves, press } from '../support/daily.js';
import { gameOn, lessonOn, pagesPrinted, printedBy, stateOn } from '../support/lesson.js';
import { plainPage, roundOf, violationsOn } from '../support/pages.js';

const { visit, open, server } = await openSite();
const NAME = 'Q&A: "<b>100%41</b>" #3 &tries=1 ü 🃏!';
const DEALS = '2 1 3\n3 1 4 5 2 may jam\n5 2 4 1 6 3 two piles\n5 3 | 4 | 2 | 6';
const dealsField = (page) => page.getByLabel('Deals', { exact: true });
const linkOn = (page) => page.getByLabel('Link for students').inputValue();

async function teach(t, options) {
  const page = await visit(t, 'teach.html', options);
  await page.getByLabel('Lesson name').fill(NAME);
  await page.getByLabel('Tries for each game').selectOption('2');
  await dealsField(page).fill(DEALS);
  await gameOn(page, 3).waitFor({ state: 'attached' });
  return page;
}

test('the link, the script snippet and the iframe snippet each give the previewed lesson, which resumes', async (t) => {
  const page = await teach(t);
  const { progress } = await stateOn(page);
  assert.deepEqual([await violationsOn(page), page.problems], [[], []]);
  const hostFor = async (label) => server.add(plainPage(await page.getByLabel(label).inputValue(), ''));
  for (const url of [await linkOn(page), await hostFor('Script snippet'), await hostFor('Iframe snippet')]) {
    const student = await open(t, url);
    const place = () => student.frames().at(-1);
    assert.equal((await stateOn(place())).progress, progress);
    assert.equal(await captionOf(gameOn(place(), 0)), `Game 1 of 4 · Try 1 of 2 · ${NAME}`);
    await advance(gameOn(place(), 0));
    await student.reload();
    await press(gameOn(place(), 1), 'summary');
    assert.equal(
      await place().getByRole('link', { name: 'Hand-in link' }).getAttribute('href'),
      `${await linkOn(page)}&progress=${(await stateOn(place())).progress}`,
    );
    // Chromium on Linux has no share sheet, and warns of the frame's leave to use one.
    assert.deepEqual(
      [(await stateOn(place())).score.solved, student.problems.filter((problem) => !problem.includes('web-share'))],
      [1, []],
    );
  }
});

test('a lesson plays in a sandboxed frame, in its language, and shows a link that it cannot copy', async (t) => {
  const page = await teach(t);
  await page.getByLabel('Students’ language').selectOption('ar');
  await page.getByLabel('Undo and hints').selectOption('yes');
  const link = await linkOn(page);
  const frame = (
    await open(
      t,
      server.add(plainPage(`<iframe sandbox="allow-scripts" width="360" height="500" src="${link}"></iframe>`, '')),
    )
  ).frames()[1];
  await press(gameOn(frame, 0), 'hint', 'summary');
  await frame.getByRole('button', { name: 'نسخ الرابط' }).click();
  assert.equal(await frame.getByRole('textbox').inputValue(), `${link}&progress=${(await stateOn(frame)).progress}`);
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
  assert.equal(await page.getByText('Line 6, “1 1”').count(), 2);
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
  await page.evaluate(() => (window.print = () => {}));
  await page.getByText('Show the answer key').click();
  assert.deepEqual(await printedBy(page, page.locator('body')), []);
  assert.deepEqual([await page.locator('[part=worksheet] .item:visible').count(), await pagesPrinted(page)], [4, 1]);
  await page.emulateMedia({ media: 'screen' });
  await page.getByRole('button', { name: 'Print answer key' }).click();
  assert.deepEqual((await printedBy(page, page.locator('body'))).slice(2, 7), [
    '2 1 3 (Stack Pops)',
    'Par 4: Push 2, Send 1, Pop 2, Send 3.',
    '3 1 4 5 2 (Stack Pops, may jam)',
    'It can’t be sorted: 3, 4, 2 come as middle, high, low.',
    '5 2 4 1 6 3 (Stack Pops, two piles)',
  ]);
  assert.equal(await page.locator('[part=worksheet]').isVisible(), false);
});

test('a hand-in link replays the student’s own moves, and leaves the teacher’s progress alone', async (t) => {
  const link = await linkOn(await teach(t));
  const student = await open(t, link, { permissions: ['clipboard-read', 'clipboard-write'] });
  await playMoves(gameOn(student, 0), ['pop', 'push', 'send', 'pop', 'send']);
  await lose(gameOn(student, 2));
  await press(gameOn(student, 0), 'summary');
  await student.getByText('It proves that these moves win, not who found them.').waitFor();
  await student.getByRole('button', { name: 'Copy link' }).click();
  await student.getByRole('button', { name: 'Copied' }).waitFor();
  const handIn = await student.evaluate(() => navigator.clipboard.readText());

  const teacher = await open(t, link);
  await advance(gameOn(teacher, 3));
  const stored = await storageOf(teacher);
  await teacher.goto(`${handIn.replaceAll('&', '&amp;')}).`);
  await teacher.getByText('1 of 4 solved').waitFor();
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
  assert.deepEqual([await storageOf(teacher), await violationsOn(teacher), teacher.problems], [stored, [], []]);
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
    [handIn.replace('2+1+3', '1+2+3'), /do not fit its deals/],
  ])
    assert.match(await (await open(t, url)).getByRole('alert').textContent(), words);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLink } from '../../../src/app/lesson/plan.ts';
import { gamesFor } from '../../../src/app/lesson/student-games.ts';
import { fillStorage, openSite, storageOf, tabAt } from '../../support/app.js';
import { advance, clickCalmly, playMoves, press } from '../../support/daily.js';
import { summaryOf } from '../../support/hand-ins.js';
import { enterAs, gameOn, lessonOn, stateOn } from '../../support/lesson.js';
import { plainPage, playByKeys, read, roundOf, violationsOn } from '../../support/pages.js';

const { visit, open, server } = await openSite();
const released = JSON.parse(read('test/app/lesson/fixtures/lesson-without-id.json'));
const LINK = 'lesson.html?#name=Week+3&id=week3&deals=row+2+1+3_row+3+1+2&games=2';

const solvedOn = async (page) => (await stateOn(page)).score.solved;
const namesOn = (page) => page.locator('.names button').allTextContents();
const changeStudent = (page) => clickCalmly(page.getByRole('button', { name: 'Change student' }));

const linkOn = (page) => page.getByRole('link', { name: 'Hand-in link' }).getAttribute('href');

async function handInOn(page) {
  await press(gameOn(page, 0).or(gameOn(page, 1)).filter({ visible: true }), 'summary');
  return { ...readLink(new URL(await linkOn(page))), opened: undefined };
}

test('a link asks for a name first, keeps each student’s work apart, and hands it in under one id', async (t) => {
  const page = await visit(t, LINK);
  await page.getByLabel('Your name').fill(' \u200b ');
  await page.keyboard.press('Enter');
  assert.match(await page.getByRole('alert').textContent(), /Type your name first/);
  assert.deepEqual([await lessonOn(page).count(), await violationsOn(page)], [0, []]);
  await page.getByLabel('Your name').fill('<b>Student  7');
  await page.keyboard.press('Enter');
  await page.locator('topcard-lesson:focus-within').waitFor();
  await playByKeys(gameOn(page, 0));
  const first = await handInOn(page);
  assert.deepEqual([first.student, first.progress], ['<b>Student 7', (await stateOn(page)).progress]);

  await changeStudent(page);
  await enterAs(page, 'Student 8');
  assert.equal(await solvedOn(page), 0);
  assert.notEqual((await handInOn(page)).work, first.work);

  const later = await tabAt(page, page.url());
  assert.deepEqual(await namesOn(later), ['<b>Student 7']);
  await later.getByRole('textbox').fill('<B>STUDENT 7');
  await later.keyboard.press('Enter');
  assert.match(await later.getByRole('alert').textContent(), /already work here under this name/);
  await later.getByRole('button', { name: '<b>Student 7' }).dblclick({ delay: 30 });
  assert.deepEqual((await stateOn(later)).progress, first.progress);
  assert.deepEqual([await handInOn(later), await violationsOn(later)], [first, []]);
});

test('work that was stored with no name is offered until a student takes it, and is never erased', async (t) => {
  const page = await visit(t, released.link);
  await fillStorage(page, released.storage);
  const offer = page.getByRole('checkbox', { name: /no name on it \(1 of 2 solved/ });
  await enterAs(page, 'Student 7');
  assert.equal(await solvedOn(page), 0);
  await advance(gameOn(page, 1));
  await changeStudent(page);
  await offer.check();
  await enterAs(page, 'Student 7');
  assert.equal(await solvedOn(page), 2);
  await page.reload();
  assert.deepEqual([await offer.count(), await namesOn(page)], [0, ['Student 7']]);
  const stored = await storageOf(page);
  assert.deepEqual(stored, { ...stored, ...released.storage });
});

test('each student gets their own deals, and keeps the work on them when another game is corrected', async (t) => {
  const linkWith = (last) => `lesson.html?#id=week3&deals=like+row+3+1+2+6+4+5+7_row+${last}&different=yes&games=2`;
  const page = await visit(t, linkWith('2+1'));
  const { plan } = readLink(new URL(page.url()));
  const deals = [];
  for (const name of ['Student 7', 'Student 8']) {
    await enterAs(page, name);
    deals.push((await roundOf(gameOn(page, 0))).deal);
    assert.equal(deals.at(-1), gamesFor(plan, name)[0].deal);
    await advance(gameOn(page, 0));
    await changeStudent(page);
  }
  assert.notEqual(...deals);
  const corrected = await tabAt(page, server.url + linkWith('1+3+2'));
  await enterAs(corrected, 'Student 7');
  assert.equal(await solvedOn(corrected), 1);
});

test('in a sandboxed frame with no storage, a student still starts, in the lesson’s language', async (t) => {
  const src = server.url + LINK.replace('&games', '&lang=de&games');
  const frame = `<iframe title="Lesson" sandbox="allow-scripts" width="400" height="528" src="${src}"></iframe>`;
  const [, framed] = (await open(t, server.add(plainPage(frame, '')))).frames();
  await framed.getByLabel('Dein Name').fill('Student 7');
  await framed.getByLabel('Dein Name').press('Enter');
  await framed.getByText('Spiel 1 von 2').waitFor();
  assert.equal(await framed.evaluate(() => document.documentElement.scrollHeight), 528);
});

test('only a lesson with no limit on any game’s tries has Start again', async (t) => {
  for (const [lesson, count] of [
    ['deals=row+2+1_row+1+2', 0],
    ['deals=row+2+1_prove+2+3+1&tries=none', 0],
    ['deals=row+2+1_row+1+2&tries=none', 1],
  ]) {
    const page = await visit(t, `lesson.html?#${lesson}&games=2`);
    await enterAs(page, 'S1');
    await advance(gameOn(page, 0), 1);
    await handInOn(page);
    assert.equal(await page.getByRole('button', { name: 'Start again' }).count(), count, lesson);
  }
});

test('a hand-in that is pasted for a name goes on in this lesson, and an old one gives back no try', async (t) => {
  const link = 'lesson.html?#id=a&deals=row+2+1_prove+3+1+4+5+2&notes=2+Look+first.&games=2';
  const school = await visit(t, link);
  await enterAs(school, 'S1');
  await advance(gameOn(school, 0));
  const { work } = await handInOn(school);
  const old = await linkOn(school);

  const home = await visit(t, link);
  async function paste(text) {
    await home.getByLabel('Your name').fill(text);
    await home.keyboard.press('Enter');
  }
  await paste(old.slice(0, -5));
  assert.match(await home.getByRole('alert').textContent(), /not a whole hand-in link/);
  await paste(old);
  await gameOn(home, 1).getByText('Look first.').first().waitFor();
  await playMoves(gameOn(home, 1), ['jam 3 1 4']);
  const lost = await stateOn(home);
  assert.deepEqual([lost.score.solved, lost.done, (await handInOn(home)).work], [1, true, work]);
  assert.match(await home.getByRole('button', { name: /^Game 2 of 2/ }).innerText(), /3 1 4 5 2\s+Jams/);

  const otherTab = await tabAt(home, old);
  await otherTab.getByRole('button', { name: 'Go on with this work' }).dblclick();
  await lessonOn(otherTab).waitFor();
  assert.deepEqual(await stateOn(otherTab), lost);
  await otherTab.reload();
  assert.deepEqual(await namesOn(otherTab), ['S1']);
});

test('a script snippet that Teach once gave still resumes, and its hand-in is marked', async (t) => {
  const snippet = `<script src="${server.url}topcard.js"></script>
    <topcard-lesson name="Week 3" tries="3" lang="en" dir="ltr" storage-key="week3" hand-in="${server.url}${LINK}&amp;progress=">
      <stack-pops deal="2 1 3"></stack-pops>
      <stack-pops deal="3 1 2"></stack-pops>
    </topcard-lesson>`;
  const page = await open(t, server.add(plainPage(snippet, '')));
  await advance(gameOn(page, 0));
  const later = await tabAt(page, page.url());
  await handInOn(later);
  await later.getByLabel('Your name').fill('S1');
  assert.deepEqual(
    [summaryOf(await linkOn(later)), await later.getByRole('button', { name: 'Start again' }).count()],
    [['S1 1'], 1],
  );
});

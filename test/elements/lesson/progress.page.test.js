import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fillStorage, storageOf } from '../../support/app.js';
import { advance, captionOf, clickCalmly, heardOn, lose, playMoves, press, untilRound } from '../../support/daily.js';
import { gameOn, pagesPrinted, printedBy, shownOn, stateOn } from '../../support/lesson.js';
import { read, roundOf, saidBy } from '../../support/pages.js';
import { GAMES, openLesson } from './support/open.js';

const [first, fixture] = [1, 2].map((version) => JSON.parse(read(`test/storage/fixtures/progress-v${version}.json`)));
const attributesOf = (settings) =>
  Object.entries(settings)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('');
const markupOf = (games) => games.map(({ tag, settings }) => `<${tag}${attributesOf(settings)}></${tag}>`).join('');
const FIXED = markupOf(fixture.games);

test('a stored lesson of version 1 opens on the game that was under way, with its tries and assists, and outlasts a correction', async (t) => {
  const { page, games } = await openLesson(t, 'storage-key="Week-3" tries="2"', markupOf(first.games));
  await fillStorage(page, first.storage);
  assert.deepEqual((await stateOn(page)).score, { solved: 3, total: 7 });
  const { moves, assists } = await roundOf(games[2]);
  assert.deepEqual(
    [await shownOn(page), await captionOf(games[2]), moves, assists],
    [[2], 'Game 3 of 7 · Try 2 of 2', ['push', 'push2'], 2],
  );
  const corrected = await openLesson(t, 'storage-key="Week-3"', markupOf(first.games.slice(1)));
  await fillStorage(corrected.page, await storageOf(page));
  assert.deepEqual((await stateOn(corrected.page)).score, { solved: 2, total: 6 });
});

test('every move, undo and spent try outlasts a reload, whenever the script comes', async (t) => {
  const inner = '<stack-pops deal="2 1 3" budget="none" controls="undo"></stack-pops>';
  for (const head of [
    undefined,
    '<script src="/topcard.js" defer></script>',
    '<script src="/stack-pops.js"></script><script src="/topcard.js" defer></script>',
  ]) {
    const {
      page,
      games: [game],
    } = await openLesson(t, 'storage-key="a"', inner, { head });
    await lose(game);
    await press(game, 'restart');
    await playMoves(game, ['push', 'send']);
    await press(game, 'undo');
    await page.reload();
    await untilRound(game, { moves: 1, assists: 1, budget: 64 });
    assert.equal(await captionOf(game), 'Game 1 of 1 · Try 2 of 3');
  }
});

test('two tabs share one lesson, and neither loses the other’s work', async (t) => {
  const { page, games } = await openLesson(t, 'storage-key="a"');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await advance(games[0]);
  await untilRound(gameOn(other, 0), { status: 'won' });
  await advance(gameOn(other, 2), 2);
  await untilRound(games[2], { moves: 2 });
  await advance(games[2]);
  await untilRound(gameOn(other, 2), { status: 'won' });
  assert.deepEqual([(await stateOn(other)).score.solved, await stateOn(other)], [2, await stateOn(page)]);
});

test('restore works straight after the tag, fires once, and changes nothing when it refuses', async (t) => {
  const after = `<script>document.querySelector('topcard-lesson').restore('${fixture.progress}')</script>`;
  const { page, lesson } = await openLesson(t, 'tries="2"', FIXED, { after });
  const told = { score: { solved: 3, total: 8 }, progress: fixture.progress };
  assert.deepEqual([await heardOn(page), await shownOn(page)], [[told], [2]]);
  const { progress } = await stateOn((await openLesson(t, '', '<stack-pops deal="3 2 1"></stack-pops>')).page);
  await assert.rejects(
    lesson.evaluate((lesson, progress) => lesson.restore(progress), progress),
    /is for other deals/,
  );
  assert.deepEqual(await stateOn(page), { ...told, done: false });
});

test('restore gives no game more tries than the lesson allows, and takes back a finished one', async (t) => {
  const { page, lesson, games } = await openLesson(t, 'tries="1"', FIXED);
  const { progress } = await stateOn(page);
  const restore = (text) => lesson.evaluate((lesson, text) => lesson.restore(text), text);
  await restore(fixture.progress);
  await advance(games[2]);
  assert.equal((await stateOn(page)).score.solved, 3);
  await games[0].evaluate((game) => game.restart());
  await restore(progress);
  await advance(games[0]);
  assert.equal((await stateOn(page)).score.solved, 1);
});

test('Start again and restore say that nothing was saved when storage is full', async (t) => {
  const { page, lesson, games } = await openLesson(t, 'storage-key="a" student="Student 7"');
  await advance(games[0]);
  const { progress } = await stateOn(page);
  const restore = () => lesson.evaluate((lesson, progress) => lesson.restore(progress), progress);
  assert.equal(await restore(), true);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('Storage is full.');
    };
  });
  assert.equal(await restore(), false);
  await press(games[1], 'summary');
  await clickCalmly(page.getByRole('button', { name: 'Start again' }));
  await page.getByText('all the work that Student 7 has done').waitFor();
  await clickCalmly(page.getByRole('button', { name: 'Yes' }));
  const notice = games[0].locator('p', { hasText: 'Nothing was saved' }).filter({ visible: true });
  await notice.first().waitFor();
  assert.match(await saidBy(games[0]), /Nothing was saved/);
});

test('a worksheet has the student’s name and each game’s note, as text', async (t) => {
  const inner = '<stack-pops deal="2 1"></stack-pops><stack-pops deal="1 2" note="<b>Look</b> first."></stack-pops>';
  const { page, lesson } = await openLesson(t, 'student="Student 7"', inner);
  const lines = await printedBy(page, lesson.locator('[part=worksheet]'));
  assert.deepEqual(
    [lines[0], ...lines.slice(lines.indexOf('2. Stack Pops · Par 2') + 1).slice(0, 2)],
    ['Name: Student 7', 'Student 7', '<b>Look</b> first.'],
  );
});

test('printed, a lesson is every deal as dealt, several to a page, with no par for a row that may jam', async (t) => {
  const { page, lesson, games } = await openLesson(t, 'name="<b>Week</b> 3" style="height:320px"', GAMES.repeat(2));
  const sheet = lesson.locator('[part=worksheet]');
  assert.equal(await sheet.isVisible(), false);
  await advance(games[0]);
  await playMoves(games[1], ['jam']);
  const { deal, par } = await roundOf(games[2]);
  const lines = await printedBy(page, sheet);
  assert.equal(lines[0], '<b>Week</b> 3');
  assert.deepEqual(lines.filter((line) => /^\d\. /.test(line)).slice(0, 3), [
    '1. Stack Pops · Par 4',
    '2. Stack Pops',
    `3. Card Ladder · Par ${par}`,
  ]);
  const cards = `2 1 3 3 1 4 5 2 ${deal}`.match(/\w+/g);
  assert.deepEqual(
    lines.filter((line) => line.length < 3),
    [...cards, ...cards],
  );
  assert.deepEqual([await shownOn(page), await pagesPrinted(page)], [[], 1]);
});

test('a worksheet says how to write each game’s moves, numbers the columns, gives room to suit par and cuts no card off', async (t) => {
  const inner = `${GAMES}<stack-pops seed="1" cards="13" piles="2"></stack-pops>`;
  const { page, lesson } = await openLesson(t, 'style="width:300px"', inner);
  const sheet = lesson.locator('[part=worksheet]');
  const help = (await printedBy(page, sheet)).filter((line) => /^[\w ]+: Write/.test(line));
  assert.deepEqual(
    help.map((line) => /^(Stack Pops.*Push 3 on pile 2|Card Ladder.*1→3)/.test(line)),
    [true, true],
  );
  const found = await sheet.evaluate((sheet) => ({
    lines: [...sheet.querySelectorAll('.item')].map((item) => item.querySelectorAll('.line').length),
    numbers: [...sheet.querySelectorAll('.column')].map((column) => getComputedStyle(column, '::before').content),
    cutOff: [...sheet.querySelectorAll('.card')].filter(
      (card) =>
        card.getBoundingClientRect().right > sheet.getBoundingClientRect().right + 1 ||
        card.scrollWidth > card.clientWidth + 1,
    ).length,
  }));
  assert.deepEqual(found, { lines: [2, 2, 3, 5], numbers: Array(5).fill('counter(column)'), cutOff: 0 });
});

test('the arrow keys in the name field stay there, as a slide show round the lesson needs', async (t) => {
  const handIn = 'hand-in="https://example.com/marks?progress="';
  const { page, lesson, games } = await openLesson(t, handIn, '<stack-pops deal="2 1"></stack-pops>');
  await advance(games[0]);
  await press(games[0], 'onward');
  await page.evaluate(() => addEventListener('keydown', ({ key }) => (window.keys ??= []).push(key)));
  const field = lesson.getByLabel('Your name');
  for (const key of ['7', 'ArrowLeft', 'S', 'F2']) await field.press(key);
  assert.deepEqual([await field.inputValue(), await page.evaluate(() => window.keys)], ['S7', ['F2']]);
});

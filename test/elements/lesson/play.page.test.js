import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder } from '../../../src/engine/index.ts';
import { advance, captionOf, heardOn, lose, playMoves, press } from '../../support/daily.js';
import { gameOn, shownOn, stateOn } from '../../support/lesson.js';
import { playByKeys, roundOf, saidBy, violationsOn } from '../../support/pages.js';
import { openLesson } from './support/open.js';

const untilCaption = (page, place, attempt) =>
  page
    .locator('.table', { has: page.getByText(place) })
    .locator('.attempt', { hasText: attempt })
    .waitFor();
const setLesson = (page, attributes, inner) =>
  page
    .locator('main')
    .evaluate((main, markup) => (main.innerHTML = markup), `<topcard-lesson ${attributes}>${inner}</topcard-lesson>`);
const hasFocus = (game) => game.evaluate((game) => !!game.shadowRoot.activeElement?.closest('.board'));

test('a lesson is played through by keys, one game at a time, and ends on its summary', async (t) => {
  const { page, games } = await openLesson(t, 'name="Week 3" tries="2"');
  for (const [index, game] of games.entries()) {
    assert.deepEqual(await shownOn(page), [index]);
    assert.equal(await captionOf(game), `Game ${index + 1} of 3 · Try 1 of ${index === 1 ? 1 : 2} · Week 3`);
    if (index) assert.deepEqual([await hasFocus(game), await saidBy(game)], [true, `Game ${index + 1} of 3.`]);
    if (index === 1) await page.keyboard.press('j');
    else await playByKeys(game);
    assert.match(await saidBy(game), new RegExp(`Solved on try 1. ${index + 1} of 3 solved.`));
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }
  await page.getByRole('dialog', { name: '3 of 3 solved' }).waitFor();
  const { done, ...told } = await stateOn(page);
  assert.deepEqual([done, told.score, (await heardOn(page)).at(-1)], [true, { solved: 3, total: 3 }, told]);
  assert.deepEqual(await violationsOn(page), []);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('a lesson opens on its first game, whichever tag is defined first', async (t) => {
  for (const scripts of [['topcard'], ['card-ladder', 'topcard']]) {
    const head = scripts.map((name) => `<script src="/${name}.js" defer></script>`).join('');
    const { page } = await openLesson(t, '', undefined, { head });
    assert.deepEqual(await shownOn(page), [0]);
  }
});

test('a student moves freely, and finds each round as it was left', async (t) => {
  const { page, games } = await openLesson(t);
  await playMoves(games[0], ['push']);
  await press(games[0], 'summary');
  await page.getByRole('button', { name: 'Game 3 of 3 To do' }).click();
  assert.deepEqual([await shownOn(page), await hasFocus(games[2])], [[2], true]);
  await press(games[2], 'previous');
  await press(games[1], 'previous');
  assert.deepEqual([await shownOn(page), (await roundOf(games[0])).moves], [[0], ['push']]);
  await press(games[0], 'summary');
  await page.keyboard.press('Escape');
  assert.deepEqual([await hasFocus(games[0]), (await heardOn(page)).length], [true, 1]);
  assert.deepEqual(await violationsOn(page), []);
});

test('the focus goes with the student, and the game left behind drops out of reach', async (t) => {
  const { page, games } = await openLesson(t);
  await games[0].getByRole('button', { name: 'Next game' }).press('Enter');
  assert.deepEqual([await shownOn(page), await hasFocus(games[1])], [[1], true]);
  await games[0].waitFor({ state: 'hidden' });
  assert.deepEqual([await page.getByRole('toolbar').count(), await hasFocus(games[1])], [1, true]);
});

test('an ended try cannot be undone, Review waits for the last, and a replay then counts for nothing', async (t) => {
  const {
    page,
    games: [game],
  } = await openLesson(t, 'tries="2"', '<stack-pops deal="2 1 3" controls="undo review"></stack-pops>');
  const isReviewing = () =>
    game.evaluate(
      async (game) => (game.review(), await game.updateComplete, !!game.shadowRoot.querySelector('.stepper')),
    );
  await lose(game);
  await game.evaluate((game) => (game.undo(), game.newDeal(), game.restore({ ...game.round, moves: [] })));
  assert.deepEqual([(await roundOf(game)).status, await isReviewing()], ['lost', false]);
  await press(game, 'restart');
  await lose(game);
  const spent = await stateOn(page);
  assert.deepEqual(
    [spent.done, await captionOf(game), await isReviewing()],
    [true, 'Game 1 of 1 · Out of tries', true],
  );
  await game.evaluate((game) => game.restart());
  await advance(game);
  assert.deepEqual(
    [(await roundOf(game)).status, await captionOf(game), await stateOn(page)],
    ['won', 'Game 1 of 1 · Practice', spent],
  );
});

test('giving up, or a Restart that spends the last try, closes a game on the round as it stood', async (t) => {
  for (const part of ['give-up', 'restart']) {
    const {
      page,
      games: [game],
    } = await openLesson(t, 'tries="1"', '<stack-pops deal="2 1 3"></stack-pops>');
    await playMoves(game, ['push']);
    await press(game, part, 'yes');
    await advance(game);
    const { score, done } = await stateOn(page);
    assert.deepEqual([score.solved, done, (await roundOf(game)).moves], [0, true, ['push']]);
  }
});

test('a row that may jam looks the same whether it does or not, and has one try of 64 moves', async (t) => {
  const rows = '<stack-pops deal="2 3 1" rows="any"></stack-pops><stack-pops deal="2 1 3" rows="any"></stack-pops>';
  const { page, games } = await openLesson(t, 'tries="none"', rows);
  const barOf = (game) =>
    game.evaluate(({ shadowRoot }) => [
      shadowRoot.querySelector('.status').textContent,
      shadowRoot.querySelector('.meter'),
    ]);
  const firstBar = await barOf(games[0]);
  await press(games[0], 'next');
  assert.deepEqual(await barOf(games[1]), firstBar);
  await playMoves(games[0], [...Array(64).fill('pop'), 'jam']);
  await playMoves(games[1], ['jam']);
  const { score, done } = await stateOn(page);
  assert.deepEqual([score.solved, done, (await roundOf(games[0])).moves.length], [0, true, 64]);
});

test('the summary shows a row, and whether it jams, only once its game is done', async (t) => {
  const rows = ['2 3 1', '2 1 3', '3 4 1 2'].map((deal) => `<stack-pops deal="${deal}" rows="any"></stack-pops>`);
  const { page, games } = await openLesson(t, '', `${rows.join('')}<stack-pops deal="2 1"></stack-pops>`);
  for (const game of games.slice(0, 2)) await playMoves(game, ['jam']);
  await advance(gameOn(page, 3));
  await press(games[0], 'summary');
  const items = await page.getByRole('button', { name: /^Game \d/ }).allInnerTexts();
  assert.deepEqual(
    items.map((text) =>
      text
        .replace(/Game \d of 4/, '')
        .trim()
        .replace(/\s+/g, ' '),
    ),
    ['Solved on try 1 2 3 1 Jams', 'Out of tries 2 1 3 Does not jam', 'To do', 'Solved on try 1 2 1'],
  );
});

test('a game in a lesson may have a level and a series', async (t) => {
  const settings = [{ level: 4 }, { level: 4, series: 'a' }, { level: 'weekly' }].map((more) => ({
    seed: '2027-03-14',
    ...more,
  }));
  const tagOf = ({ seed, level, series = '' }) =>
    `<card-ladder seed="${seed}" level="${level}" series="${series}"></card-ladder>`;
  const { games } = await openLesson(t, '', settings.map(tagOf).join(''));
  await advance(games[0], 1);
  const kindOf = ({ deal, level }) => [deal, level];
  assert.deepEqual(
    (await Promise.all(games.map(roundOf))).map(kindOf),
    settings.map((one) => kindOf(ladder.start(one))),
  );
});

test('a lesson keeps one height, its tallest game’s, and passes on a box that it is given', async (t) => {
  const inner = '<stack-pops deal="2 1"></stack-pops><br><card-ladder seed="1" cards="14"></card-ladder>';
  const boxOf = (locator) => locator.boundingBox().then(({ width, height }) => [width, height]);
  const { page, lesson, games } = await openLesson(t);
  for (const [style, box] of [
    ['width:400px', [400, 528]],
    ['width:280px;height:320px', [280, 320]],
    ['width:700px;max-height:400px', [700, 400]],
    ['width:600px;aspect-ratio:3/2', [600, 400]],
  ]) {
    await setLesson(page, `style="${style}"`, inner);
    for (const game of games.slice(0, 2)) {
      await press(game, 'summary');
      // A game finds that it has the whole width in its first frame.
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      assert.deepEqual([await boxOf(lesson), await boxOf(game.locator('.game'))], [box, box], style);
      await game.getByRole('button', { name: /^Game 2 of 2/ }).click();
    }
  }
});

test('games that are added, moved or removed change the lesson, and the others keep their rounds', async (t) => {
  const { page, lesson, games } = await openLesson(t);
  await advance(games[0]);
  await lesson.evaluate((lesson) => lesson.insertAdjacentHTML('afterbegin', '<stack-pops deal="1 2"></stack-pops>'));
  await untilCaption(page, 'Game 2 of 4', 'Solved on try 1');
  await lesson.evaluate((lesson) => lesson.append(lesson.children[1]));
  await untilCaption(page, 'Game 4 of 4', 'Solved on try 1');
  await lesson.evaluate((lesson) => lesson.lastElementChild.remove());
  await untilCaption(page, 'Game 1 of 3', 'Try 1 of 3');
  assert.deepEqual((await stateOn(page)).score, { solved: 0, total: 3 });
});

test('a lesson that cannot be set says why, and plays once it is put right', async (t) => {
  const first = '<stack-pops deal="2 1"></stack-pops>';
  const { page, lesson } = await openLesson(t);
  for (const [attributes, inner, code, words] of [
    ['', `${first}<stack-pops></stack-pops>`, 'in-game', /Game 2: Use a deal or a fixed seed/],
    ['', `${first}<card-ladder seed="Daily"></card-ladder>`, 'in-game', /“Daily”.*Game 2: Use a deal/],
    ['', `${first}<stack-pops deal="2 3 1"></stack-pops>`, 'in-game', /Game 2: This row cannot be sorted/],
    ['', `${first}<stack-pops deal="2 1" view="solution"></stack-pops>`, 'not-inside', /inside <topcard-lesson>/],
    ['', `${first}<stack-pops deal="2 1" note="${'n'.repeat(201)}"></stack-pops>`, 'in-game', /Game 2: .*200/],
    ['', first.repeat(51), 'too-many-games', /at most 50 games/],
    ['tries="0"', first, 'bad-tries', /1 to 9/],
    ['hand-in="javascript:void 0"', first, 'bad-hand-in', /web address/],
  ]) {
    await setLesson(page, attributes, inner);
    assert.match(await page.getByRole('alert').textContent(), words);
    assert.deepEqual([await lesson.evaluate(({ error }) => error.code), await shownOn(page)], [code, []]);
    await lesson.evaluate((lesson) => Object.assign(lesson, { tries: 2, handIn: null }).children[1]?.remove());
    await untilCaption(page, /^Game 1 of \d+/, 'Try 1 of 2');
  }
});

test('a lesson that comes or goes does not make the games of another draw again', async (t) => {
  const { games } = await openLesson(t);
  const isDrawn = await games[0].evaluate(async (game) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await game.updateComplete;
    const other = Object.assign(document.createElement('topcard-lesson'), { hidden: true });
    document.body.append(other);
    other.remove();
    return game.isUpdatePending;
  });
  assert.equal(isDrawn, false);
});

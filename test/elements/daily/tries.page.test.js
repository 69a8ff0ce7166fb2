import assert from 'node:assert/strict';
import { test } from 'node:test';
import { storageOf } from '../../support/app.js';
import { advance, captionOf, hear, heardOn, lose, playMoves, press, statsOn } from '../../support/daily.js';
import { roundOf, saidBy } from '../../support/pages.js';
import { openDaily } from './support/open.js';

const prepare = (page) => hear(page, 'topcard-day-end');
const call = (game, method) => game.evaluate((game, method) => game[method](), method);
const shareTextOf = (daily) => daily.evaluate(({ shareText }) => shareText);

test('Restart spends a try only after a move, and asks before it spends one', async (t) => {
  const { page, game } = await openDaily(t, 'tries="2"', undefined, { prepare });
  await press(game, 'restart');
  assert.deepEqual([await captionOf(game), await storageOf(page)], ['10 Mar · Try 1 of 2', {}]);
  await advance(game, 1);
  await press(game, 'restart');
  assert.equal(await saidBy(game), 'This uses up a try. Restart?');
  await press(game, 'yes');
  assert.match(await saidBy(game), /1 try left\./);
  await advance(game, 2);
  await press(game, 'restart');
  assert.equal(await saidBy(game), 'This ends your last try. Restart?');
  await press(game, 'no');
  assert.deepEqual([await captionOf(game), await heardOn(page)], ['10 Mar · Try 2 of 2', []]);
  await press(game, 'restart', 'yes');
  const { par } = await roundOf(game);
  assert.deepEqual(await heardOn(page), [
    { day: '2027-03-10', solved: false, triesUsed: 2, moves: 2, par, level: null },
  ]);
});

test('the help is offered in words until there is a record, and the endings show tries left, squares and the streak', async (t) => {
  const { game } = await openDaily(t);
  const isHelpWorded = async () => (await game.locator('[data-button=help] span').boundingBox()).width > 1;
  assert.deepEqual([await isHelpWorded(), await game.locator('[part=help][open]').count()], [true, 0]);
  await playMoves(game, ['pop']);
  assert.equal(await isHelpWorded(), false);
  await lose(game);
  assert.match(await game.locator('[part=result]').textContent(), /2 tries left\.$/);
  assert.deepEqual(await game.locator('.main').allTextContents(), ['Restart']);

  await call(game, 'restart');
  await advance(game);
  const drawn = await game.locator('.d-squares div').evaluateAll((rows) => rows.map((row) => row.children.length));
  const shared = (await game.evaluate((game) => game.parentNode.shareText)).split('\n').slice(2, -1);
  assert.deepEqual([drawn.length, drawn], [2, shared.map((row) => [...row].length)]);
  assert.match(await game.locator('[part=stats]').textContent(), /^Streak1/);
  assert.deepEqual(await game.locator('.main').allTextContents(), ['Share']);
});

test('there is no New deal, and Review waits until the day is done', async (t) => {
  const { game } = await openDaily(t);
  await lose(game);
  const lost = await roundOf(game);
  for (const method of ['newDeal', 'review']) await call(game, method);
  assert.deepEqual([await roundOf(game), await game.locator('[part~=new-deal],[part~=review]').count()], [lost, 0]);
  await press(game, 'restart');
  await advance(game, 1);
  await press(game, 'give-up', 'yes');
  await advance(game, 1);
  assert.equal((await roundOf(game)).moves.length, 1);
  await press(game, 'review');
  await game.locator('[part~=forward]').waitFor();
});

test('a replay is practice: it changes no record, and the result is a button away', async (t) => {
  const { page, game, daily } = await openDaily(t, 'tries="1"', undefined, { prepare });
  await lose(game);
  const [stored, text] = [await storageOf(page), await shareTextOf(daily)];
  await press(game, 'restart');
  await advance(game);
  assert.deepEqual(
    [await captionOf(game), await storageOf(page), await shareTextOf(daily), (await heardOn(page)).length],
    ['10 Mar · Practice', stored, text, 1],
  );
  await press(game, 'day-result');
  await game.locator('[part=result]', { hasText: 'Out of tries' }).waitFor();
  assert.equal((await roundOf(game)).status, 'lost');
});

test('a day that was given up here and solved on another device says that it is solved', async (t) => {
  const [here, there] = [await openDaily(t, 'day="2027-03-01"'), await openDaily(t, 'day="2027-03-01"')];
  await press(here.game, 'give-up', 'yes');
  await advance(there.game);
  const backup = await there.daily.evaluate(({ backup }) => backup);
  assert.equal(await here.daily.evaluate((daily, backup) => daily.restore(backup), backup), true);
  assert.equal(await captionOf(here.game), '1 Mar, solved · Practice');
});

test('a hint is saved, an ended try cannot be undone, and a win with assists is not at par', async (t) => {
  const { page, game, daily } = await openDaily(t, '', '<stack-pops controls="undo hint"></stack-pops>');
  await press(game, 'hint');
  await page.reload();
  assert.equal((await roundOf(game)).assists, 1);
  await advance(game, 1);
  await press(game, 'undo');
  await lose(game);
  await call(game, 'undo');
  assert.equal((await roundOf(game)).status, 'lost');
  await press(game, 'restart');
  await advance(game);
  await call(game, 'undo');
  assert.match(await shareTextOf(daily), /\nSolved on try 2\. (\d+) moves, par \1\. With 2 assists\.\n/);
  assert.deepEqual([(await roundOf(game)).status, await statsOn(page)], ['won', '1 1 0 1 1']);
});

test('a row that may jam has one try, and its share text gives nothing away', async (t) => {
  const { game, daily } = await openDaily(t, 'share-url="example.com/p"', '<stack-pops rows="any"></stack-pops>');
  assert.equal(await captionOf(game), '10 Mar · Try 1 of 1');
  await advance(game);
  assert.equal(await shareTextOf(daily), 'Stack Pops, 10 March 2027\nSolved on try 1.\nhttps://example.com/p');
});

test('a wasted move is a yellow square, and a page that may not copy shows the text selected', async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  const { game, daily } = await openDaily(t, '', undefined, { prepare });
  await playMoves(game, ['pop']);
  const { shortest } = await roundOf(game);
  if (!(await roundOf(game)).moves.length) await playMoves(game, ['send']);
  await advance(game);
  const text = await shareTextOf(daily);
  assert.equal(text.split('\n')[2], `🟨${'🟩'.repeat(shortest)}`);
  await press(game, 'share');
  const selected = (field) => field.matches(':focus') && field.value.slice(field.selectionStart, field.selectionEnd);
  assert.equal(await game.locator('textarea').evaluate(selected), text);
});

// The members, attributes and events by which a page works with a daily or a lesson.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { storageOf } from '../../support/app.js';
import { advance, captionOf, lose, press, statsOn } from '../../support/daily.js';
import { gameOn, lessonOn, stateOn } from '../../support/lesson.js';
import { roundOf, saidBy, violationsOn } from '../../support/pages.js';
import { heardOn, openPage, server } from './support/open.js';

const daily = (attributes = '', game = '<stack-pops></stack-pops>') =>
  `<topcard-daily ${attributes}>${game}</topcard-daily>`;
const lesson = (attributes = '', game = '<stack-pops deal="2 1 3"></stack-pops>') =>
  `<topcard-lesson ${attributes}>${game}</topcard-lesson>`;
const memberOf = (page, name) =>
  page
    .locator('topcard-daily')
    .first()
    .evaluate((daily, name) => daily[name], name);
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

test('a hint, the opening of a review and sharing each fire one event', async (t) => {
  const page = await openPage(t, daily('', '<stack-pops controls="hint"></stack-pops>'), CLIPBOARD);
  const game = gameOn(page, 0);
  const move = await game.evaluate((game) => (game.hint(), game.hint()));
  assert.deepEqual(await heardOn(page, 'hint'), [{ type: 'hint', round: await roundOf(game), move }]);
  await advance(game);
  await press(game, 'share');
  assert.deepEqual(await heardOn(page, 'share'), [{ type: 'share', text: await memberOf(page, 'shareText') }]);
  await game.evaluate((game) => (game.review(), game.review(), game.focus()));
  await page.keyboard.press('Escape');
  assert.deepEqual(await heardOn(page, 'review'), [{ type: 'review', round: await roundOf(game) }]);
});

test('a page’s own result replaces a lost try’s, and is shown as well once the deal is done', async (t) => {
  const own = '<p slot="result">Our words</p></stack-pops>';
  const page = await openPage(t, daily('', `<stack-pops>${own}`) + lesson('', `<stack-pops deal="2 1 3">${own}`));
  for (const game of [gameOn(page, 0), gameOn(page, 1)]) {
    const visible = () =>
      Promise.all([game.getByText('Our words'), game.locator('[part~=result]')].map((one) => one.isVisible()));
    await lose(game);
    assert.deepEqual(await visible(), [true, false]);
    await game.evaluate((game) => game.restart());
    await advance(game);
    assert.deepEqual(await visible(), [true, true]);
  }
});

test('with storage="none", play stays in memory, with no warning, and stored play is not shown', async (t) => {
  const page = await openPage(t, daily() + daily('storage="none"') + lesson('storage=" None" storage-key="a"'));
  await advance(gameOn(page, 0), 1);
  const stored = await storageOf(page);
  for (const game of [gameOn(page, 1), gameOn(page, 2)]) {
    assert.equal((await roundOf(game)).moves.length, 0);
    await advance(game, 1);
    assert.doesNotMatch(await saidBy(game), /saving/);
    await advance(game);
    assert.equal(await game.getByText(/not saving/).count(), 0);
  }
  const stats = await page.locator('[storage=none]').evaluate(({ stats }) => stats.streak);
  assert.deepEqual([stats, (await stateOn(page)).done, await storageOf(page)], [1, true, stored]);
  await lessonOn(page).evaluate((lesson) => (lesson.storage = 'session'));
  assert.match(await page.getByRole('alert').textContent(), /storage setting “session”.*none/);
});

test('a friend who follows a shared link gets the sharer’s day, in that daily only, with a Today button', async (t) => {
  const markup = daily('day="2027-03-08"') + daily('', '<card-ladder></card-ladder>');
  const sharer = await openPage(t, markup);
  await advance(gameOn(sharer, 0));
  const { search } = new URL((await memberOf(sharer, 'shareText')).split('\n').at(-1));
  const page = await openPage(t, markup.replace('day="2027-03-08"', ''), { query: search });
  const shown = () => page.locator('topcard-daily').evaluateAll((all) => all.map(({ shownDay }) => shownDay));
  assert.deepEqual(await shown(), ['2027-03-08', '2027-03-10']);
  await advance(gameOn(page, 0), 1);
  await press(gameOn(page, 0), 'today');
  assert.deepEqual(
    [await shown(), await memberOf(page, 'history')],
    [['2027-03-10', '2027-03-10'], { '2027-03-08': 'under-way' }],
  );
  await page.reload();
  assert.deepEqual(await shown(), ['2027-03-10', '2027-03-10']);
});

test('"Move to another device" copies a backup, takes one, and says why it refuses another', async (t) => {
  const first = await openPage(t, daily(), CLIPBOARD);
  await advance(gameOn(first, 0));
  await press(gameOn(first, 0), 'move-device');
  await first.getByRole('button', { name: 'Copy' }).click();
  const backup = await clipboardOf(first);
  assert.deepEqual([backup, await violationsOn(first)], [await memberOf(first, 'backup'), []]);

  const page = await openPage(t, daily() + daily().replace('<stack-pops', '$& series="other"'));
  const restoreIn = async (game, text) => {
    await game.getByLabel(/paste it here/).fill(text);
    await game.getByRole('button', { name: 'Restore' }).press('Enter');
    return saidBy(game);
  };
  for (const index of [0, 1]) await press(gameOn(page, index), 'move-device');
  assert.match(await restoreIn(gameOn(page, 1), backup), /for another puzzle/);
  assert.match(await restoreIn(gameOn(page, 0), backup.slice(0, -3)), /not a whole backup/);
  assert.deepEqual(await storageOf(page), {});
  await restoreIn(gameOn(page, 0), backup);
  assert.equal(await gameOn(page, 0).locator('#d-backup').inputValue(), backup);
  await page.getByText('Your days have been added.').first().waitFor();
  assert.deepEqual(
    [await memberOf(page, 'history'), (await roundOf(gameOn(page, 0))).status, await heardOn(page, 'day-end')],
    [{ '2027-03-10': 'solved' }, 'won', []],
  );
});

test('a key that a panel’s field or button uses stays there, and any other key reaches the page', async (t) => {
  const page = await openPage(t, daily('', '<stack-pops><input slot="result" /></stack-pops>'));
  const game = gameOn(page, 0);
  await advance(game);
  await page.evaluate(() => {
    window.keys = [];
    for (const type of ['keydown', 'keypress', 'keyup'])
      addEventListener(type, ({ key }) => key !== 'Control' && window.keys.push(key));
  });
  const heardAfter = async (control, keys) => {
    for (const key of keys) await control.press(key);
    return page.evaluate(() => [...new Set(window.keys.splice(0))]);
  };
  assert.deepEqual(await heardAfter(page.locator('[slot=result]'), ['ArrowLeft']), ['ArrowLeft']);
  await press(game, 'move-device');
  const typing = ['n', 'Space', 'ArrowLeft', 'ArrowUp', 'Home', 'End', 'Backspace', 'Enter', 'Control+a'];
  assert.deepEqual(await heardAfter(game.getByLabel(/paste it here/), [...typing, 'Control+k']), ['k']);
  assert.deepEqual(await heardAfter(game.getByRole('button', { name: 'Restore' }), ['Space', 'n']), ['n']);
});

test('no card lifts once the player has given up, or in a solution', async (t) => {
  const page = await openPage(
    t,
    daily('', '<card-ladder></card-ladder>') + '<card-ladder view="solution"></card-ladder>',
  );
  const clickColumn = (game) => game.locator('[part~=column]').nth(1).dispatchEvent('click');
  await clickColumn(gameOn(page, 0));
  assert.equal(await page.locator('[part~=lifted]').count(), 1);
  await press(gameOn(page, 0), 'give-up', 'yes');
  for (const index of [0, 1]) {
    await clickColumn(gameOn(page, index));
    assert.doesNotMatch(await saidBy(gameOn(page, index)), /lifted/);
  }
  assert.equal(await page.locator('[part~=lifted]').count(), 0);
});

test('only the whole words undo and hint count in a wrapped game’s controls', async (t) => {
  const games = ['no-hint', 'hints, undone', '“Undo”, HINT'].map(
    (controls) => `<stack-pops deal="2 1" controls="${controls}"></stack-pops>`,
  );
  const page = await openPage(t, games.map((game) => lesson('', game)).join(''));
  const counts = [0, 1, 2].map((index) => gameOn(page, index).locator('[part~=hint],[part~=undo]').count());
  assert.deepEqual(await Promise.all(counts), [0, 0, 2]);
});

test('the calendar keeps the focus when `since` has not come yet', async (t) => {
  const page = await openPage(t, daily('since="2027-06-01"'));
  await press(gameOn(page, 0), 'past-days');
  await page.keyboard.press('ArrowLeft');
  assert.match(await gameOn(page, 0).evaluate(({ shadowRoot }) => shadowRoot.activeElement.ariaLabel), /10 March 2027/);
});

test('a time zone may be a bare offset', async (t) => {
  const page = await openPage(t, daily());
  await page.clock.setFixedTime('2027-03-10T18:40Z');
  const days = await page.locator('topcard-daily').evaluate((daily) =>
    ['+5:30', '+05:00', 'UTC +0530', '−3', 'GMT+14', '+25'].map((timezone) => {
      daily.timezone = timezone;
      return daily.error?.code ?? daily.shownDay.slice(-2);
    }),
  );
  assert.deepEqual(days, ['11', '10', '11', '10', '11', 'unknown-zone']);
});

test('where storage is blocked, a daily says that the streak will be lost, and that a backup was not saved', async (t) => {
  const head = `<script>Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') })</script><script src="/topcard.js"></script>`;
  const page = await openPage(t, daily(), { head });
  await advance(gameOn(page, 0));
  await page.getByText('your streak will be lost').first().waitFor();
  assert.equal(await statsOn(page), '1 1 1 1 1');
  await press(gameOn(page, 0), 'move-device');
  await page.getByLabel(/paste it here/).fill(await memberOf(page, 'backup'));
  await page.getByRole('button', { name: 'Restore' }).press('Enter');
  assert.match(await saidBy(gameOn(page, 0)), /^Nothing was saved/);
});

test('a hand-in address that ends in progress= takes the student’s name, and any other stays as it is', async (t) => {
  const start = `${server.origin}/lesson.html#games=1&`;
  const page = await openPage(t, lesson(`hand-in="${start}progress="`), CLIPBOARD);
  const send = page.getByRole('button', { name: /^Copy link to send|Copied$/ });
  await advance(gameOn(page, 0));
  await press(gameOn(page, 0), 'onward');
  await send.press('Enter');
  assert.match(await saidBy(gameOn(page, 0)), /Type your name first/);
  await page.keyboard.type(' $& Student=1 ');
  await send.press('Enter');
  const { progress } = await stateOn(page);
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  assert.deepEqual(
    [await clipboardOf(page), await violationsOn(page)],
    [`${start}student=%24%26+Student%3D1&progress=${progress}`, []],
  );

  await lessonOn(page).evaluate((lesson, start) => (lesson.handIn = `${start}myprogress=`), start);
  assert.deepEqual(
    [await page.getByRole('link').getAttribute('href'), await page.getByLabel('Your name').count()],
    [`${start}myprogress=${progress}`, 0],
  );
});

test('Start again asks first, clears the work and the name in every tab, and is offered only for stored work', async (t) => {
  const page = await openPage(t, lesson('storage-key="a" hand-in="https://example.com/?progress="'));
  const button = (name) => page.getByRole('button', { name, exact: true });
  await advance(gameOn(page, 0));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(gameOn(page, 0), 'onward');
  await page.getByLabel('Your name').fill('Student 1');
  for (const name of ['Start again', 'Keep the work']) await button(name).press('Enter');
  assert.deepEqual([(await stateOn(page)).done, await page.getByLabel('Your name').inputValue()], [true, 'Student 1']);
  for (const name of ['Start again', 'Yes']) await button(name).press('Enter');
  await other.waitForFunction(() => !document.querySelector('topcard-lesson').done, null, { polling: 50 });
  assert.equal(await captionOf(gameOn(page, 0)), 'Game 1 of 1 · Try 1 of 3');
  await press(gameOn(page, 0), 'summary');
  assert.deepEqual([await page.getByLabel('Your name').inputValue(), await button('Start again').count()], ['', 0]);

  await lessonOn(page).evaluate((lesson) => (lesson.storageKey = null));
  await advance(gameOn(page, 0));
  await press(gameOn(page, 0), 'onward');
  await page.getByRole('dialog', { name: '1 of 1 solved' }).waitFor();
  assert.equal(await button('Start again').count(), 0);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, buttonsOf, comeBackAt, hear, heardOn, lose, press, statsOn } from '../../support/daily.js';
import { roundOf, saidBy, violationsOn } from '../../support/pages.js';
import { openDaily } from './support/open.js';

const WEEKLY = '<stack-pops level="weekly"></stack-pops>';
const SUNDAY = '2027-03-14T12:00Z';
const messageOf = (game) => game.locator('[part=message]').textContent();
const labelsIn = (game, part) =>
  game
    .locator(`[part=${part}] [part~=day]`)
    .evaluateAll((days) => days.map((day) => day.ariaLabel.replace(/,? \d+ \w+ 2027/, '')));

/** Opens the page again with a shared day in its address. */
async function follow(page, day) {
  await page.evaluate((day) => {
    history.replaceState(null, '', `?topcard-day=${day}`);
    const main = document.querySelector('main');
    main.innerHTML = String(main.innerHTML);
  }, day);
}

test('the ending has the last seven days, which open by key, and the chart is one press away', async (t) => {
  const prepare = (page) => hear(page, 'topcard-day-end');
  const { page, game } = await openDaily(t, 'since="2027-03-06" deals="2027-03-09: 2 1"', WEEKLY, { prepare });
  await lose(game);
  await game.evaluate((game) => game.restart());
  await advance(game);
  assert.match(await saidBy(game), /Share/);
  assert.doesNotMatch(await saidBy(game), /R: restart/);
  assert.deepEqual([(await heardOn(page))[0].level, await game.locator('.level').textContent()], [3, 'Level 3 of 7']);
  const week = [
    'Saturday, Level 6 of 7',
    'Sunday, Level 7 of 7',
    'Monday, Level 1 of 7',
    'Tuesday',
    'Wednesday, solved, Level 3 of 7',
  ];
  assert.deepEqual([await labelsIn(game, 'week'), await violationsOn(page)], [week, []]);

  await press(game, 'wins');
  assert.deepEqual(await game.locator('.d-wins dd').allTextContents(), ['0', '1', '0']);
  assert.deepEqual(await violationsOn(page), []);
  await page.keyboard.press('Escape');
  for (const key of ['Tab', 'ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  assert.equal((await roundOf(game)).seed, '2027-03-08');
  await press(game, 'past-days');
  assert.deepEqual(await labelsIn(game, 'calendar'), week);
});

test('a newcomer on a hard day is offered the latest level 1, until they have won', async (t) => {
  const { page, game } = await openDaily(t, 'tries="2"', WEEKLY);
  assert.ok(!(await buttonsOf(game)).includes('easier'));
  await comeBackAt(page, SUNDAY);
  assert.ok((await buttonsOf(game)).includes('easier'));
  await lose(game);
  await game.locator('.sheet [part~=easier]').waitFor();
  await game.evaluate((game) => game.restart());
  await lose(game);
  assert.match(await messageOf(game), /Tomorrow is easier\. It opens in 12 hrs?\./);
  await press(game, 'easier');
  const { seed, level } = await roundOf(game);
  assert.deepEqual([seed, level], ['2027-03-08', 1]);
  await advance(game);
  await press(game, 'today');
  assert.ok(!(await buttonsOf(game)).includes('easier'));
});

test('after midnight the streak stands, and the ending says how to save it', async (t) => {
  const { page, game } = await openDaily(t);
  for (const day of [11, 12]) {
    await advance(game);
    await comeBackAt(page, `2027-03-${day}T12:00Z`);
  }
  await advance(game, 1);
  await comeBackAt(page, '2027-03-13T00:01Z');
  assert.equal(await statsOn(page), '2 2 2 2 2');
  await press(game, 'today');
  await advance(game);
  assert.equal(await statsOn(page), '3 3 3 2 2');
  assert.match(await messageOf(game), /Win yesterday’s puzzle today to keep your streak/);
  await press(game, 'yesterday');
  await advance(game);
  assert.equal(await statsOn(page), '4 4 4 4 4');
});

test('a link to a past day or to tomorrow says what it is', async (t) => {
  const { page, game } = await openDaily(t);
  await follow(page, '2027-03-11');
  assert.equal(await messageOf(game), 'The shared puzzle opens tomorrow.');
  await follow(page, '2027-03-08');
  await advance(game);
  assert.match(await messageOf(game), /A past day does not count for your streak/);
  await game.locator('.sheet [part~=today]').click();
  assert.equal((await roundOf(game)).seed, '2027-03-10');
});

test('a solved day that came without its moves says so, and so does a backup that adds nothing', async (t) => {
  const first = await openDaily(t, 'day="2027-03-01"');
  await advance(first.game);
  const backup = await first.daily.evaluate(({ backup }) => backup);
  const { game } = await openDaily(t, 'day="2027-03-01"');
  await press(game, 'move-device');
  await game.locator('#d-restore').fill(backup);
  for (const news of ['Your days have been added.', 'Nothing in that backup was new.']) {
    await game.getByRole('button', { name: 'Restore' }).press('Enter');
    await game.locator('.d-transfer p', { hasText: news }).waitFor();
  }
  assert.equal(await messageOf(game), 'You have solved this day. This is practice.');
});

test('in the smallest box, the ending does not scroll and a row of squares does not wrap', async (t) => {
  const { game } = await openDaily(t, 'style="width:280px;height:320px"', '<stack-pops cards="13"></stack-pops>');
  await advance(game);
  await game.locator('.d-squares i').last().waitFor();
  const [lines, overflow] = await game
    .locator('[part=message]')
    .evaluate((note) => [
      new Set([...note.querySelectorAll('.d-squares i')].map(({ offsetTop }) => offsetTop)).size,
      note.scrollHeight - note.clientHeight + note.scrollWidth - note.clientWidth,
    ]);
  assert.deepEqual([lines, overflow], [1, 0]);
});

test('in forced colours, today’s ring stands out in the calendar', async (t) => {
  const { game } = await openDaily(t, '', WEEKLY, { forcedColors: 'active' });
  await press(game, 'past-days');
  const widths = await game
    .locator('[part~=day]')
    .evaluateAll((days) => days.map((day) => getComputedStyle(day).borderTopWidth));
  assert.deepEqual(widths.slice(-2), ['1px', '3px']);
});

test('a row that must be proved has one try, and its call survives a reload', async (t) => {
  const { page, daily, game } = await openDaily(t, '', '<stack-pops rows="prove"></stack-pops>');
  await game.evaluate((game) => game.play(`jam ${game.round.row.slice(0, 3).join(' ')}`));
  const { picked } = await roundOf(game);
  await page.reload();
  assert.deepEqual([picked.length, (await roundOf(game)).picked], [3, picked]);
  assert.equal(await daily.evaluate(({ result }) => result.triesUsed), 1);
  assert.doesNotMatch(await daily.evaluate(({ shareText }) => shareText), /🟩|🟥|par/);
});

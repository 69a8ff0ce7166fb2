import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, captionOf, hear, heardOn, lose, press, statsOn, untilRound } from '../../support/daily.js';
import { ENGINES, exampleIn, openBrowser, plainPage, playByKeys, read, roundOf, serve } from '../../support/pages.js';

const [open, server] = await Promise.all([openBrowser(), serve('dist')]);

test("a week of the newspaper's page, read from Tokyo while London's clocks go forward", async (t) => {
  const url = server.add(plainPage(exampleIn('docs/embedding.md', "A newspaper's set-up", 'html')));
  const options = { timezoneId: 'Asia/Tokyo', permissions: ['clipboard-read', 'clipboard-write'] };
  const page = await open(t, url, options, async (page) => {
    await hear(page, 'topcard-day-end');
    await page.clock.install({ time: '2027-03-24T20:00Z' });
  });
  const game = page.locator('card-ladder');
  const visitAt = async (time) => {
    await page.clock.setSystemTime(time);
    await page.reload();
  };

  // Wednesday in London, although it is Thursday in Tokyo.
  assert.deepEqual(await roundOf(game), ENGINES['card-ladder'].start({ seed: '2027-03-24', difficulty: 'hard' }));
  assert.match((await playByKeys(game)).at(-1), /Solved on try 1\. Streak 1, Best streak 1\. Next puzzle in/);
  const { par } = await roundOf(game);
  assert.deepEqual(await heardOn(page), [
    { day: '2027-03-24', solved: true, triesUsed: 1, moves: par, par, level: null },
  ]);

  // Thursday: a lost try, and a reload in the middle of the next.
  await visitAt('2027-03-25T08:00Z');
  await lose(game);
  await press(game, 'restart');
  await advance(game, 3);
  const midway = await roundOf(game);
  await page.reload();
  assert.deepEqual([await roundOf(game), await captionOf(game)], [midway, '25 Mar · Try 2 of 3']);
  await advance(game);
  await press(game, 'share');
  await game.getByRole('button', { name: 'Copied' }).waitFor();
  const [head, verdict, first, second, link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  assert.deepEqual(
    [head, verdict, second, link.replace(/\.\w{6}$/, '')],
    [
      'The Daily Ladder, 25 March 2027',
      `Solved on try 2. ${midway.par} moves, at par.`,
      '🟩'.repeat(midway.par),
      `${url}?topcard-day=2027-03-25`,
    ],
  );
  assert.match(first, /^[🟩🟨]*🟥$/u);

  // Friday is lost.
  await visitAt('2027-03-26T08:00Z');
  for (const last of [false, false, true]) {
    await lose(game);
    if (!last) await press(game, 'restart');
  }
  await game.locator('[part=result]', { hasText: 'Out of tries' }).waitFor();
  assert.equal(await statsOn(page), '3 2 2 0 2');

  // Saturday, in two tabs.
  await visitAt('2027-03-27T08:00Z');
  await advance(game, 1);
  const other = await page.context().newPage();
  await other.goto(url);
  await advance(other.locator('card-ladder'));
  await untilRound(game, { status: 'won' });
  assert.deepEqual([(await heardOn(other)).length, await heardOn(page), await statsOn(page)], [1, [], '4 3 3 1 2']);
  await other.close();

  // Sunday has 23 hours.
  await visitAt('2027-03-28T00:10Z');
  await advance(game);
  await game.getByText(/^Next puzzle in 22 hrs? (50|49) min/).waitFor();

  // Monday comes at 23:00 UTC to the tab that was left open, and is begun just before it ends.
  await visitAt('2027-03-28T22:58Z');
  assert.equal((await roundOf(game)).seed, '2027-03-28');
  await page.clock.fastForward('03:00');
  await untilRound(game, { seed: '2027-03-29', moves: 0 });
  await visitAt('2027-03-29T22:58Z');
  await advance(game, 2);
  await page.clock.fastForward('03:00');
  await game.locator('[part~=today]').waitFor();
  await page.reload();
  assert.equal(await captionOf(game), '29 Mar · Try 1 of 3');
  await advance(game);

  // Tuesday.
  await press(game, 'today');
  await advance(game);
  assert.equal(await statsOn(page), '7 6 6 4 4');
  await press(game, 'past-days');
  assert.deepEqual(
    await game
      .getByRole('dialog')
      .getByRole('button', { name: /, solved$/ })
      .allTextContents(),
    '24 25 27 28 29 30'.split(' '),
  );
  assert.equal(
    await game
      .getByRole('dialog')
      .getByRole('button', { name: /not solved$/ })
      .textContent(),
    '26',
  );
});

test("a page's own script for a daily, as the first release documented it, still works", async (t) => {
  const page = await open(t, server.add(plainPage(read('test/elements/daily/fixtures/scripted-newspaper.html'))));
  const game = page.locator('card-ladder');
  const reload = async () => {
    await page.reload();
    await game.getByText('tomorrow').waitFor({ state: 'attached' });
  };
  await reload();
  await playByKeys(game, 3);
  await reload();
  assert.equal((await roundOf(game)).moves.length, 3);
  await playByKeys(game);
  await reload();
  await game.getByText('Solved in 9 moves.').waitFor();
  assert.deepEqual(await game.locator('.foot button').allTextContents(), ['Review']);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ['daily-ladder']);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, chooseSize, dealNameOn, figuresOn, openSite, shareTextOn } from '../../support/app.js';
import { advance, press, untilRound } from '../../support/daily.js';
import { ENGINES, playByKeys, roundOf } from '../../support/pages.js';

const { visit, server } = await openSite();
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('the address holds the settings, so a link gives the same deal', async (t) => {
  const page = await visit(t, 'card-ladder.html');
  const game = page.locator('card-ladder');
  for (const act of [
    () => choose(page, 'Free play'),
    () => choose(page, '5'),
    () => chooseSize(page, 14),
    () => chooseSize(page, 'Hard'),
    () => press(game, 'new-deal'),
  ]) {
    const before = await roundOf(game);
    await act();
    const elsewhere = await visit(t, page.url().slice(server.url.length));
    assert.notEqual((await roundOf(game)).deal, before.deal);
    assert.deepEqual(await roundOf(elsewhere.locator('card-ladder')), await roundOf(game));
  }
  const { par, difficulty } = await roundOf(game);
  assert.deepEqual([par, difficulty], [13, 'hard']);
});

test('free play starts with the ten-card game, offers the next level after a win, and comes back to that level', async (t) => {
  const page = await visit(t, 'card-ladder.html');
  const game = page.locator('card-ladder');
  await choose(page, 'Free play');
  const { level, deal } = await roundOf(game);
  assert.deepEqual([level, deal.match(/\w+/g).length, await button(page, 'Next: level 3').count()], [2, 10, 0]);
  await advance(game);
  assert.match(await shareTextOn(page), /^Card Ladder, Level 2: won at par.*&level=2$/);
  await choose(page, 'Next: level 3');
  await advance(game);
  await choose(page, 'Today');
  await choose(page, 'Free play');
  await untilRound(game, { level: 3, moves: 0 });
});

test('a round survives a closed tab, and a change of deal and back', async (t) => {
  const page = await visit(t, 'stack-pops.html');
  await playByKeys(page.locator('stack-pops'), 2);
  await choose(page, 'Free play');
  await playByKeys(page.locator('stack-pops'), 3);
  const round = await roundOf(page.locator('stack-pops'));
  const next = await page.context().newPage();
  await page.close();
  await next.goto(`${server.url}stack-pops.html`);
  assert.deepEqual(
    [await roundOf(next.locator('stack-pops')), new URL(next.url()).searchParams.get('seed')],
    [round, round.seed],
  );
  await choose(next, 'Today');
  assert.equal((await roundOf(next.locator('stack-pops'))).moves.length, 2);
});

for (const [timezoneId, midnight] of [
  ['Pacific/Kiritimati', '2027-03-01T10:00Z'],
  ['Pacific/Pago_Pago', '2027-03-02T11:00Z'],
]) {
  test(`in ${timezoneId}, a round goes on past midnight and counts for its own day`, async (t) => {
    const page = await visit(t, 'stack-pops.html?seed=daily', { timezoneId }, ({ clock }) =>
      clock.setFixedTime(Date.parse(midnight) - 60_000),
    );
    const game = page.locator('stack-pops');
    await playByKeys(game, 2);
    await page.clock.setFixedTime(Date.parse(midnight) + 60_000);
    await page.reload();
    assert.deepEqual([(await roundOf(game)).moves.length, await dealNameOn(page)], [2, 'Yesterday’s deal, 1 March']);
    await playByKeys(game);
    await page.reload();
    assert.equal(await dealNameOn(page), 'Today’s deal, 2 March');
    await playByKeys(game);
    await page.goto(`${server.url}results.html`);
    assert.equal(await figuresOn(page), '0 0 0 0 2 2 2 2 0 0 0 0');
  });
}

test('a shared result is a line and a link to the same deal, with no move in it', async (t) => {
  const page = await visit(
    t,
    'stack-pops.html?cards=5&seed=7',
    { permissions: ['clipboard-read', 'clipboard-write'] },
    ({ clock }) => clock.setFixedTime('2027-03-01T12:00'),
  );
  await playByKeys(page.locator('stack-pops'));
  await button(page, 'Share your result').click();
  await page.getByText('Copied.').waitFor();
  const { par } = await roundOf(page.locator('stack-pops'));
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `Stack Pops: won at par, in ${par} moves. ${server.url}stack-pops.html?seed=7&cards=5`,
  );
  await choose(page, 'Today');
  await playByKeys(page.locator('stack-pops'));
  await button(page, 'Share').click();
  await button(page, 'Copied').waitFor();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  assert.deepEqual(
    [lines[0], lines.at(-1)],
    ['Stack Pops, 1 March 2027', `${server.url}stack-pops.html?seed=2027-03-01`],
  );
});

test('markup in a seed stays text, on the page and in the link', async (t) => {
  const seed = '"><img src=x>&cards=4#';
  const page = await visit(t, `stack-pops.html?${new URLSearchParams({ seed })}`);
  const link = new URL((await shareTextOn(page)).split(' ').at(-1));
  assert.deepEqual([[...link.searchParams], await dealNameOn(page)], [[['seed', seed]], `Deal ${seed}`]);
});

test('a bad link says why, and the page still offers a deal', async (t) => {
  const page = await visit(t, 'card-ladder.html?cards=99&budget=lots');
  assert.match(await page.locator('[part=error]').textContent(), /“lots”/);
  await choose(page, 'Play today’s deal');
  assert.deepEqual(
    await roundOf(page.locator('card-ladder')),
    ENGINES['card-ladder'].start({ seed: 'daily', level: 'weekly' }),
  );
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figuresOn, openSite } from '../support/app.js';
import { playByKeys, roundOf, violationsOn } from '../support/pages.js';

const { visit, server } = await openSite();
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('the address holds the settings, so a link gives the same deal', async (t) => {
  const page = await visit(t, 'card-ladder.html');
  const game = page.locator('card-ladder');
  for (const act of [
    () => page.getByLabel('Cards', { exact: false }).and(page.locator('select')).selectOption('14'),
    () => page.getByLabel('Difficulty').selectOption('hard'),
    () => button(page, 'Free play').click(),
    () => button(page, 'New deal').click(),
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

test('a round survives a closed tab, and a change of deal and back', async (t) => {
  const page = await visit(t, 'stack-pops.html');
  await playByKeys(page.locator('stack-pops'), 2);
  await button(page, 'Free play').click();
  await playByKeys(page.locator('stack-pops'), 3);
  const round = await roundOf(page.locator('stack-pops'));
  const next = await page.context().newPage();
  await page.close();
  await next.goto(`${server.url}stack-pops.html`);
  assert.deepEqual(
    [await roundOf(next.locator('stack-pops')), new URL(next.url()).searchParams.get('seed')],
    [round, round.seed],
  );
  await button(next, 'Today’s deal').click();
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
    assert.deepEqual(
      [(await roundOf(game)).moves.length, await page.locator('.deal-name').textContent()],
      [2, 'The deal of 1 March 2027'],
    );
    await playByKeys(game);
    await page.reload();
    assert.equal(await page.locator('.deal-name').textContent(), 'Today’s deal, 2 March 2027');
    await playByKeys(game);
    await page.goto(`${server.url}results.html`);
    assert.equal(await figuresOn(page), '0 0 0 0 2 2 2 2');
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
  await button(page, 'Today’s deal').click();
  await playByKeys(page.locator('stack-pops'));
  await button(page, 'Share').click();
  await button(page, 'Copied').waitFor();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  assert.deepEqual(
    [lines[0], lines.at(-1)],
    ['Stack Pops, 1 March 2027', `${server.url}stack-pops.html?seed=2027-03-01&cards=5`],
  );
});

test('markup in a seed stays text, on the page and in the link', async (t) => {
  const seed = '"><img src=x>&cards=4#';
  const page = await visit(t, `stack-pops.html?${new URLSearchParams({ seed })}`);
  await button(page, 'Share this deal').click();
  const link = new URL((await page.locator('textarea').inputValue()).split(' ').at(-1));
  assert.deepEqual(
    [[...link.searchParams], await page.locator('.deal-name').textContent()],
    [[['seed', seed]], `Free play, deal ${seed}`],
  );
});

test('a bad link says why, and the page still offers a deal', async (t) => {
  const page = await visit(t, 'card-ladder.html?cards=99&budget=lots');
  assert.match(await page.locator('[part=error]').textContent(), /“lots”/);
  await button(page, 'Today’s deal').click();
  assert.equal((await roundOf(page.locator('card-ladder'))).par, 9);
});

for (const colorScheme of ['light', 'dark']) {
  test(`every page passes axe and fits 320 px, ${colorScheme}`, async (t) => {
    const page = await visit(t, '', { colorScheme, viewport: { width: 320, height: 700 } });
    for (const name of ['index', 'card-ladder', 'stack-pops', 'results', 'builder']) {
      await page.goto(`${server.url}${name}.html`);
      await page.locator('[part~=card], .figures dd').first().waitFor();
      for (const details of await page.locator('details').all())
        await details.evaluate((element) => (element.open = true));
      assert.deepEqual(await violationsOn(page, ['best-practice']), [], name);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, name);
    }
    await page.goto(`${server.url}embed.html?scheme=${colorScheme}`);
    assert.deepEqual(await violationsOn(page), []);
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSite, storageOf } from '../support/app.js';
import { advance, at, captionOf } from '../support/daily.js';
import { ENGINES, roundOf, serve } from '../support/pages.js';

const { visit, open, server } = await openSite();
const host = await serve('docs');
const NOON = at('2027-03-10T12:00Z');
const snippetsOn = (page) => Promise.all(['#script-snippet', '#frame-snippet'].map((id) => page.inputValue(id)));

test('both snippets give the daily that the form asks for, and it resumes', async (t) => {
  const page = await visit(t, 'builder.html');
  for (const [name, value] of Object.entries({ game: 'stack-pops', daily: '1', piles: '2', tries: '2' }))
    await page.selectOption(`[name=${name}]`, value);
  const typed = {
    name: '<b>Pops & Co.',
    timezone: 'Pacific/Kiritimati',
    'share-url': 'example.com/?a=1&day=2',
    origin: host.origin,
  };
  for (const [name, value] of Object.entries(typed)) await page.fill(`[name=${name}]`, value);
  await page.getByRole('checkbox', { name: 'Hint' }).check();
  const snippets = await snippetsOn(page);
  await page.reload();
  await page.locator('#preview topcard-daily').waitFor();
  assert.deepEqual(await snippetsOn(page), snippets);

  const listen = '<script>types = []; onmessage = ({ data }) => types.push(data.type)</script>';
  const blank = await open(t, host.add(`<!doctype html>${listen}${snippets.join('')}`), {}, NOON);
  for (const frame of [blank, blank.frameLocator('iframe')]) {
    const game = frame.locator('stack-pops');
    assert.deepEqual(await roundOf(game), ENGINES['stack-pops'].start({ seed: '2027-03-11', piles: 2 }));
    await advance(game, 2);
    await blank.reload();
    assert.deepEqual(
      [await captionOf(game), (await roundOf(game)).moves.length, await game.locator('[part=hint]').count()],
      ['11 Mar · Try 1 of 2', 2, 1],
    );
    await advance(game);
    const lines = await frame.locator('topcard-daily').evaluate(({ shareText }) => shareText.split('\n'));
    assert.deepEqual([lines[0], lines.at(-1)], ['<b>Pops & Co., 11 March 2027', 'https://example.com/?a=1&day=2']);
  }
  await blank.waitForFunction(() => window.types.includes('topcard-day-end'));
});

test('the builder names a daily’s bad setting, and gives no snippet for it', async (t) => {
  const page = await visit(t, 'builder.html?daily=1&timezone=London');
  await page.getByText('Time zone cannot be used.').waitFor();
  assert.deepEqual(await snippetsOn(page), ['', '']);
});

test('without `daily=1` the iframe stores nothing, and it takes `rows`, `view`, Undo and Hint', async (t) => {
  const page = await visit(
    t,
    'embed.html?game=stack-pops&daily=0&storage-key=k&rows=any&deal=2+3+1&controls=undo+hint',
  );
  const game = page.locator('stack-pops');
  await game.locator('[part=hint]').click();
  await advance(game);
  const { status, assists } = await roundOf(game);
  assert.deepEqual([status, assists, await storageOf(page)], ['won', 1, {}]);
  await page.goto(`${server.url}embed.html?view=solution`);
  await page.locator('[part=forward]').waitFor();
});

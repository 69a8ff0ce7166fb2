import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import sirv from 'sirv';
import { openSite, storageOf } from '../../support/app.js';
import { goingTo, mostDeals, showMoreOptions, snippetFor, snippetsOn } from '../../support/builder.js';
import { advance, at, buttonsOf, captionOf, press } from '../../support/daily.js';
import { ENGINES, expectProblems, roundOf, serve } from '../../support/pages.js';

const { visit, open, server } = await openSite();
const host = await serve('docs');
const NOON = at('2027-03-10T12:00Z');

test('both snippets give the daily that the form asks for, and it resumes', async (t) => {
  const page = await visit(t, 'builder.html?for=iframe');
  await showMoreOptions(page);
  for (const [name, value] of Object.entries({ puzzle: 'two', tries: '2' }))
    await page.selectOption(`[name=${name}]`, value);
  const typed = {
    series: 'Our own!',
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
    assert.deepEqual(
      await roundOf(game),
      ENGINES['stack-pops'].start({ seed: '2027-03-11', piles: 2, level: 'weekly', series: 'Our own!' }),
    );
    await advance(game, 2);
    await blank.reload();
    assert.deepEqual(
      [await captionOf(game), (await roundOf(game)).moves.length, (await buttonsOf(game)).includes('hint')],
      ['11 Mar · Try 1 of 2', 2, true],
    );
    await advance(game);
    const lines = await frame.locator('topcard-daily').evaluate(({ shareText }) => shareText.split('\n'));
    assert.match(lines[0], /^<b>Pops & Co., 11 March 2027/);
    assert.match(lines.at(-1), /^https:..example.com.\?a=1&day=2&topcard-day=2027-03-11\.\w+$/);
  }
  await blank.waitForFunction(() => window.types.includes('topcard-day-end'));
});

test('the builder names a daily’s bad setting, and gives no snippet for it', async (t) => {
  const page = await visit(t, 'builder.html?daily=1&timezone=London');
  await page.getByText(/^Time zone cannot be used. Use a time zone such as/).waitFor();
  assert.ok(await page.getByLabel('Time zone').isVisible());
  assert.deepEqual(await snippetsOn(page), ['', '']);
});

test('without `daily=1` the iframe stores nothing, and it takes `rows`, `view`, Undo and Hint', async (t) => {
  const page = await visit(
    t,
    'embed.html?game=stack-pops&daily=0&storage-key=k&rows=any&deal=2+3+1&controls=undo+hint',
  );
  const game = page.locator('stack-pops');
  await press(game, 'hint');
  await advance(game);
  const { status, assists } = await roundOf(game);
  assert.deepEqual([status, assists, await storageOf(page)], ['won', 1, {}]);
  await page.goto(`${server.url}embed.html?view=solution`);
  await page.locator('[part~=forward]').waitFor();
});

test('a preview stores nothing, so a finished daily is fresh again after any change', async (t) => {
  const page = await visit(t, 'builder.html');
  await showMoreOptions(page);
  const game = page.locator('#preview card-ladder');
  for (const change of [
    () => page.selectOption('[name=theme]', 'felt'),
    () => page.fill('[name=storage-key]', 'mine'),
    () => page.selectOption('[name=level]', '2'),
    () => page.reload(),
  ]) {
    await advance(game);
    assert.equal((await roundOf(game)).status, 'won');
    await change();
    assert.deepEqual([(await roundOf(game)).moves, await storageOf(page)], [[], {}]);
  }
  assert.equal((await roundOf(game)).deal, ENGINES['card-ladder'].start({ seed: 'daily', level: 2 }).deal);
  for (const snippet of await snippetsOn(page)) assert.doesNotMatch(snippet, /storage=/);
});

/** Wins the daily in a page's iframe, and gives the link that it shares. */
async function linkSharedFrom(t, url) {
  const page = await open(t, url, {}, NOON);
  // A snippet that was made for this site is tried on another.
  expectProblems(page, /target origin provided \('https:..myblog.example'\)/);
  const frame = page.frameLocator('iframe');
  await advance(frame.locator('card-ladder'));
  return frame.locator('topcard-daily').evaluate(({ shareText }) => shareText.split('\n').at(-1));
}

test('for an iframe the builder asks for the page’s address, and with none the iframe shares its own', async (t) => {
  const page = await visit(t, 'builder.html');
  const link = page.getByLabel('Link to share');
  assert.equal(await link.isVisible(), false);
  const post = host.add(await snippetFor(page, 'iframe'), {}, '/blog/post.html?email=a%40example.com&token=abc');
  const shared = await linkSharedFrom(t, `${post}#access_token=xyz`);
  assert.ok(shared.startsWith(`${server.url}embed.html?`), shared);
  assert.doesNotMatch(shared, /email|token|blog/);
  const friend = await open(t, shared, {}, at('2027-03-12T12:00Z'));
  assert.equal((await roundOf(friend.locator('card-ladder'))).seed, '2027-03-10');

  await link.fill('/puzzle');
  assert.match(await page.textContent('#problem'), /^Link to share “\/puzzle” cannot be used. Use the whole address/);
  assert.deepEqual((await snippetsOn(page)).map(Boolean), [true, false]);

  await showMoreOptions(page);
  await page.getByLabel('Your site’s address').fill('myblog.example');
  assert.match(await linkSharedFrom(t, host.add(await snippetFor(page, 'iframe'))), /^https:..myblog.example.puzzle\?/);

  await goingTo(page, 'iframe');
  await page.selectOption('[name=daily]', '');
  assert.equal(await link.isVisible(), false);
});

test('a year of chosen deals survives the builder’s address and both snippets, and is sent to no server', async (t) => {
  const deal = 'Q 8 7 | 9 | 9 8 | K | J Q 10';
  const page = await visit(t, 'builder.html', { permissions: ['clipboard-write', 'clipboard-read'] }, NOON);
  await showMoreOptions(page);
  await page.evaluate((deals) => navigator.clipboard.writeText(deals), mostDeals(deal));
  await page.getByLabel('Deals for chosen dates').press('ControlOrMeta+v');
  await page.reload();
  const blog = await open(t, host.add((await snippetsOn(page)).join('')), {}, NOON);
  for (const frame of [page, blog, blog.frameLocator('iframe')])
    assert.equal((await roundOf(frame.locator('card-ladder'))).deal, deal);
  for (const address of [page.url(), await blog.getAttribute('iframe', 'src')])
    assert.doesNotMatch(new URL(address).search, /deals/);

  await showMoreOptions(page);
  await page.getByLabel('Deals for chosen dates').fill('2027-03-10: 4 | 9');
  assert.match(await page.textContent('#problem'), /^Deals for chosen dates cannot be used.*2027/);
});

test('the iframe’s host is sent no more of a visitor’s address than the page allows, and never its query', async (t) => {
  const snippet = await snippetFor(await visit(t, 'builder.html'), 'iframe');
  const received = [];
  const frameHost = createServer((request, response) => {
    received.push({ url: request.url, ...request.headers });
    sirv('site', { dev: true })(request, response);
  });
  await once(frameHost.listen(0, '127.0.0.1'), 'listening');
  t.after(() => frameHost.close().closeAllConnections());
  const markup = snippet.replaceAll(server.url, `http://127.0.0.1:${frameHost.address().port}/`);

  for (const [headers, referer] of [
    [{}, `${host.origin}/`],
    [{ 'referrer-policy': 'no-referrer' }, undefined],
  ]) {
    received.length = 0;
    const page = await open(t, host.add(markup, headers, '/account.html?token=abc&email=a%40example.com'));
    await advance(page.frameLocator('iframe').locator('card-ladder'));
    assert.equal(received.find(({ url }) => url.startsWith('/embed.html')).referer, referer);
    assert.doesNotMatch(JSON.stringify(received), /token|email|account/);
  }
});

test('where the iframe’s storage is blocked, the ending says that the streak will be lost', async (t) => {
  for (const [sandbox, warnings] of [
    ['allow-scripts', 1],
    ['allow-scripts allow-same-origin', 0],
  ]) {
    const frame = `<iframe sandbox="${sandbox}" width="544" height="456" src="${server.url}embed.html?daily=1"></iframe>`;
    const page = await open(t, host.add(frame));
    const game = page.frameLocator('iframe').locator('card-ladder');
    await advance(game);
    await game.locator('[part~=share]').waitFor();
    const warning = game.locator(':not([aria-live], [aria-live] *)').getByText(/streak will be lost/);
    assert.equal(await warning.filter({ visible: true }).count(), warnings, sandbox);
  }
});

test('the builder’s tile needs a link, fits 300 by 250 as a script and as an iframe, and opens its page', async (t) => {
  const builder = await visit(t, 'builder.html', {}, NOON);
  const puzzles = { script: await snippetFor(builder, 'script'), iframe: await snippetFor(builder, 'iframe') };
  await builder.selectOption('[name=daily]', 'tile');
  assert.deepEqual(await snippetsOn(builder), ['', '']);
  await builder.locator('#preview [part~=tile]').click();
  assert.match(await builder.textContent('#problem'), /^The puzzle’s page is needed/);

  for (const [destination, puzzle] of Object.entries(puzzles)) {
    const games = host.add(`<!doctype html>${puzzle}`);
    await builder.getByLabel('The puzzle’s page').fill(games);
    const front = host.add(`<!doctype html><div style="width: 300px">${await snippetFor(builder, destination)}</div>`);
    const page = await open(t, front, {}, NOON);
    const frame = destination === 'iframe' ? page.frameLocator('iframe') : page;
    const { width, height } = await frame.locator('[part~=tile]').boundingBox();
    assert.deepEqual([width, height], [300, 250], destination);
    await frame.getByRole('link', { name: /Play/ }).click();
    await page.waitForURL(games);
    await advance(frame.locator('card-ladder'));
    await page.goto(front);
    await frame.getByRole('link', { name: /Solved.*Streak 1/ }).waitFor();
  }
});

test('a tile in an iframe takes only a whole web address', async (t) => {
  const page = await visit(t, 'embed.html');
  for (const href of ['', '/puzzle', 'javascript:alert(1)']) {
    await page.goto(`${server.url}embed.html?view=tile&href=${encodeURIComponent(href)}`);
    await page.getByText(/^The href setting .* Use the whole address/).waitFor();
  }
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, chooseSize, openSite, shareTextOn } from '../../support/app.js';
import { ENGINES, expectProblems, read, roundOf, serve } from '../../support/pages.js';

const { visit, open, server } = await openSite();

test('a link opens its deal however it was typed or copied, and the address is put right', async (t) => {
  const page = await visit(t, 'stack-pops.html');
  for (const [query, settings, tidy] of [
    ['?Deal=3+1+2', { deal: '3 1 2' }, '?deal=3+1+2'],
    ['?Series=Club&level=4&seed=7', { seed: 7, level: 4, series: 'club' }, '?seed=7&level=4&series=Club'],
    ['?cards=9&amp;seed=42).', { seed: 42, cards: 9 }, '?seed=42&cards=9'],
    ['?seed=7&#038;budget=+2', { seed: 7, budget: 'par+2' }, '?seed=7&budget=%2B2'],
    ['?seed=7&budget=par+2#lesson', { seed: 7, budget: 'par+2' }, '?seed=7&budget=par%2B2#lesson'],
  ]) {
    await page.goto(`${server.url}stack-pops.html${query}`);
    assert.deepEqual(await roundOf(page.locator('stack-pops')), ENGINES['stack-pops'].start(settings), query);
    assert.equal(page.url(), `${server.url}stack-pops.html${tidy}`);
  }
});

test('a link with two seeds shows neither deal, says why, and still offers one', async (t) => {
  const page = await visit(t, 'stack-pops.html?seed=1&seed=2');
  await page.getByText('This address sets seed twice, to “1” and “2”.').waitFor();
  assert.equal(await page.locator('stack-pops').count(), 0);
  await choose(page, 'Play today’s deal');
  assert.deepEqual(await roundOf(page.locator('stack-pops')), ENGINES['stack-pops'].start({ seed: 'daily' }));
});

test('the page shows the size of a set deal, even one that it does not offer', async (t) => {
  const page = await visit(t, 'stack-pops.html?deal=4+1+3+2+5');
  const size = () => page.locator('.more small').textContent();
  assert.equal(await size(), '5 cards');
  await page.goto(`${server.url}stack-pops.html?deal=3+1+2`);
  assert.equal(await size(), '3 cards');
});

test('an address that begins with two slashes plays, and stays on the site', async (t) => {
  const root = await serve('site');
  const page = await open(t, `${root.origin}//card-ladder.html?Seed=1`, { serviceWorkers: 'block' }, async (opened) => {
    expectProblems(opened, /^Service Worker registration blocked/);
    // Most hosts read two slashes as one.
    await opened.route(`${root.origin}//**`, (route) =>
      route.continue({
        url: route
          .request()
          .url()
          .replace(/(?<!:)\/\//, '/'),
      }),
    );
  });
  const game = page.locator('card-ladder');
  assert.deepEqual(await roundOf(game), ENGINES['card-ladder'].start({ seed: 1 }));
  await chooseSize(page, 'Hard');
  assert.equal(page.url(), `${root.origin}//card-ladder.html?seed=1&difficulty=hard`);
  assert.equal((await shareTextOn(page)).split(' ').at(-1), page.url());
  await page.locator('#languages summary').click();
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await page.waitForURL(`${root.origin}//de/card-ladder.html?seed=1&difficulty=hard`);
  assert.deepEqual(await roundOf(game), ENGINES['card-ladder'].start({ seed: 1, difficulty: 'hard' }));
});

test('the current page is marked, also on a host that strips .html', async (t) => {
  server.add(read('site/results.html'), {}, '/games/results');
  for (const path of ['results.html', 'results'])
    assert.equal(await (await visit(t, path)).locator('nav [aria-current=page]:visible').textContent(), 'Results');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSite } from '../support/app.js';
import { ENGINES, read, roundOf } from '../support/pages.js';

const { visit, server } = await openSite();

test('a link opens its deal however it was typed or copied, and the address is put right', async (t) => {
  const page = await visit(t, 'stack-pops.html');
  for (const [query, settings, tidy] of [
    ['?Deal=3+1+2', { deal: '3 1 2' }, '?deal=3+1+2'],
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
  await page.getByRole('button', { name: 'Today’s deal' }).click();
  assert.deepEqual(await roundOf(page.locator('stack-pops')), ENGINES['stack-pops'].start({ seed: 'daily' }));
});

test('the size list shows the size of a set deal, even one that it does not offer', async (t) => {
  const page = await visit(t, 'stack-pops.html?deal=4+1+3+2+5');
  const sizes = page.locator('select[name=cards]');
  assert.equal(await sizes.inputValue(), '5');
  await page.goto(`${server.url}stack-pops.html?deal=3+1+2`);
  assert.equal(await sizes.inputValue(), '3');
  await page.getByRole('button', { name: 'Free play' }).click();
  assert.deepEqual([await sizes.inputValue(), (await roundOf(page.locator('stack-pops'))).row.length], ['7', 7]);
});

test('the current page is marked, also on a host that strips .html', async (t) => {
  server.add(read('site/results.html'), {}, '/games/results');
  for (const path of ['results.html', 'results'])
    assert.equal(await (await visit(t, path)).locator('nav [aria-current=page]').textContent(), 'Results');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, chooseSize, figuresOn, freeFiguresOn, importFile, openSite, shareTextOn } from '../../support/app.js';
import { snippetFor } from '../../support/builder.js';
import { advance, at, lose, playMoves, press } from '../../support/daily.js';
import { ENGINES, read, roundOf } from '../../support/pages.js';

const { visit, server } = await openSite();

test('two piles have their own title, sizes and grades in free play, and their own results', async (t) => {
  const page = await visit(t, 'stack-pops.html?seed=1');
  const game = page.locator('stack-pops');
  await choose(page, 'Two piles');
  await chooseSize(page, 'Hard');
  assert.deepEqual([await page.locator('h1').textContent(), await page.title()], ['Two Piles', 'Two Piles – Topcard']);
  const round = await roundOf(game);
  assert.deepEqual(round, ENGINES['stack-pops'].start({ seed: round.seed, piles: 2, difficulty: 'hard' }));
  assert.equal(new URL(page.url()).search, `?seed=${round.seed}&difficulty=hard&piles=2`);
  await advance(game);
  await page.goto(`${server.url}results.html`);
  assert.deepEqual([await freeFiguresOn(page, '#pops'), await freeFiguresOn(page, '#twoPiles')], ['', '1 1 1']);
});

test('the lesson’s 2 3 1 can be tried, and its share text gives nothing away', async (t) => {
  const page = await visit(t, 'stack-pops.html');
  await page.getByRole('link', { name: 'Try to sort the row 2 3 1' }).click();
  const text = () => shareTextOn(page);
  const link = `${server.url}stack-pops.html?deal=2+3+1&rows=any`;
  assert.equal(await text(), `Stack Pops: can it be sorted? ${link}`);
  await playMoves(page.locator('stack-pops'), ['jam']);
  assert.equal(await text(), `Stack Pops: I got it right. ${link}`);
});

test('Practice keeps the round and saves a hint; a round that is undone and ends again has one result, not at par', async (t) => {
  const page = await visit(t, 'stack-pops.html?seed=1');
  const game = page.locator('stack-pops');
  await advance(game, 1);
  await choose(page, 'Practice');
  await press(game, 'hint');
  await page.reload();
  assert.deepEqual([(await roundOf(game)).assists, (await roundOf(game)).moves.length], [1, 1]);
  await lose(game);
  while ((await roundOf(game)).moves.length) await game.evaluate((game) => game.undo());
  await advance(game);
  assert.match(await shareTextOn(page), /won in (\d+) moves, par \1\. With \d+ assists\./);
  await page.goto(`${server.url}results.html`);
  assert.equal(await freeFiguresOn(page, '#pops'), '1 1 0');
});

test('an export with piles and assists imports whole', async (t) => {
  const page = await visit(t, 'results.html', {}, at('2027-03-10T12:00'));
  await importFile(page, read('test/app/records/fixtures/results-v1-variants.json'));
  assert.deepEqual([await figuresOn(page), await freeFiguresOn(page, '#ladder')], ['0 0 0 0 0 0 0 0 1 1 1 1', '1 1 0']);
});

test('a row to prove is dealt, kept and counted on the site, and the builder and the iframe offer it', async (t) => {
  const page = await visit(t, 'stack-pops.html?seed=1');
  const game = page.locator('stack-pops');
  await choose(page, 'Prove it');
  assert.match(page.url(), /rows=prove/);
  await page.goto(`${server.url}stack-pops.html?deal=3+1+4+5+2&rows=prove`);
  await playMoves(game, ['jam 3 4 2']);
  await page.reload();
  assert.deepEqual((await roundOf(game)).picked, [3, 4, 2]);
  await page.goto(`${server.url}results.html`);
  assert.equal(await freeFiguresOn(page, '#pops'), '1 1 1');

  await page.goto(`${server.url}builder.html`);
  await page.selectOption('[name=puzzle]', 'prove');
  assert.equal((await roundOf(game)).rows, 'prove');
  await page.goto(/src="([^"]+)"/.exec(await snippetFor(page, 'iframe'))[1].replaceAll('&amp;', '&'));
  await advance(game);
  assert.deepEqual([(await roundOf(game)).rows, (await roundOf(game)).status], ['prove', 'won']);
});

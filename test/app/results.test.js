import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figuresOn, fillStorage, openSite, WEEK_OF_HISTORY } from '../support/app.js';
import { at } from '../support/daily.js';

const { visit } = await openSite();
const NOON = at('2027-03-10T12:00');
const focusedName = (page) => page.evaluate(() => document.activeElement.ariaLabel);

test('Results has each puzzle’s figures, chart and calendar of solved days', async (t) => {
  const page = await visit(t, 'results.html', {}, NOON);
  assert.deepEqual([await page.locator('.calendar').count(), await page.locator('.chart').count()], [3, 0]);
  await fillStorage(page, WEEK_OF_HISTORY);
  const ladder = page.locator('#ladder');
  assert.equal(await figuresOn(page), '6 6 6 6 0 0 0 0 0 0 0 0');
  assert.deepEqual(await ladder.locator('.chart td').allTextContents(), ['6', '0', '0', '0', '0', '0']);
  assert.deepEqual(await page.getByRole('link', { name: /, Solved$/ }).allTextContents(), [
    '4',
    '5',
    '6',
    '7',
    '8',
    '9',
  ]);
  assert.equal(await ladder.getByRole('link').count(), 10, 'no day after today is a link');
  await ladder.getByText('Best streak: 6').waitFor();
  // The first of March 2027 is a Monday.
  assert.equal((await ladder.locator('.calendar td').first().textContent()).trim(), '1');
});

test('a calendar turns to earlier months by its buttons and by the arrow keys, and never past today', async (t) => {
  const page = await visit(t, 'results.html', {}, NOON);
  const puzzle = page.locator('#twoPiles');
  const month = () => puzzle.locator('h3').textContent();
  await puzzle.getByRole('button', { name: 'Previous month' }).click();
  assert.equal(await month(), 'February 2027');
  for (const key of ['Tab', 'Enter', 'Enter']) await page.keyboard.press(key);
  assert.equal(await month(), 'March 2027');

  for (const key of ['Tab', 'ArrowLeft']) await page.keyboard.press(key);
  assert.match(await focusedName(page), /28 February 2027/);
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  assert.match(await focusedName(page), /10 March 2027/);
  await page.keyboard.press('Enter');
  await page.waitForURL(/stack-pops\.html\?seed=2027-03-10&piles=2$/);
});

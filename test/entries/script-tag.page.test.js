import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { keysFor } from '../support/keys.js';
import { ENGINES, openBrowser, saidBy } from '../support/pages.js';
import { scratchFolder } from '../support/project.js';

const open = await openBrowser();
const folder = scratchFolder();
copyFileSync('dist/topcard.js', join(folder, 'topcard.js'));
writeFileSync(
  join(folder, 'index.html'),
  '<script src="topcard.js"></script><card-ladder seed="monday"></card-ladder><stack-pops seed="monday"></stack-pops>',
);

/** Opens the page from disk, tabs to a game, presses the keys, and gives each new announcement. */
async function announcements(t, tag, keys) {
  const page = await open(t, pathToFileURL(join(folder, 'index.html')).href);
  const lines = [await saidBy(page.locator(tag))];
  while ((await page.evaluate(() => document.activeElement.localName)) !== tag) await page.keyboard.press('Tab');
  for (const key of keys) {
    await page.keyboard.press(key);
    lines.push(await saidBy(page.locator(tag)));
  }
  assert.equal(lines[0], '');
  return lines.slice(1);
}

// The deal is 3 7 | 3 5 4 | 5 | 2 4 6 | 8.
test('Card Ladder is won', async (t) => {
  const keys = ENGINES['card-ladder'].solve(ENGINES['card-ladder'].start({ seed: 'monday' })).flatMap(keysFor);
  const lines = await announcements(t, 'card-ladder', keys);
  assert.match(lines[0], /^\d lifted\. Columns? .* takes? it\.$/);
  assert.match(lines[1], /^\d on \d\. Column \d (shows \d|is empty)\. 12 moves left\.$/);
  assert.match(lines.at(-1), /^\d on \d\. You won in 9 moves, at par! N: new deal\. R: restart\.$/);
});

const FEED = 'On this deal, one column can take every card in turn, so find it before you move.';
const WAYS_ON = 'N: new deal. R: restart. Or tab to Review.';

test('Card Ladder is lost with no legal move', async (t) => {
  const lines = await announcements(t, 'card-ladder', '4143');
  assert.equal(lines.at(-1), `4 on 5. Round lost: no card can move. ${FEED} ${WAYS_ON}`);
});

test('Card Ladder is lost out of moves', async (t) => {
  const lines = await announcements(t, 'card-ladder', `23${'3223'.repeat(6)}`);
  assert.equal(lines.at(-3), '4 on 5. Column 3 shows 5. 1 move left.');
  assert.equal(lines.at(-1), `4 on 5. Round lost: out of moves. ${FEED} ${WAYS_ON}`);
});

// The deal is 5 1 4 3 2 7 6.
test('Stack Pops is won', async (t) => {
  const lines = await announcements(t, 'stack-pops', 'wewwessswes');
  assert.deepEqual(lines.slice(0, 2), ['Pushed 5. Front 1. 13 moves left.', 'Sent 1. Front 4. 12 moves left.']);
  assert.equal(lines.at(-1), 'Popped 7. You won in 11 moves, at par! N: new deal. R: restart.');
});

test('Stack Pops is lost by burying a card', async (t) => {
  assert.deepEqual((await announcements(t, 'stack-pops', 'www')).slice(1), [
    'Pushed 1. Front 4. Only a pop is safe. 12 moves left.',
    `Pushed 4. Round lost: 1 is buried under 4. Send or pop each card as soon as the run wants it, and push only when you can do neither. ${WAYS_ON}`,
  ]);
});

test('Stack Pops is lost out of moves', async (t) => {
  const lines = await announcements(t, 'stack-pops', 'e'.repeat(14));
  assert.equal(
    lines.at(-1),
    'The run wants 1, not 5. Round lost: out of moves. N: new deal. R: restart. Or tab to Review.',
  );
});

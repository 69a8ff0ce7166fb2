import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { BOTH, exampleIn, openBrowser, plainPage, playByKeys, read, roundOf, serve, TAGS } from '../support/pages.js';

const open = await openBrowser();
const server = await serve('dist');
const STRICT = exampleIn('docs/embedding.md', 'A strict content policy', 'text')
  .replace('Content-Security-Policy:', '')
  .replace(/\s+/g, ' ');

async function assertBothPlay(page, frame = page) {
  for (const tag of TAGS) assert.match((await playByKeys(frame.locator(tag))).at(-1), /You won/);
}

test('under the strictest policy, included twice, both games play and look just as they do without it', async (t) => {
  const body = `<!doctype html><script src="/topcard.js"></script>${BOTH}<script src="/topcard.js"></script><script src="/card-ladder.js"></script>`;
  const pictures = [];
  for (const headers of [{}, { 'content-security-policy': STRICT }]) {
    const page = await open(t, server.add(body, headers), { reducedMotion: 'reduce' });
    await assertBothPlay(page);
    pictures.push(
      await page
        .locator('[part~=card]')
        .evaluateAll((cards) =>
          cards.map((card) => [card.getBoundingClientRect().toJSON(), getComputedStyle(card).color]),
        ),
    );
  }
  assert.deepEqual(pictures[1], pictures[0]);
});

test("two different bundles play under Trusted Types with 'allow-duplicates'", async (t) => {
  const body = `<script src="/card-ladder.js"></script><script src="/stack-pops.js"></script>${BOTH}`;
  await assertBothPlay(await open(t, server.add(body, { 'content-security-policy': `${STRICT} 'allow-duplicates'` })));
});

test('both games play in a sandboxed iframe', async (t) => {
  const page = await open(
    t,
    server.add(plainPage(`<iframe sandbox="allow-scripts" src="${server.add(plainPage(BOTH))}"></iframe>`, '')),
  );
  await assertBothPlay(page, page.frameLocator('iframe'));
});

test('every script is pure ASCII, so a windows-1252 page shows the right glyphs', async (t) => {
  const files = ['.', 'locales'].flatMap((folder) =>
    readdirSync(`dist/${folder}`)
      .filter((file) => file.endsWith('.js'))
      .map((file) => `${folder}/${file}`),
  );
  assert.ok(files.includes('./topcard.js'));
  for (const file of files) assert.doesNotMatch(read(`dist/${file}`), /[^\n -~]/, file);
  const body =
    '<script src="/topcard.js"></script><script src="/locales/es.js"></script><stack-pops lang="es"></stack-pops>';
  const page = await open(t, server.add(body, { 'content-type': 'text/html; charset=windows-1252' }));
  assert.deepEqual(await page.locator('.counter span, summary').allTextContents(), [
    'Mínimo desde aquí',
    'Cómo se juega',
  ]);
});

test('the daily deal is the local date, and midnight does not replace a round in play', async (t) => {
  const url = server.add(plainPage('<stack-pops seed="daily"></stack-pops>'));
  const page = await open(t, url, { timezoneId: 'Pacific/Kiritimati' }, ({ clock }) =>
    clock.setFixedTime('2027-03-01T09:59:00Z'),
  );
  const game = page.locator('stack-pops');
  await playByKeys(game, 1);
  await page.clock.setFixedTime('2027-03-01T10:01:00Z');
  const round = await game.evaluate((element) => Object.assign(element, { seed: 'DAILY', controls: 'none' }).round);
  assert.deepEqual([round.seed, round.moves.length], ['2027-03-01', 1]);
  await page.reload();
  assert.equal((await roundOf(game)).seed, '2027-03-02');
});

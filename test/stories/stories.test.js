import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { test } from 'node:test';
import { openBrowser, playByKeys, read, roundOf, serve, TAGS } from '../support/pages.js';

execSync('npm run -s build-storybook', { stdio: 'pipe' });
const open = await openBrowser();
const server = await serve('storybook-static');
const entries = Object.values(JSON.parse(read('storybook-static/index.json')).entries);
const urlOf = (id, viewMode = 'story') => `${server.url}iframe.html?id=${id}&viewMode=${viewMode}`;

/** What a story's name says must be on show. */
const SHOWS = {
  won: 'p.won',
  'won-by-keyboard': 'p.won',
  lost: 'p.lost',
  lifted: '.lifted',
  'about-to-bury': '.push.warning',
  'bad-setting': '[part=error]',
};

test('every story and docs page opens without an error, and shows its state', async (t) => {
  assert.ok(entries.length >= 36);
  const page = await open(t, 'about:blank');
  for (const { id, type } of entries) {
    await page.goto(urlOf(id, type));
    await page
      .locator(SHOWS[id.split('--')[1]] ?? '[part=card]')
      .first()
      .waitFor();
    if (type === 'story')
      await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__.currentRender.phase === 'finished');
    assert.deepEqual([page.problems, await page.locator('body.sb-show-errordisplay').count()], [[], 0], id);
  }
});

for (const tag of TAGS) {
  test(`the ${tag} playground has a control for each setting and theme property, and logs events as actions`, async (t) => {
    const page = await open(t, `${server.url}?path=/story/${tag}--playground`, {
      viewport: { width: 1400, height: 1400 },
    });
    const { attributes, cssProperties } = JSON.parse(read('custom-elements.json')).modules.find(({ path }) =>
      path.includes(tag),
    ).declarations[0];
    for (const { name } of [...attributes, ...cssProperties])
      await page.locator(`[id^="control-"][id$="${name}"]`).first().waitFor({ state: 'attached' });
    await page.locator('[id^="control-"][id$="cards"]').fill('9');
    await page.frameLocator('#storybook-preview-iframe').locator('[part=card]').nth(8).waitFor();
    await page.frameLocator('#storybook-preview-iframe').locator('[part=card]').nth(9).waitFor({ state: 'detached' });
    await page.getByRole('tab', { name: 'Accessibility' }).waitFor();
    await page.getByRole('tab', { name: /^Actions/ }).click();
    await page.getByText('topcard-start').and(page.locator(':visible')).first().waitFor();
  });
}

test("the newspaper's puzzle resumes after a reload, allows one attempt and shows its own result", async (t) => {
  const page = await open(t, urlOf('newspaper--daily-puzzle'));
  const game = page.locator('card-ladder');
  const reload = async () => {
    await page.reload();
    await game.getByText('tomorrow').waitFor({ state: 'attached' });
  };
  await reload();
  await playByKeys(game, 3);
  await reload();
  assert.equal((await roundOf(game)).moves.length, 3);
  await playByKeys(game);
  await reload();
  await game.getByText('Solved in 9 moves.').waitFor();
  assert.deepEqual(await game.locator('button').allTextContents(), ['Review']);
});

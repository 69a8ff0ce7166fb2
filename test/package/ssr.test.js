// Lit's own server rendering, and the hydration support that a page which uses it loads first.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'vite';
import { ROOT } from '../../scripts/run.js';
import { BOTH, openBrowser, plainPage, playByKeys, read, roundOf, serve, TAGS } from '../support/pages.js';
import { run, scratchFolder } from '../support/project.js';

const site = scratchFolder();
const source = (name) => join(ROOT, 'test/package/support/lit-ssr', `${name}.js`);
for (const name of ['support', 'client']) {
  const lib = { entry: source(name), formats: ['iife'], name, fileName: () => `${name}.js` };
  await build({ configFile: false, logLevel: 'warn', build: { lib, outDir: site, emptyOutDir: false } });
}
writeFileSync(join(site, 'topcard.js'), read('dist/topcard.js'));
const [open, server] = await Promise.all([openBrowser(), serve(site)]);
const scripts = (...names) => names.map((name) => `<script defer src="/${name}.js"></script>`).join('');

async function winEach(page) {
  for (const tag of TAGS) {
    const game = page.locator(tag);
    await playByKeys(game);
    assert.equal((await roundOf(game)).status, 'won');
    await game.locator('[part~=result]').waitFor();
    assert.equal(await game.locator('[part~=board]').count(), 1);
  }
}

test("the script plays on a page that has loaded Lit's hydration support", async (t) => {
  await winEach(await open(t, server.add(plainPage(BOTH, scripts('support', 'topcard')))));
});

test('tags that Lit renders on a server play once hydrated, with their settings, messages and listeners', async (t) => {
  const markup = run(process.execPath, [source('server')], ROOT);
  const page = await open(t, server.add(plainPage(markup, scripts('client'))));
  await page.locator('stack-pops').getByRole('button', { name: 'Again' }).waitFor();
  assert.equal((await roundOf(page.locator('stack-pops'))).deal, '3 1 2');
  assert.equal((await roundOf(page.locator('card-ladder'))).seed, 'monday');
  await winEach(page);
  assert.deepEqual(await page.evaluate(() => window.ended), TAGS);
});

// What the builder asks first, where it sends a puzzle, and what it keeps as the choices change.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSite } from '../../support/app.js';
import { goingTo, showMoreOptions, snippetFor, snippetsOn } from '../../support/builder.js';
import { expectProblems, playByKeys, read, roundOf, serve, violationsOn } from '../../support/pages.js';

const { visit, open, server } = await openSite();
const host = await serve('docs');
const LAPTOP = { viewport: { width: 1366, height: 700 } };
const DESTINATIONS = ['wordpress', 'script', 'iframe'];
const previewOn = (page) => page.locator('#preview > *');

test('a new visit opens on four choices and the daily, with the preview and the snippet in view', async (t) => {
  const page = await visit(t, 'builder.html', LAPTOP);
  const fields = page.locator('form :is(select, input[name]:not([type=radio]), textarea:not([readonly]))');
  assert.deepEqual(
    await fields.evaluateAll((all) => all.filter((one) => one.checkVisibility()).map(({ name }) => name)),
    ['puzzle', 'daily', 'theme', 'lang'],
  );
  for (const destination of DESTINATIONS) {
    await goingTo(page, destination);
    for (const part of ['#preview topcard-daily', '.snippet textarea:visible']) {
      const bottom = await page.locator(part).evaluate((one) => one.getBoundingClientRect().bottom + scrollY);
      assert.ok(bottom <= LAPTOP.viewport.height, `${part} for ${destination} ends at ${bottom}`);
    }
  }
});

test('an address with any setting and no `daily` means a single game, here and in the iframe', async (t) => {
  const page = await visit(t, 'builder.html');
  for (const [path, isDaily] of [
    ['builder.html?utm_source=mail', true],
    ['builder.html?for=wordpress', true],
    ['builder.html?theme=felt', false],
    ['builder.html?game=card-ladder&seed=daily&cards=10', false],
    ['builder.html?theme=felt&daily=1', true],
    ['embed.html', false],
    ['embed.html?theme=felt', false],
  ]) {
    await page.goto(server.url + path);
    await page.locator('[part~=board]').waitFor();
    assert.equal(await page.locator('topcard-daily').count(), Number(isDaily), path);
  }
  await page.goto(`${server.url}builder.html`);
  await page.getByLabel('Daily or single').selectOption('Single game');
  await page.reload();
  assert.match(await snippetFor(page, 'script'), /^<card-ladder cards="10" difficulty="medium" lang/m);
});

test('each destination shows only its own steps, passes axe on a phone, and is kept in the address', async (t) => {
  const page = await visit(t, 'builder.html', { viewport: { width: 320, height: 700 } });
  for (const [destination, button] of [
    ['wordpress', 'Copy the shortcode'],
    ['iframe', 'Copy the iframe snippet'],
    ['script', 'Copy the script snippet'],
  ]) {
    await goingTo(page, destination);
    await page.reload();
    await showMoreOptions(page);
    assert.deepEqual(await page.getByRole('button', { name: /^Copy/ }).allTextContents(), [button]);
    assert.equal(await page.getByRole('link', { name: 'Download the plugin' }).count(), +(destination === 'wordpress'));
    assert.deepEqual(await violationsOn(page, ['best-practice']), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  }
});

test('for WordPress, own colours and a dark game become CSS to paste', async (t) => {
  const page = await visit(t, 'builder.html?daily=1&theme=felt&board=red&scheme=dark');
  assert.equal(await snippetFor(page, 'wordpress'), '[topcard theme="felt"]');
  assert.match(await page.inputValue('#css'), /--topcard-board: red !important;\s+color-scheme: dark/);
  assert.match(await previewOn(page).getAttribute('style'), /board: red.*dark/);
  await showMoreOptions(page);
  await page.getByLabel('Use my own colours').uncheck();
  await page.selectOption('[name=scheme]', 'light');
  assert.equal(await page.locator('#css').count(), 0);
});

test('own colours start from the theme’s, and only those that are changed overrule it', async (t) => {
  const page = await visit(t, 'builder.html?theme=midnight');
  await showMoreOptions(page);
  const colours = async () => {
    const shown = await previewOn(page).evaluate(({ style }) =>
      ['board', 'accent'].map((name) => style.getPropertyValue(`--topcard-${name}`)),
    );
    assert.deepEqual([await page.inputValue('[name=board]'), await page.inputValue('[name=accent]')], shown);
    return shown;
  };
  const [midnight, felt] = ['midnight', 'felt'].map((theme) => {
    const rule = read('src/themes.css').split(`.theme-${theme} {`)[1];
    return { board: /--topcard-board: (#\w+)/.exec(rule)[1], accent: /--topcard-accent: (#\w+)/.exec(rule)[1] };
  });
  const tick = page.getByLabel('Use my own colours');
  await tick.check();
  assert.deepEqual(await colours(), [midnight.board, midnight.accent]);
  await page.fill('[name=accent]', '#ff8800');
  await page.selectOption('[name=theme]', 'felt');
  assert.deepEqual(await colours(), [felt.board, '#ff8800']);
  await tick.uncheck();
  assert.deepEqual(await colours(), [felt.board, felt.accent]);
  await tick.check();
  assert.deepEqual(await colours(), [felt.board, '#ff8800']);
  await page.goto(`${server.url}builder.html?theme=midnight&accent=008080`);
  assert.deepEqual(await colours(), [midnight.board, '#008080']);
});

test('trying a theme does not deal the preview again', async (t) => {
  const page = await visit(t, 'builder.html?daily=0');
  const round = await roundOf(previewOn(page));
  await page.selectOption('[name=theme]', 'felt');
  assert.deepEqual(await roundOf(previewOn(page)), round);
  assert.doesNotMatch(await snippetFor(page, 'script'), /seed/);
});

test('in a wide column, and on a page of the other direction, both snippets look as previewed', async (t) => {
  const builder = await visit(t, 'builder.html', LAPTOP);
  const page = await open(t, 'about:blank', LAPTOP);
  const looks = (frame) =>
    frame
      .locator('[part~=board]')
      .evaluate((board) => [board.offsetWidth, board.offsetHeight, getComputedStyle(board).direction]);
  for (const [query, pageDirection] of [
    ['', 'rtl'],
    ['game=stack-pops', 'rtl'],
    ['cards=14&lang=ar', 'ltr'],
  ]) {
    await builder.goto(`${server.url}builder.html?${query}`);
    const rules = 'body { font-family: system-ui } iframe { max-width: 100% !important }';
    const snippets = (await snippetsOn(builder)).join('');
    await page.goto(
      host.add(`<!doctype html><html lang="he" dir="${pageDirection}"><style>${rules}</style>${snippets}`),
    );
    for (const frame of [page, page.frameLocator('iframe')])
      assert.deepEqual(await looks(frame), await looks(builder), query);
  }
  await builder.goto(`${server.url}builder.html?daily=1`);
  await page.goto(
    host.add(`<!doctype html><iframe width="100%" height="456" src="${server.url}embed.html?daily=1"></iframe>`),
  );
  assert.equal((await looks(page.frameLocator('iframe')))[0], (await looks(builder))[0], 'an iframe with no style');
});

test('where an editor strips the script or the iframe, a link to the same puzzle is left', async (t) => {
  for (const query of ['seed=5&theme=felt', 'daily=1&lang=de']) {
    const builder = await visit(t, `builder.html?${query}`);
    const round = await roundOf(builder.locator('card-ladder'));
    const [script, frame] = await snippetsOn(builder);
    const page = await open(t, host.add(script + frame));
    await page.locator('[part~=board]').waitFor();
    assert.equal(await page.getByRole('link').count(), 0);
    for (const stripped of [script.replace(/<script.*/g, ''), frame.replace(/<\/?iframe[^>]*>/g, '')]) {
      await page.goto(host.add(stripped));
      await page.getByRole('link', { name: /^(Play Card Ladder|Kartenleiter)$/ }).click();
      await playByKeys(page.locator('card-ladder'), 0);
      assert.deepEqual(await roundOf(page.locator('card-ladder')), round);
    }
  }
});

test('an iframe that is given sandbox="" says why it is empty, and links to the puzzle', async (t) => {
  const snippet = await snippetFor(await visit(t, 'builder.html'), 'iframe');
  const page = await open(t, host.add(snippet.replace('<iframe', '<iframe sandbox=""')));
  expectProblems(page, /^Blocked script execution/);
  const link = page.frameLocator('iframe').locator('p a');
  assert.deepEqual(
    await link.evaluate((link) => [
      link.href,
      link.offsetWidth > 0,
      /needs JavaScript/.test(link.parentNode.innerText),
    ]),
    [await page.getAttribute('iframe', 'src'), true, true],
  );
});

test('the builder offers both zips', async (t) => {
  const page = await visit(t, 'builder.html');
  for (const name of ['topcard.zip', 'topcard-wordpress.zip']) {
    const started = page.waitForEvent('download');
    await page.locator('.downloads').getByRole('link', { name, exact: true }).click();
    const download = await started;
    assert.deepEqual([download.suggestedFilename(), await download.failure()], [name, null]);
  }
  assert.match(await page.textContent('.downloads'), /Topcard \d+\.\d+\.\d+/);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSite } from '../../support/app.js';
import { goingTo, showMoreOptions, snippetsOn } from '../../support/builder.js';
import { buttonsOf } from '../../support/daily.js';
import { ENGINES, read, roundOf, serve } from '../../support/pages.js';

const { visit, open, server } = await openSite();
const host = await serve('docs');
const SINGLE = 'builder.html?daily=0';
async function openBuilder(t, path = SINGLE, options) {
  const page = await visit(t, path, options);
  await showMoreOptions(page);
  return page;
}
const formOn = (page) =>
  page
    .locator('form [name]')
    .evaluateAll((fields) => fields.map(({ name, value, checked, disabled }) => [name, value, checked, disabled]));

test("both snippets carry the builder's game, settings, language and colours, and markup stays text", async (t) => {
  const seed = '"><script>alert(1)</script> &amp; ü';
  const page = await openBuilder(t);
  for (const [name, value] of Object.entries({ puzzle: 'row', lang: 'ar', cards: '13', scheme: 'dark' }))
    await page.selectOption(`[name=${name}]`, value);
  for (const [name, value] of Object.entries({ seed, budget: 'par' })) await page.fill(`[name=${name}]`, value);
  for (const label of ['New deal', 'Use my own colours']) await page.getByRole('checkbox', { name: label }).click();
  await page.fill('[name=board]', '#0b5d3b');
  const looks = async (game) => [
    await roundOf(game),
    ...(await game.locator('[part~=board]').evaluate((board) => {
      const { backgroundColor, direction } = getComputedStyle(board.closest('.game'));
      return [backgroundColor, direction, board.closest('[lang]').lang];
    })),
    (await buttonsOf(game)).filter((name) => ['new-deal', 'restart'].includes(name)),
  ];
  const expected = [
    ENGINES['stack-pops'].start({ seed, cards: 13, budget: 'par' }),
    'rgb(11, 93, 59)',
    'rtl',
    'ar',
    ['restart'],
  ];
  assert.deepEqual(await looks(page.locator('#preview stack-pops')), expected);

  const snippets = await snippetsOn(page);
  const blank = await open(t, host.add(`<!doctype html>${snippets.join('')}`), {
    viewport: { width: 375, height: 700 },
  });
  for (const frame of [blank, blank.frameLocator('iframe')])
    assert.deepEqual(await looks(frame.locator('stack-pops')), expected);
  assert.equal(
    await blank
      .frameLocator('iframe')
      .locator('html')
      .evaluate((html) => html.scrollHeight <= innerHeight),
    true,
  );
  assert.equal(await blank.locator('script').count(), 2);
});

test('the builder offers no snippet for settings that cannot be used, and says why', async (t) => {
  const page = await openBuilder(t);
  await page.fill('[name=deal]', '4 | 9');
  await page.getByText('This deal cannot be won.').first().waitFor();
  assert.deepEqual(await snippetsOn(page), ['', '']);
  assert.match(await page.textContent('#problem'), /^Your own deal cannot be used. This deal cannot be won./);
});

test('the builder solves every chosen deal, and names the line of one that cannot be won', async (t) => {
  const page = await openBuilder(t, 'builder.html?daily=1&level=weekly');
  const field = page.getByLabel('Deals for chosen dates');
  await field.fill('2090-01-01: 4 | 5\n2090/12/25: 4 | 9');
  assert.equal(
    await page.textContent('#problem'),
    'Deals for chosen dates cannot be used. Line 2, “2090/12/25: 4 | 9”: This deal cannot be won.',
  );
  assert.deepEqual(await snippetsOn(page), ['', '']);

  await field.fill('2090-01-01: 4 | 5\n2090/12/25: Q 8 7 | 9 | 9 8 | K | J Q 10');
  assert.deepEqual((await snippetsOn(page)).map(Boolean), [true, true]);
  await page.selectOption('[name=level]', '1');
  await page.getByLabel('Moves allowed').fill('8');
  assert.match(await page.textContent('#problem'), /Line 2, .*: A win takes at least 9 moves\.$/);
});

test('deals that are pasted from a spreadsheet go into the snippet and the address as a clean list', async (t) => {
  const page = await openBuilder(t, 'builder.html');
  const sheet = '"Date","Deal","Notes"\n"25/12/2090","5,3|4|2|6","Ask Pat"\n"01/01/2091","4|5",""';
  await page.getByLabel('Deals for chosen dates').fill(sheet);
  const snippets = await snippetsOn(page);
  assert.ok(snippets[0].includes(' deals="2090-12-25: 5 3 | 4 | 2 | 6 | -; 2091-01-01: 4 | 5 | - | - | -"'));
  assert.doesNotMatch(page.url(), /Pat/);
  await page.reload();
  assert.deepEqual(await snippetsOn(page), snippets);
});

test('the preview shows any date, and that day’s solution prints on one page', async (t) => {
  const page = await openBuilder(t, 'builder.html?daily=1&level=weekly&series=Ours#deals=2090-12-25:+4+|+5');
  const [preview, sheet] = ['#preview', '#solution'].map((part) => page.locator(`${part} card-ladder`));
  const snippets = await snippetsOn(page);
  const sunday = ENGINES['card-ladder'].start({ seed: '2090-12-24', level: 'weekly', series: 'Ours' });
  for (const [date, heading, { deal, par }] of [
    ['2090-12-24', /Sunday,? 24 December 2090/, sunday],
    ['2090-12-25', /Monday,? 25 December 2090/, { deal: '4 | 5 | - | - | -', par: 1 }],
  ]) {
    await page.getByLabel('Date', { exact: true }).fill(date);
    assert.equal((await roundOf(preview)).deal, deal);
    await page.evaluate(() => void (window.print = () => {}));
    await page.getByRole('button', { name: 'Print this day’s solution' }).click();
    assert.equal((await roundOf(sheet)).deal, deal);
    assert.match(await page.textContent('#solution'), heading);
    assert.equal(await sheet.locator('[part~=solution] li').count(), par);
    assert.equal(String(await page.pdf()).match(/\/Type \/Page\b/g).length, 1);
  }
  assert.deepEqual(await snippetsOn(page), snippets);

  await page.getByLabel('Deals for chosen dates').fill('2090-12-25: 4 | 9');
  await page.getByRole('button', { name: 'Print this day’s solution' }).click();
  await page.getByText(/^There is nothing to print yet/).waitFor();
});

test('a bad address is named under its field, and spoils only the snippets that need it', async (t) => {
  const page = await openBuilder(t, 'builder.html?for=iframe');
  for (const [label, typed, snippets] of [
    ['Your site’s address', 'my blog.com', [true, false]],
    ['Link to share', 'my blog', [false, false]],
  ]) {
    const address = page.getByLabel(label);
    await address.pressSequentially(typed);
    assert.ok((await page.textContent('#problem')).startsWith(`${label} “${typed}” cannot be used.`), typed);
    assert.deepEqual((await snippetsOn(page)).map(Boolean), snippets);
    assert.equal(await address.getAttribute('aria-invalid'), 'true');
    await address.fill('');
  }
});

test('a pasted deal of several lines is read, overrules its fields, and has the buttons that are ticked', async (t) => {
  const page = await openBuilder(t);
  const disabled = () =>
    page.locator(':disabled:is(select, [name=seed]):visible').evaluateAll((all) => all.map(({ name }) => name));
  await page.getByLabel('Your own deal').focus();
  await page.keyboard.insertText('Q 8 7\r\n9\r\n9 8\r\nK\r\nJ Q 10\r\n');
  const deal = 'Q 8 7 | 9 | 9 8 | K | J Q 10';
  assert.equal((await roundOf(page.locator('card-ladder'))).deal, deal);
  assert.deepEqual(await disabled(), ['level', 'cards', 'difficulty', 'seed']);
  assert.ok((await snippetsOn(page))[0].includes(`<card-ladder deal="${deal}" controls="new-deal restart review" `));
  assert.ok((await buttonsOf(page.locator('card-ladder'))).includes('new-deal'));
  await page.getByRole('checkbox', { name: 'New deal' }).click();
  assert.ok(!(await buttonsOf(page.locator('card-ladder'))).includes('new-deal'));
  await page.getByLabel('Your own deal').fill('');
  assert.deepEqual(await disabled(), []);
});

test('Back and a bookmark bring the whole form back', async (t) => {
  const page = await openBuilder(t);
  for (const [name, value] of Object.entries({
    puzzle: 'row',
    cards: '12',
    lang: 'de',
    theme: 'midnight',
    scheme: 'auto',
  }))
    await page.selectOption(`[name=${name}]`, value);
  for (const name of ['Restart', 'Use my own colours']) await page.getByRole('checkbox', { name }).click();
  await goingTo(page, 'iframe');
  const typed = { seed: '', budget: 'par+2', accent: '#00ff88', deal: '3 1\n2', origin: 'myblog.com' };
  for (const [name, value] of Object.entries(typed)) await page.fill(`[name=${name}]`, value);
  const before = [await formOn(page), await snippetsOn(page), 0];
  const bookmark = await visit(t, page.url().slice(server.url.length));
  await page.goto(`${server.url}results.html`);
  await page.goBack();
  for (const again of [page, bookmark])
    assert.deepEqual(
      [await formOn(again), await snippetsOn(again), await again.locator('.builder [role=alert]').count()],
      before,
    );
});

test('the builder says what in its address it cannot offer', async (t) => {
  const page = await visit(t, 'builder.html?cards=99&amp;Difficulty=Hard&amp;controls=restart+skip');
  assert.match(await page.textContent('#notice'), /“99” as cards.*“skip” as controls/);
  assert.match((await snippetsOn(page))[0], /cards="10" controls="restart" difficulty="hard"/);
});

test('each theme of the docs is offered by name, and both snippets look as its class does', async (t) => {
  const sheet = read('src/themes.css');
  const page = await openBuilder(t);
  assert.deepEqual(await page.locator('[name=theme] option').allTextContents(), [
    'Plain',
    'Felt',
    'Newsprint',
    'Midnight',
    'Playroom',
  ]);
  const properties = [...new Set(sheet.match(/--[\w-]+/g))];
  const themeOf = (game) =>
    game.evaluate(
      (element, names) => names.map((name) => getComputedStyle(element).getPropertyValue(name)),
      properties,
    );
  for (const [, theme] of sheet.matchAll(/\.theme-(\w+)/g)) {
    await page.selectOption('[name=theme]', theme);
    const body = `<style>${sheet}</style><p class="theme-${theme}"></p>${(await snippetsOn(page)).join('')}`;
    const blog = await open(t, host.add(body));
    for (const frame of [blog, blog.frameLocator('iframe')])
      assert.deepEqual(await themeOf(frame.locator('card-ladder')), await themeOf(blog.locator('.theme-' + theme)));
  }
});

/** The colour that is painted at the left edge of a page's iframe, beside the game. */
async function colourBeside(page) {
  await page.frameLocator('iframe').locator('[part~=board]').waitFor();
  const { x, y } = await page.locator('iframe').boundingBox();
  // The game fills its frame, all but the rounded corners.
  const png = await page.screenshot({ clip: { x: x + 3, y: y + 3, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(1, 1).getContext('2d');
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [...png],
  );
}
const PAGE_COLOUR = [40, 20, 70];
const pageIn = (scheme, body) =>
  host.add(`<!doctype html><style>html { color-scheme: ${scheme}; background: rgb(${PAGE_COLOUR}) }</style>${body}`);

test("the page shows around the iframe's game, whatever the schemes of the game, the page and the visitor", async (t) => {
  const builder = await openBuilder(t);
  // With no emulation, a frame is told its page's scheme.
  const page = await open(t, 'about:blank', { colorScheme: null });
  for (const [scheme, pageScheme, visitor] of [
    ['light', 'dark', null],
    ['light', 'normal', 'dark'],
    ['dark', 'dark', 'light'],
    ['dark', 'normal', null],
    ['dark', 'normal', 'dark'],
    ['auto', 'dark', null],
    ['auto', 'light dark', 'dark'],
  ]) {
    await builder.selectOption('[name=scheme]', scheme);
    await page.emulateMedia({ colorScheme: visitor });
    await page.goto(pageIn(pageScheme, (await snippetsOn(builder)).join('')));
    assert.deepEqual(await colourBeside(page), PAGE_COLOUR, `${scheme} in ${pageScheme} for ${visitor}`);
    const [inPage, inFrame] = await Promise.all(
      [page, page.frameLocator('iframe')].map((frame) =>
        frame.locator('[part~=board]').evaluate((board) => getComputedStyle(board).color),
      ),
    );
    assert.equal(inFrame, inPage);
  }
  for (const [query, pageScheme, visitor] of [
    ['scheme=dark&board=transparent', 'dark', null],
    ['seed=1', 'normal', 'dark'],
  ]) {
    await page.emulateMedia({ colorScheme: visitor });
    await page.goto(
      pageIn(pageScheme, `<iframe width="900" height="700" src="${server.url}embed.html?${query}"></iframe>`),
    );
    assert.deepEqual(await colourBeside(page), PAGE_COLOUR, `a hand-written ${query}`);
  }
});

test("a theme's rules for iframes leave the snippet its size and its clear background", async (t) => {
  const [, snippet] = await snippetsOn(await openBuilder(t));
  const sizeUnder = async (rules) => {
    const page = await open(t, pageIn('normal', `<style>iframe { ${rules} }</style>${snippet}`));
    assert.deepEqual(await colourBeside(page), PAGE_COLOUR, rules);
    return page.locator('iframe').boundingBox();
  };
  const usual = await sizeUnder('');
  for (const rules of [
    'max-width: 100%; height: auto !important',
    'width: 560px; height: auto; aspect-ratio: 16 / 9',
    'max-height: 300px; border: 4px solid; background: #fff',
  ])
    assert.deepEqual(await sizeUnder(rules), usual, rules);
});

test("a snippet's height is the game's own, however short the builder's window", async (t) => {
  const page = await openBuilder(t, 'builder.html?for=iframe', { viewport: { width: 800, height: 360 } });
  await page.waitForFunction(() => document.querySelector('#iframe-snippet').value);
  assert.match(await page.inputValue('#iframe-snippet'), /height="528"/);
});

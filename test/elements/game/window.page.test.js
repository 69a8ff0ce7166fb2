import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exampleIn, openBrowser, plainPage, playByKeys, serve, TAGS } from '../../support/pages.js';

const open = await openBrowser();
const server = await serve('dist');
const boxOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON());

for (const tag of TAGS) {
  test(`<${tag}> shrinks in a short window, as far as its least box`, async (t) => {
    const page = await open(t, server.add(plainPage(`<${tag}></${tag}>`)));
    const heights = [];
    for (const height of [800, 360, 200]) {
      await page.setViewportSize({ width: 640, height });
      heights.push((await boxOf(page.locator(tag))).height);
    }
    assert.deepEqual(heights, [456, 344, 320]);
  });

  test(`<${tag}> is never styled at a height of 0 as it starts`, async (t) => {
    // The browser fetches a picture as soon as any pass of styling uses it.
    const spies = `<style>
      @container (height < 1px) { ::part(status) { background: url(/themes.css?flat) } }
      @container (height >= 1px) { ::part(status) { background: url(/themes.css?tall) } }
    </style>`;
    const fetched = [];
    const listen = (page) => page.on('request', (request) => fetched.push(new URL(request.url()).search));
    const page = await open(t, server.add(plainPage(`${spies}<${tag}></${tag}>`)), {}, listen);
    await page.waitForFunction(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.endsWith('tall')),
    );
    assert.deepEqual(fetched.filter(Boolean), ['?tall']);
  });

  test(`Review by keyboard brings the cards of <${tag}> into a short window`, async (t) => {
    const body = `<div style="height: 900px"></div><${tag} seed="1"></${tag}><div style="height: 900px"></div>`;
    const page = await open(t, server.add(plainPage(body)), { viewport: { width: 640, height: 360 } });
    await playByKeys(page.locator(tag));
    for (let count = 0; count < 2; count++) await page.keyboard.press('Tab');
    await page.locator('[part~=review]').evaluate((button) => button.scrollIntoView());
    await page.keyboard.press('Enter');
    const { top, bottom } = await boxOf(page.locator(tag));
    assert.deepEqual([await page.locator('.stepper').count(), top >= -1, bottom <= 361], [1, true, true]);
  });

  test(`printed, <${tag}> is black on white and in one piece, with its goal and cards and no cursor or button`, async (t) => {
    const markup = `<${tag} seed="1" style="color-scheme: dark; --topcard-board: navy; --topcard-card: teal"></${tag}>`;
    const page = await open(t, server.add(plainPage(markup)));
    await playByKeys(page.locator(tag), 1);
    await page.emulateMedia({ media: 'print' });
    const looks = await page
      .locator('.game, [part~=card]')
      .evaluateAll((all) =>
        all.map((element) => getComputedStyle(element)).map((style) => `${style.color} on ${style.backgroundColor}`),
      );
    assert.deepEqual([...new Set(looks)], ['rgb(0, 0, 0) on rgb(255, 255, 255)']);
    const style = (selector, name) =>
      page.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], name);
    assert.deepEqual(
      [await style('.board :focus', 'outlineStyle'), await style('.frame', 'breakInside')],
      ['none', 'avoid'],
    );
    assert.deepEqual(
      [await page.locator('.goal').isVisible(), await page.locator(':is(button, summary, .move):visible').count()],
      [true, 0],
    );
  });
}

test('a dragged card stays under the pointer while the wheel scrolls the page', async (t) => {
  const page = await open(
    t,
    server.add(plainPage('<card-ladder seed="1"></card-ladder><div style="height: 3000px"></div>')),
  );
  const card = page.locator('[part~=top]').first();
  const { x, y } = await boxOf(card);
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 120, { steps: 3 });
  const held = await boxOf(card);
  await page.mouse.wheel(0, 80);
  await page.waitForFunction(() => scrollY === 80);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  assert.ok(Math.abs((await boxOf(card)).y - held.y) < 1);
});

test('a double click on New deal only asks', async (t) => {
  const page = await open(t, server.add(plainPage('<stack-pops seed="1"></stack-pops>')));
  await playByKeys(page.locator('stack-pops'), 1);
  await page.getByRole('button', { name: 'New deal' }).dblclick();
  await page.getByRole('button', { name: 'Keep playing' }).waitFor();
  assert.equal(await page.locator('stack-pops').evaluate((game) => game.round.moves.length), 1);
});

test('"How to play" is one line on a phone, in every language', async (t) => {
  const languages = ['en', 'es', 'de', 'ja', 'ar'];
  const scripts = ['topcard', ...languages.slice(1).map((lang) => `locales/${lang}`)];
  const head = scripts.map((name) => `<script src="/${name}.js"></script>`).join('');
  const dailies = languages.map((lang) => `<topcard-daily lang="${lang}"><card-ladder></card-ladder></topcard-daily>`);
  const body = `<div style="margin: 8px; font-family: sans-serif">${dailies.join('')}</div>`;
  const page = await open(t, server.add(plainPage(body, head)), { viewport: { width: 390, height: 844 } });
  await page.locator('[data-button=menu]').nth(4).waitFor();
  const shapes = await page.locator('.newcomer [data-button=help]').evaluateAll((buttons) =>
    buttons.map((button) => {
      const words = new Range();
      words.selectNodeContents(button.lastElementChild);
      const lines = new Set([...words.getClientRects()].map(({ top }) => top)).size;
      return { lines, barHeight: button.closest('.controls').offsetHeight };
    }),
  );
  assert.deepEqual(shapes, Array(5).fill({ lines: 1, barHeight: 44 }));
});

test('the manual’s pictures are on every card, the help’s too, and clear of the rank', async (t) => {
  const page = await open(t, server.add(plainPage(exampleIn('docs/theming.md', 'Pictures on the cards', 'html'))));
  await page.locator('[data-button=help]').click();
  await page.locator('.picture').first().waitFor();
  const faults = await page.locator('[part~=card]').evaluateAll((cards) =>
    cards.flatMap((card) => {
      const { backgroundImage, backgroundSize, backgroundPositionY } = getComputedStyle(card);
      const [size, position] = [backgroundSize.split(' ')[1], backgroundPositionY].map(
        (text) => parseFloat(text) / 100,
      );
      const rankEnd = card.firstChild.offsetTop + card.firstChild.offsetHeight;
      const rank = new Range();
      rank.selectNodeContents(card.firstChild);
      const isBeside =
        rank.getBoundingClientRect().right - card.getBoundingClientRect().left <=
        (card.offsetWidth - card.clientHeight * size) / 2 + 2;
      const isClear = isBeside || rankEnd <= card.clientHeight * (1 - size) * position + 2;
      return backgroundImage.includes('svg') && isClear ? [] : [card.getAttribute('part')];
    }),
  );
  assert.deepEqual(faults, []);
});

// A browser that recolours a page does so as it paints, so these tests read the pixels.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openBrowser, plainPage, read, serve } from '../../support/pages.js';

const open = await openBrowser();
const server = await serve('dist');

/** Photographs the page, and gives it `contrastIn(box)`: the most that any pixel stands out from the commonest colour. */
async function photograph(page) {
  const picture = (await page.screenshot()).toString('base64');
  await page.evaluate(async (picture) => {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', { willReadFrequently: true });
    canvas.drawImage(bitmap, 0, 0);
    const linear = (value) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    window.contrastIn = ({ x, y, width, height }) => {
      const { data } = canvas.getImageData(...[x, y, width, height].map((length) => length * devicePixelRatio));
      const counts = new Map();
      for (let at = 0; at < data.length; at += 4) {
        const light = 0.2126 * linear(data[at]) + 0.7152 * linear(data[at + 1]) + 0.0722 * linear(data[at + 2]) + 0.05;
        counts.set(light, (counts.get(light) ?? 0) + 1);
      }
      const [[ground]] = [...counts].sort((one, other) => other[1] - one[1]);
      return Math.max(...[...counts.keys()].map((light) => Math.max(light / ground, ground / light)));
    };
  }, picture);
}

/** Each piece of text on show in a game, with its contrast as painted. */
function textsIn(game) {
  const texts = [];
  for (const element of game.shadowRoot.querySelectorAll('.game *:not(.unseen, .unseen *)')) {
    if (element.children.length || !element.textContent.trim()) continue;
    const range = new Range();
    range.selectNodeContents(element);
    const [line] = range.getClientRects();
    if (line?.width > 2 && element.checkVisibility({ visibilityProperty: true }))
      texts.push([element.textContent, window.contrastIn(line)]);
  }
  return texts;
}

const GAMES = ['', 'theme-playroom']
  .map(
    (theme) => `<div class="${theme}" style="display: flex">
      <stack-pops deal="1 3 2"></stack-pops><card-ladder deal="A 3 | 4 | 2 | 3"></card-ladder>
      <stack-pops deal="1 3 2"></stack-pops>
    </div>`,
  )
  .join('');

for (const colorScheme of ['light', 'dark']) {
  test(`in Chrome's automatic dark mode all text has a contrast of 4.5, while it reports a ${colorScheme} scheme`, async (t) => {
    const viewport = { width: 1200, height: 950 };
    const page = await open(t, 'about:blank', { reducedMotion: 'reduce', colorScheme, viewport, deviceScaleFactor: 2 });
    await (await page.context().newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
    await page.goto(server.add(plainPage(`<style>h1 { display: none } ${read('src/themes.css')}</style>${GAMES}`)));
    await page.locator('.darkened').nth(5).waitFor();
    await page.locator('div:has(> card-ladder)').evaluateAll((rows) => {
      for (const [warned, lifted, lost] of rows.map((row) => row.children)) {
        for (const game of [warned, lost, lost]) game.play('push');
        lifted.shadowRoot.querySelector('[part=column]').click();
      }
    });
    await photograph(page);
    const texts = [];
    for (const game of await page.locator('stack-pops, card-ladder').all())
      texts.push(...(await game.evaluate(textsIn)));
    assert.ok(texts.some(([text]) => /Wanted/.test(text)));
    assert.deepEqual(
      texts.filter(([, contrast]) => contrast < 4.5),
      [],
    );
  });
}

test('in forced colours the meter can be seen, and there is a gap between the buttons', async (t) => {
  const page = await open(t, server.add(plainPage('<card-ladder seed="1"></card-ladder>')), { forcedColors: 'active' });
  const [meter, button] = [
    await page.locator('[part=meter]').boundingBox(),
    await page.locator('[part~=new-deal]').boundingBox(),
  ];
  await photograph(page);
  const contrastIn = (box) => page.evaluate((box) => window.contrastIn(box), box);
  assert.ok((await contrastIn(meter)) > 3);
  assert.ok((await contrastIn({ ...button, width: 8 })) > 3);
  assert.equal(await contrastIn({ ...button, x: button.x + button.width - 2, width: 4 }), 1);
});

import { ENGINES, keysFor, roundOf } from '../test/support/pages.js';
import { FRAME, ms, percentile, printTable, times, verdict } from './report.js';

const PRESSES = 600;
/** Milliseconds between keys: a quick player, who does not wait for a glide to end. */
const PACE = 120;

async function timePresses(page, tag) {
  const game = page.locator(tag);
  await page.addScriptTag({ url: '/topcard.js' });
  await game.evaluate((element) => {
    let start;
    window.spent = [];
    addEventListener('keydown', () => (start = performance.now()), true);
    // This listener comes after the game's own, and after the render that follows it in a microtask.
    element.shadowRoot.addEventListener('keydown', () =>
      window.spent.push(element.isUpdatePending ? NaN : performance.now() - start),
    );
    element.focus();
  });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const spent = [];
  while (spent.length < PRESSES) {
    for (const key of ENGINES[tag].solve(await roundOf(game)).flatMap(keysFor)) {
      await page.keyboard.press(key);
      await page.waitForTimeout(PACE);
    }
    spent.push(...(await page.evaluate(() => window.spent.splice(0))));
    await game.evaluate((element) => element.newDeal());
    await page.waitForTimeout(500);
  }
  if (spent.some(Number.isNaN)) throw new Error('A key press was timed before its render.');
  return spent;
}

export async function keys({ withPage }) {
  const rows = [];
  for (const [tag, cards] of [
    ['card-ladder', 20],
    ['stack-pops', 13],
  ]) {
    const spent = await withPage(`<${tag} seed="1" cards="${cards}"></${tag}>`, (page) => timePresses(page, tag));
    const slow = percentile(spent, 0.99);
    rows.push([
      `${tag}, ${cards} cards`,
      ms(percentile(spent, 0.5)),
      ms(slow),
      times(slow / FRAME),
      verdict(slow < FRAME),
    ]);
  }
  printTable(
    'Key press to updated DOM, CPU slowed four times',
    ['Game', 'Median', '99th percentile', 'To a frame', 'Under a frame'],
    rows,
  );
}

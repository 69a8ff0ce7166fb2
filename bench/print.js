import { pops } from '../src/engine/index.ts';
import { serve } from '../test/support/pages.js';
import { cpuTime } from './cpu.js';
import { ms, percentile, printTable, times } from './report.js';

const RUNS = 5;
const GAMES = 20;
const CLASSES = [3, 30];
const DEALS = Array.from({ length: GAMES }, (_, seed) => `${pops.start({ seed }).deal} or similar`).join('\n');

/** The CPU time from a press of Print worksheet until the page calls the printer, and its longest wait for a frame. */
async function timeToPrint(browser, site, count) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const names = Array.from({ length: count }, (_, index) => `Student ${index + 1}`).join('\n');
  await page.goto(`${site.url}teach.html#${new URLSearchParams({ deals: DEALS, different: 'yes' })}`);
  await page.locator('#names').fill(names);
  await page.waitForTimeout(1000);
  let pause;
  const time = await cpuTime(page, async () => {
    pause = await page.evaluate(async () => {
      let [isPrinted, longest] = [false, 0];
      window.print = () => (isPrinted = true);
      document.querySelector('#print-worksheet').click();
      while (!isPrinted) {
        const start = performance.now();
        await new Promise(requestAnimationFrame);
        longest = Math.max(longest, performance.now() - start);
      }
      return longest;
    });
  });
  if ((await page.locator('#sheets .item').count()) !== GAMES * count) throw new Error('A worksheet is not whole.');
  await page.close();
  return { time, pause };
}

export async function print({ browser }) {
  const site = await serve('site');
  const samples = CLASSES.map(() => []);
  for (let run = 0; run < RUNS; run++)
    for (const [index, count] of CLASSES.entries()) samples[index].push(await timeToPrint(browser, site, count));
  site.close();
  const row = (name, field) => {
    const [few, many] = samples.map((all) =>
      percentile(
        all.map((sample) => sample[field]),
        0.5,
      ),
    );
    return [name, ms(few), ms(many), times(many / few)];
  };
  printTable(
    `Preparing worksheets of ${GAMES} different deals, median of ${RUNS}`,
    ['', ...CLASSES.map((count) => `${count} names`), 'Ratio'],
    [row('CPU time', 'time'), row('Longest wait for a frame', 'pause')],
  );
}

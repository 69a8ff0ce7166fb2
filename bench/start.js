import { CONTENDERS } from './contenders.js';
import { ms, percentile, printTable, times, verdict } from './report.js';

const RUNS = 21;
const TARGET = 4;

/** From just before the script is compiled to the end of the last paint or raster that it causes, by the browser's trace. */
async function timeToPaint({ browser, withPage }, { script, markup }) {
  return withPage(`<h1>A page</h1><p>with some text</p>${markup}`, async (page) => {
    await page.waitForTimeout(250);
    await browser.startTracing(page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'blink.user_timing'],
    });
    await page.evaluate(async (text) => {
      // Just after a frame, so that every contender has the same wait for the next.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      performance.mark('script-start');
      document.head.append(Object.assign(document.createElement('script'), { text }));
      await new Promise((resolve) => setTimeout(resolve, 400));
    }, script);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const start = traceEvents.find(({ name }) => name === 'script-start');
    const paints = traceEvents.filter(({ name, pid }) => pid === start.pid && /^(Paint|RasterTask)$/.test(name));
    return (Math.max(...paints.map(({ ts, dur = 0 }) => ts + dur)) - start.ts) / 1000;
  });
}

export async function start(bench) {
  const samples = CONTENDERS.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, contender] of CONTENDERS.entries()) samples[index].push(await timeToPaint(bench, contender));
  }
  const medians = samples.map((sample) => percentile(sample, 0.5));
  printTable(
    `Script start to a painted board, median of ${RUNS}`,
    ['Script', 'Time', 'To empty Lit', 'To chessground', 'To gchessboard', `At most ${TARGET}× empty Lit`],
    CONTENDERS.map(({ name, file }, index) => [
      name,
      ms(medians[index]),
      ...medians.slice(0, 3).map((peer) => times(medians[index] / peer)),
      file ? verdict(medians[index] <= TARGET * medians[0]) : '',
    ]),
  );
}

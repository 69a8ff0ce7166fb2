import { CONTENDERS } from './contenders.js';
import { ms, percentile, printTable, times } from './report.js';

const RUNS = 21;

/**
 * From just before the script is compiled to the end of the last paint or raster that it causes, by the browser's trace.
 * It gives the time that passed, and the main thread's CPU time within it, which a busy machine disturbs far less.
 */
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
    const end = Math.max(...paints.map(({ ts, dur = 0 }) => ts + dur));
    const tasks = traceEvents.filter(
      ({ name, pid, tid, ts, dur }) =>
        name === 'RunTask' && pid === start.pid && tid === start.tid && ts + dur > start.ts && ts < end,
    );
    return [end - start.ts, tasks.reduce((sum, { tdur = 0 }) => sum + tdur, 0)].map((time) => time / 1000);
  });
}

export async function start(bench) {
  const samples = CONTENDERS.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, contender] of CONTENDERS.entries()) samples[index].push(await timeToPaint(bench, contender));
  }
  for (const [part, what] of ['Time', 'Main-thread CPU time'].entries()) {
    const medians = samples.map((runs) =>
      percentile(
        runs.map((run) => run[part]),
        0.5,
      ),
    );
    printTable(
      `${what} from script start to a painted board, median of ${RUNS}`,
      ['Script', 'Time', 'To empty Lit', 'To chessground', 'To gchessboard'],
      CONTENDERS.map(({ name }, index) => [
        name,
        ms(medians[index]),
        ...medians.slice(0, 3).map((peer) => times(medians[index] / peer)),
      ]),
    );
  }
}

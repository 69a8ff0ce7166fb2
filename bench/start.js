import { CONTENDERS } from './contenders.js';
import { ms, percentile, printTable, times } from './report.js';

const RUNS = 15;

/**
 * From just before the script is requested to the end of the last paint or raster that it causes, by the browser's trace.
 * It gives the time that passed, and the main thread's CPU time within it, which a busy machine disturbs far less.
 */
async function timeToPaint({ browser, server, withPage }, { script, markup }) {
  const url = server.add(script, { 'content-type': 'text/javascript' });
  return withPage(`<h1>A page</h1><p>with some text</p>${markup}`, async (page) => {
    await page.waitForTimeout(250);
    await browser.startTracing(page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'blink.user_timing'],
    });
    await page.evaluate(async (src) => {
      // Just after a frame, so that every contender has the same wait for the next.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      performance.mark('script-start');
      await new Promise((onload) =>
        document.head.append(Object.assign(document.createElement('script'), { src, onload })),
      );
      await new Promise((resolve) => setTimeout(resolve, 300));
    }, url);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const start = traceEvents.find(({ name }) => name === 'script-start');
    const paints = traceEvents.filter(({ name, pid }) => pid === start.pid && /^(Paint|RasterTask)$/.test(name));
    const end = Math.max(...paints.map(({ ts, dur = 0 }) => ts + dur));
    const tasks = traceEvents.filter(
      ({ name, pid, tid, ts, dur }) =>
        name === 'RunTask' && pid === start.pid && tid === start.tid && ts + dur > start.ts && ts < end,
    );
    return { passed: (end - start.ts) / 1000, cpu: tasks.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000 };
  });
}

export async function start(bench) {
  const samples = CONTENDERS.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, contender] of CONTENDERS.entries()) samples[index].push(await timeToPaint(bench, contender));
  }
  for (const [kind, what] of Object.entries({ cpu: 'CPU time', passed: 'Time that passes' })) {
    const medians = samples.map((runs) =>
      percentile(
        runs.map((run) => run[kind]),
        0.5,
      ),
    );
    const boards = medians.slice(1, 3);
    printTable(
      `${what} until the board is painted, median of ${RUNS}`,
      ['Script', 'Time', 'To chessground', 'To gchessboard'],
      CONTENDERS.map(({ name }, index) => [
        name,
        ms(medians[index]),
        ...boards.map((board) => times(medians[index] / board)),
      ]),
    );
  }
}

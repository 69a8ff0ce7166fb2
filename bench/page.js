import { shiftThrough } from '../test/support/layout-shift.js';
import { exampleIn, playByKeys, TAGS } from '../test/support/pages.js';
import { ms, percentile, printTable, times } from './report.js';

async function costOfGames(page, count) {
  const session = await page.context().newCDPSession(page);
  const memory = async () => {
    await page.requestGC();
    const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
    return usedSize + embedderHeapUsedSize;
  };
  await page.addScriptTag({ url: '/topcard.js' });
  const before = await memory();
  const time = await page.evaluate(
    async (markup) => {
      const start = performance.now();
      document.body.innerHTML = markup;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    },
    Array.from({ length: count }, (_, seed) => `<${TAGS[seed % 2]} seed="${seed}"></${TAGS[seed % 2]}>`).join(''),
  );
  return { time, bytes: (await memory()) - before };
}

export async function many({ withPage }) {
  const samples = { 10: [], 100: [] };
  for (let run = 0; run < 7; run++)
    for (const count of [10, 100]) samples[count].push(await withPage('', (page) => costOfGames(page, count)));
  const row = (name, field, format) => {
    const [ten, hundred] = [10, 100].map((count) =>
      percentile(
        samples[count].map((sample) => sample[field]),
        0.5,
      ),
    );
    return [name, format(ten), format(hundred), times(hundred / ten)];
  };
  printTable(
    'Many games on one page, median of 7',
    ['', '10 games', '100 games', 'Ratio'],
    [
      row('Time to a frame', 'time', ms),
      row('Script and DOM memory', 'bytes', (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`),
    ],
  );
}

export async function quiet({ browser, withPage }) {
  const rows = [];
  for (const tag of TAGS) {
    const markup = `<style>${exampleIn('docs/embedding.md', 'Holding its place', 'css')}</style><${tag} seed="1"></${tag}><p>Below</p>`;
    const shifts = await withPage(markup, (page) => shiftThrough(page, tag, '/topcard.js'));
    const events = await withPage(markup, async (page) => {
      await page.addScriptTag({ url: '/topcard.js' });
      await playByKeys(page.locator(tag), 2);
      await page.waitForTimeout(1000);
      await browser.startTracing(page, { categories: ['devtools.timeline'] });
      await new Promise((resolve) => setTimeout(resolve, 3000));
      return JSON.parse(await browser.stopTracing()).traceEvents;
    });
    const counts = ['TimerFire', 'FireAnimationFrame', 'ResourceSendRequest'].map(
      (kind) => events.filter(({ name }) => name === kind).length,
    );
    const shift = shifts.reduce((sum, { value }) => sum + value, 0);
    rows.push([tag, ...counts, shift]);
  }
  printTable(
    'Three idle seconds mid-round, and layout shift from load to a win',
    ['Game', 'Timers', 'Animation frames', 'Requests', 'Layout shift'],
    rows,
  );
}

import { addDays } from '../src/progress/days.ts';
import { markOf } from '../src/progress/history.ts';
import { advance } from '../test/support/daily.js';
import { timeToOpen } from './cpu.js';
import { ms, percentile, printTable, times } from './report.js';

const RUNS = 15;
const DAYS = 3653;
/** How many finished days keep their moves. */
const RECORDS = 100;
const MARKUP = '<topcard-daily storage-key="bench"><card-ladder></card-ladder></topcard-daily>';

/** What is in storage once today is solved, with `count` days before it that were solved in the same way. */
function storageAfter(solved, count, isDone) {
  const key = Object.keys(solved).find((key) => key.startsWith('topcard:day:'));
  const today = key.slice(-10);
  const days = Array.from({ length: count + 1 }, (_, back) => addDays(today, -back)).slice(isDone ? 0 : 1);
  if (!days.length) return {};
  const marks = Object.fromEntries(days.toReversed().map((day) => [day, markOf(true, true, true)]));
  return {
    ...Object.fromEntries(days.slice(0, RECORDS).map((day) => [key.replace(today, day), solved[key]])),
    'topcard:history:bench': JSON.stringify({ version: 1, marks }),
    'topcard:latest:bench': JSON.stringify({ version: 1, day: days[0] }),
  };
}

async function timeToOpenWith(page, stored) {
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.reload();
  return timeToOpen(page);
}

export async function daily({ withPage }) {
  const solved = await withPage(MARKUP, async (page) => {
    await page.addScriptTag({ url: '/topcard.js' });
    await advance(page.locator('card-ladder'));
    return page.evaluate(() => ({ ...localStorage }));
  });
  const rows = [];
  for (const [state, isDone] of [
    ['Today untouched', false],
    ['Today solved, with its figures', true],
  ]) {
    const samples = [[], []];
    for (let run = 0; run < RUNS; run++) {
      for (const [index, count] of [0, DAYS].entries())
        samples[index].push(
          await withPage(MARKUP, (page) => timeToOpenWith(page, storageAfter(solved, count, isDone))),
        );
    }
    const [none, full] = samples.map((sample) => percentile(sample, 0.5));
    rows.push([state, ms(none), ms(full), times(full / none)]);
  }
  printTable(
    `Opening a daily, main-thread CPU time, median of ${RUNS}`,
    ['', 'No history', 'Ten years', 'Ratio'],
    rows,
  );
}

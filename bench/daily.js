import { addDays } from '../src/progress/days.ts';
import { markOf } from '../src/progress/history.ts';
import { advance } from '../test/support/daily.js';
import { serve } from '../test/support/pages.js';
import { cpuTime, timeToOpen } from './cpu.js';
import { ms, percentile, printTable, times } from './report.js';

const RUNS = 7;
const SITE_RUNS = 5;
const YEAR = 365;
const DAYS = 3653;
/** How many finished days keep their moves. */
const RECORDS = 100;
const MARKUP = '<topcard-daily storage-key="bench"><card-ladder></card-ladder></topcard-daily>';

/** What is in storage once today is solved, with `count` days before it that were solved in the same way. */
function storageAfter(solved, count, isDone) {
  const key = Object.keys(solved).find((key) => key.startsWith('topcard:day:'));
  const [, name, today] = /^topcard:day:(.*):(.*)$/.exec(key);
  const days = Array.from({ length: count + 1 }, (_, back) => addDays(today, -back)).slice(isDone ? 0 : 1);
  if (!days.length) return {};
  const marks = Object.fromEntries(days.toReversed().map((day) => [day, markOf(true, true, true)]));
  return {
    ...Object.fromEntries(days.slice(0, RECORDS).map((day) => [key.replace(today, day), solved[key]])),
    [`topcard:history:${name.split('#')[0]}`]: JSON.stringify({ version: 1, marks }),
    [`topcard:latest:${name}`]: JSON.stringify({ version: 1, day: days[0] }),
  };
}

function ratioRow(name, samples) {
  const [short, long] = samples.map((sample) => percentile(sample, 0.5));
  return [name, ms(short), ms(long), times(long / short)];
}

async function timeToOpenWith(page, stored) {
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.reload();
  return timeToOpen(page);
}

/** Earlier releases of the site also stored a result for each day. */
function resultsOf(count) {
  const result = { version: 1, game: 'card-ladder', daily: true, won: true, moves: 9, par: 9 };
  const entry = (_, back) => [
    `topcard:result:${back}`,
    JSON.stringify({ ...result, id: String(back), day: addDays(new Date().toJSON().slice(0, 10), -back - 2) }),
  ];
  return Object.fromEntries(Array.from({ length: count }, entry));
}

/** The mean of a round's first moves, each with the time for any work that the page puts off. */
async function timeOfMove(page) {
  const moves = 4;
  await page.waitForTimeout(300);
  const time = await cpuTime(page, async () => {
    for (let move = 0; move < moves; move++) {
      await advance(page.locator('card-ladder'), 1);
      await page.waitForTimeout(250);
    }
  });
  return time / moves;
}

async function movesOnSite(browser) {
  const site = await serve('site');
  const withSite = async (path, stored, use) => {
    const page = await browser.newPage({ serviceWorkers: 'block', reducedMotion: 'reduce' });
    await page.goto(site.add('<title>Storage</title>'));
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
    await page.goto(site.url + path);
    return use(page).finally(() => page.close());
  };
  const solved = await withSite('card-ladder.html', {}, async (page) => {
    await advance(page.locator('card-ladder'));
    return page.evaluate(() => ({ ...localStorage }));
  });
  const rows = [];
  for (const [mode, path] of [
    ['Today', 'card-ladder.html'],
    ['Free play', 'card-ladder.html?seed=1'],
  ]) {
    const samples = [[], []];
    for (let run = 0; run < SITE_RUNS; run++) {
      for (const [index, count] of [YEAR, DAYS].entries())
        samples[index].push(await withSite(path, { ...storageAfter(solved, count), ...resultsOf(count) }, timeOfMove));
    }
    rows.push(ratioRow(mode, samples));
  }
  site.close();
  printTable(
    `A move on the site, main-thread CPU time, median of ${SITE_RUNS}`,
    ['', 'One year', 'Ten years', 'Ratio'],
    rows,
  );
}

export async function daily({ browser, withPage }) {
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
    rows.push(ratioRow(state, samples));
  }
  printTable(
    `Opening a daily, main-thread CPU time, median of ${RUNS}`,
    ['', 'No history', 'Ten years', 'Ratio'],
    rows,
  );
  await movesOnSite(browser);
}

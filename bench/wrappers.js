import { keysFor } from '../test/support/keys.js';
import { ENGINES, roundOf, TAGS } from '../test/support/pages.js';
import { cpuTime, timeToOpen } from './cpu.js';
import { ms, percentile, printTable, times } from './report.js';

const RUNS = 5;
/** Milliseconds between keys. */
const PACE = 120;
const TANGLED = '<card-ladder deal="6 4 7 5 | 5 3 5 8 | 7 4 3 6 | 8 8 3 4 | 6 7 5 6"></card-ladder>';

const games = (count) =>
  Array.from({ length: count }, (_, seed) => `<${TAGS[seed % 2]} seed="${seed}"></${TAGS[seed % 2]}>`).join('');
const lesson = (inner) => `<topcard-lesson>${inner}</topcard-lesson>`;
const dailies = (count) =>
  Array.from(
    { length: count },
    (_, index) => `<topcard-daily storage-key="daily ${index}"><stack-pops cards="13"></stack-pops></topcard-daily>`,
  ).join('');

/** The mean time for a key, over a round in the page's first game up to its last move. */
async function timeForKey(page) {
  await timeToOpen(page);
  await page.keyboard.press('Tab');
  const game = page.locator('stack-pops').first();
  const keys = ENGINES['stack-pops']
    .solve(await roundOf(game))
    .slice(0, -1)
    .flatMap(keysFor);
  const time = await cpuTime(page, async () => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await new Promise((resolve) => setTimeout(resolve, PACE));
    }
  });
  if ((await roundOf(game)).moves.length !== keys.length) throw new Error('A key was not played.');
  return time / keys.length;
}

const CASES = [
  ['Opening a lesson of 50 games', 'one bare game', timeToOpen, lesson(games(50)), games(1)],
  [
    'A lesson of 50 whose first deal is too tangled',
    'that game alone',
    timeToOpen,
    lesson(TANGLED + games(49)),
    TANGLED,
  ],
  ['Refusing a lesson of 200 games', 'one bare game', timeToOpen, lesson(games(200)), games(1)],
  ['A key with 20 dailies on the page', 'one daily', timeForKey, dailies(20), dailies(1)],
];

export async function wrappers({ withPage }) {
  const rows = [];
  for (const [name, against, measure, ...markups] of CASES) {
    const samples = [[], []];
    for (let run = 0; run < RUNS; run++) {
      for (const [index, markup] of markups.entries()) samples[index].push(await withPage(markup, measure));
    }
    const [ours, other] = samples.map((sample) => percentile(sample, 0.5));
    rows.push([name, ms(ours), `${against}, ${ms(other)}`, times(ours / other)]);
  }
  printTable(`CPU time in lessons and dailies, median of ${RUNS}`, ['', 'Time', 'Against', 'Ratio'], rows);
}

import { keysFor } from '../test/support/keys.js';
import { ENGINES, roundOf } from '../test/support/pages.js';
import { CONTENDERS } from './contenders.js';
import { ms, percentile, printTable, times } from './report.js';

const RUNS = 5;
/** Milliseconds between keys. Every contender's move takes 200 to glide, and the next key must not cut that short. */
const PACE = 250;
const CHESSGROUND = CONTENDERS.find(({ name }) => name.startsWith('chessground'));
/** The knights go out and come back, so that every key moves one piece and takes none. */
const KNIGHT_MOVES = ['g1 f3', 'g8 f6', 'f3 g1', 'f6 g8'];

/** The main thread's CPU time for each key, with the style, layout, paint and animation frames that follow it. */
async function costOfKeys(page, keys) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value * 1000]));
  };
  const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
  await sleep(500);
  const before = await read();
  for (const key of keys) {
    await page.keyboard.press(key);
    await sleep(PACE);
  }
  await sleep(500);
  const after = await read();
  await session.detach();
  return ['Task', 'Script', 'RecalcStyle', 'Layout'].map(
    (name) => (after[`${name}Duration`] - before[`${name}Duration`]) / keys.length,
  );
}

/** A whole round up to its last move, on a page that has just loaded. */
async function costOfRound(page, tag) {
  await page.addScriptTag({ url: '/topcard.js' });
  await page.keyboard.press('Tab');
  const game = page.locator(tag);
  const line = ENGINES[tag].solve(await roundOf(game)).slice(0, -1);
  const cost = await costOfKeys(page, line.flatMap(keysFor));
  if ((await roundOf(game)).moves.length !== line.length) throw new Error('A key was not played.');
  return cost;
}

async function costOfChessMoves(page, url) {
  await page.addScriptTag({ url });
  await page.evaluate((moves) => {
    let made = 0;
    addEventListener('keydown', () => window.chessground.move(...moves[made++ % moves.length].split(' ')));
  }, KNIGHT_MOVES);
  const cost = await costOfKeys(page, Array(33).fill('1'));
  if (!(await page.evaluate(() => window.chessground.state.pieces.has('f3')))) throw new Error('A key moved no piece.');
  return cost;
}

export async function keys({ server, withPage }) {
  const script = server.add(CHESSGROUND.script, { 'content-type': 'text/javascript' });
  const game = (tag, cards) => [
    `${tag}, ${cards} cards`,
    (run) => withPage(`<${tag} seed="${run}" cards="${cards}"></${tag}>`, (page) => costOfRound(page, tag)),
  ];
  const pages = [
    ['chessground, one animated move', () => withPage(CHESSGROUND.markup, (page) => costOfChessMoves(page, script))],
    game('card-ladder', 20),
    game('stack-pops', 13),
  ];
  const samples = pages.map(() => []);
  for (let run = 1; run <= RUNS; run++)
    for (const [index, [, measure]] of pages.entries()) samples[index].push(await measure(run));
  const medians = samples.map((runs) =>
    runs[0].map((_, part) =>
      percentile(
        runs.map((run) => run[part]),
        0.5,
      ),
    ),
  );
  printTable(
    `CPU time for a key, median of ${RUNS} rounds`,
    ['Page', 'All', 'Script', 'Style', 'Layout', 'To chessground'],
    medians.map((parts, index) => {
      const ratio = parts[0] / medians[0][0];
      return [pages[index][0], ...parts.map(ms), times(ratio)];
    }),
  );
}

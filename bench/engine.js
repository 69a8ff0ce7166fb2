import { bundle } from '../scripts/build/bundles.ts';
import { FRAME, ms, percentile, printTable, times } from './report.js';

const withEngine = ({ server, withPage }, measure) =>
  withPage('', async (page) => {
    await page.addScriptTag({
      url: server.add(await bundle(['bench/pages/engine.js']), { 'content-type': 'text/javascript' }),
    });
    return page.evaluate(measure);
  });

export async function dealing(bench) {
  const kinds = await withEngine(bench, () => {
    const sizes = (least, most) => Array.from({ length: most - least + 1 }, (_, index) => least + index);
    const graded = (kind) => ['easy', 'medium', 'hard'].map((difficulty) => ({ ...kind, difficulty }));
    return [
      ...sizes(8, 20).flatMap((cards) => graded({ game: 'ladder', cards })),
      ...sizes(4, 13).map((cards) => ({ game: 'pops', cards })),
      ...sizes(8, 13).flatMap((cards) => graded({ game: 'pops', piles: 2, cards })),
      ...sizes(4, 13).map((cards) => ({ game: 'pops', rows: 'any', cards })),
      ...sizes(1, 7).flatMap((level) => [
        { game: 'ladder', level },
        { game: 'pops', level },
        { game: 'pops', piles: 2, level },
        { game: 'pops', rows: 'any', level },
      ]),
    ].map(({ game, ...settings }) => {
      const deals = new Set();
      const spent = sizes(1, 1000).map((seed) => {
        const start = performance.now();
        deals.add(window.engine[game].start({ ...settings, seed }).deal);
        return performance.now() - start;
      });
      return { game, ...settings, spent, different: deals.size };
    });
  });
  const atLevel = (level) => kinds.filter((kind) => kind.level === level);
  const slowAt = ({ spent }) => percentile(spent, 0.99);
  printTable(
    'The 99th percentile of 1,000 deals at each level',
    ['Level', 'Card Ladder', 'One pile', 'Two piles', 'Any rows', 'Slowest, to two frames'],
    [1, 2, 3, 4, 5, 6, 7].map((level) => {
      const slow = atLevel(level).map(slowAt);
      return [level, ...slow.map(ms), times(Math.max(...slow) / (2 * FRAME))];
    }),
  );

  const sized = kinds.filter(({ cards }) => cards);
  const row = (name, belongs) => {
    const group = sized.filter(belongs).map((kind) => ({ ...kind, slow: slowAt(kind) }));
    const { slow, cards, difficulty = '' } = group.toSorted((one, other) => other.slow - one.slow)[0];
    const worst = Math.max(...group.flatMap(({ spent }) => spent));
    return [name, `${cards} ${difficulty}`.trim(), ms(slow), times(slow / FRAME), ms(worst)];
  };
  const isUsualPops = ({ game, piles, rows }) => game === 'pops' && !piles && !rows;
  printTable(
    '1,000 deals of every size and difficulty',
    ['Deals', 'Slowest kind', 'Its 99th percentile', 'To a frame', 'Worst single deal'],
    [
      row('Card Ladder, 10 cards', ({ game, cards }) => game === 'ladder' && cards === 10),
      row('Card Ladder, 8 to 20', ({ game }) => game === 'ladder'),
      row('Stack Pops, 7 cards', (kind) => isUsualPops(kind) && kind.cards === 7),
      row('Stack Pops, 4 to 13', isUsualPops),
      row('Two piles, 8 to 13', ({ piles }) => piles),
      row('Any rows, 4 to 13', ({ rows }) => rows),
    ],
  );
  const twoPiles = sized.filter(({ piles }) => piles);
  printTable(
    'Different rows from 1,000 seeds, with two piles',
    ['Cards', 'Easy', 'Medium', 'Hard'],
    [...new Set(twoPiles.map(({ cards }) => cards))].map((cards) => [
      cards,
      ...twoPiles.filter((kind) => kind.cards === cards).map(({ different }) => different),
    ]),
  );
}

export async function solver(bench) {
  const [plain, ours] = await withEngine(bench, () => {
    const { ladder, ladderDistance } = window.engine;
    const rounds = Array.from({ length: 200 }, (_, seed) => ladder.start({ seed, cards: 12, difficulty: 'hard' }));
    const medianTime = (distance) =>
      Array.from({ length: 5 }, () => {
        const start = performance.now();
        if (rounds.some((round) => distance(round) !== round.par)) throw new Error('A search missed par.');
        return performance.now() - start;
      }).sort((one, other) => one - other)[2];
    return [medianTime((round) => ladderDistance(round.columns)), medianTime((round) => ladder.solve(round).length)];
  });
  printTable(
    'Solving 200 hard deals of 12 cards, median of 5',
    ['Breadth-first search', 'The solver', 'Faster by'],
    [[ms(plain), ms(ours), times(plain / ours)]],
  );
}

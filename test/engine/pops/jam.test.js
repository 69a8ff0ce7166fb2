import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder } from '../../../src/engine/index.ts';
import { isOutOfReach, jamIn, pops } from '../../../src/engine/pops/index.ts';
import { popsDistance } from '../../support/breadth-first.js';
import { assertRefused, fc, orders, picks, playAll, range } from '../../support/engine.js';

const start = (settings) => pops.start({ rows: 'any', ...settings });
const played = (deal, moves) => playAll(pops, start({ deal }), moves.split(' '));

test('a round of any rows adds rows, has no budget, and hides its par', () => {
  const round = start({ deal: '2 1' });
  assert.deepEqual(round, { ...pops.start({ deal: '2 1', budget: 'none' }), rows: 'any' });
  assert.deepEqual([round, pops.start(), pops.start({ piles: 2 })].map(pops.hidesPar), [true, false, false]);
  assert.equal(ladder.hidesPar(ladder.start()), false);
  assert.throws(() => pops.play(round, 'push2'), TypeError);
});

test('a true jam wins at par 1, and the three cards are known', () => {
  const round = played('2 3 1', 'jam');
  assert.deepEqual(
    [round.status, round.par, round.shortest, round.row, pops.solve(round)],
    ['won', 1, 0, [2, 3, 1], []],
  );
  assert.deepEqual(jamIn(round), { middle: 2, high: 3, low: 1 });
  assert.deepEqual(pops.review(round), { turningPoint: null, line: ['jam'] });
});

test('a late jam wins over par, and turns at the first move', () => {
  const round = played('1 3 4 2', 'send push jam');
  assert.deepEqual([round.status, jamIn(round)], ['won', { middle: 3, high: 4, low: 2 }]);
  assert.deepEqual(pops.review(round), { turningPoint: 0, line: ['jam'] });
});

test('a false jam loses, and its review sorts the row from there', () => {
  const round = played('2 1', 'push jam');
  assert.deepEqual([round.reason, round.shortest, pops.solve(round), jamIn(round)], ['wrong-jam', null, null, null]);
  assert.deepEqual(pops.review(round), { turningPoint: 1, line: ['send', 'pop'] });
});

test('a burial loses in a row that jams too, and its review says jam instead', () => {
  const round = played('2 3 1', 'push push');
  assert.equal(round.reason, 'buried');
  assert.deepEqual(pops.review(round), { turningPoint: 1, line: ['jam'] });
});

test('neither the legal moves nor the refusal of a budget tell whether the row jams', () => {
  for (const deal of ['2 3 1', '2 1 3']) {
    const round = played(deal, 'push pop');
    assert.deepEqual([pops.legalMoves(round).at(-1), round.status, isOutOfReach(round)], ['jam', 'playing', false]);
    assert.equal(start({ deal, budget: 'None' }).budget, null);
    for (const budget of [0, 1, 99, 'par', '+3', 'lots']) {
      assertRefused(() => start({ deal, budget }), 'budget', 'not-together', { other: 'rows="any"' });
    }
  }
});

test('every row of six cards is accepted, and has par 1 just when breadth-first search cannot sort it', () => {
  for (const row of orders(range(1, 6))) {
    const round = start({ deal: row.join(' ') });
    assert.deepEqual([round.par, !jamIn(round)], [popsDistance(round) ?? 1, !!popsDistance(round)]);
  }
});

test('a jam is judged on the dealt row, whenever it is said', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(range(1, 6), { minLength: 6 }), picks, (row, choices) => {
      const opening = start({ deal: row.join(' ') });
      let round = opening;
      for (const choice of choices) {
        assert.equal(pops.play(round, 'jam').reason, popsDistance(opening) ? 'wrong-jam' : null);
        const after = pops.play(round, ['send', 'push', 'pop'][choice % 3]);
        if (after.status === 'playing') round = after;
      }
    }),
    { numRuns: 200 },
  );
});

for (const cards of range(4, 13)) {
  test(`about half the generated rows of ${cards} cards jam, each for one or two triples`, () => {
    const triplesOf = (row) =>
      row.flatMap((middle, first) =>
        row.flatMap((high, second) =>
          row.filter((low, third) => first < second && second < third && low < middle && middle < high),
        ),
      );
    const jamming = range(1, 400)
      .map((seed) => start({ seed, cards }))
      .filter(({ par }) => par === 1);
    assert.ok(Math.abs(jamming.length / 400 - 0.5) < 0.08, String(jamming.length));
    assert.deepEqual(new Set(jamming.map(({ row }) => triplesOf(row).length)), new Set([1, 2]));
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pops } from '../../../src/engine/index.ts';
import { popsDistance } from '../../support/breadth-first.js';
import { fc, picks, playAll, playPicks } from '../../support/engine.js';

const played = (moves, settings) => playAll(pops, pops.start({ deal: '3 1 2 7 5 4 6', ...settings }), moves.split(' '));
const LINE = 'push send send pop push push send pop send pop';

test('3 1 2 7 5 4 6 has par 10 and a budget of 13', () => {
  const round = pops.start({ deal: '3 1 2 7 5 4 6' });
  assert.deepEqual([round.par, round.budget, pops.solve(round).join(' ')], [10, 13, LINE]);
});

test('a full run wins, also on the last move of the budget', () => {
  const round = played(LINE, { budget: 'par' });
  assert.deepEqual([round.status, round.movesLeft, round.shortest, round.run], ['won', 0, 0, [1, 2, 3, 4, 5, 6, 7]]);
  assert.equal(pops.play(round, 'pop'), round);
});

test('a refused send, pop or push still costs a move, and leaves the cards and the shortest line alone', () => {
  const round = played('send pop');
  assert.deepEqual([round.movesLeft, round.shortest, round.row.length, round.pile], [11, 10, 7, []]);
  const emptyRow = played('push push push', { deal: '2 1' });
  assert.deepEqual([emptyRow.moves.length, emptyRow.pile], [3, [2, 1]]);
});

test('pushing the wanted card leaves the shortest line as it was', () => {
  assert.deepEqual([played('push').shortest, played('push push').shortest], [9, 9]);
});

test('a higher card on a lower one loses at once and names the pair, also when the budget ends with it', () => {
  const round = played('push send send push');
  assert.deepEqual(
    [round.reason, round.buried, round.shortest, pops.solve(round)],
    ['buried', { card: 3, under: 7 }, null, null],
  );
  const both = played('push push', { deal: '1 2', budget: 'par' });
  assert.deepEqual([both.movesLeft, both.reason], [0, 'buried']);
});

test('play goes on with too few moves left, until the budget is spent', () => {
  assert.equal(played('pop', { budget: 'par' }).status, 'playing');
  assert.equal(played('pop pop', { deal: '1 2', budget: 'par' }).reason, 'out-of-moves');
});

test('the legal moves are those that move a card', () => {
  assert.deepEqual([played('push'), played('push send send')].map(pops.legalMoves), [
    ['send', 'push'],
    ['push', 'pop'],
  ]);
});

test('something that is no move throws a TypeError', () => {
  for (const move of ['Push', 'push2', 'jam', '', null, ['push'], { from: 0, to: 1 }])
    assert.throws(() => pops.play(pops.start(), move), TypeError);
});

test('the shortest line agrees with breadth-first search in any position', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 4, max: 13 }), picks, (seed, cards, choices) => {
      const round = playPicks(pops, pops.start({ seed, cards }), choices.slice(0, seed % 9));
      const distance = popsDistance(round);
      assert.deepEqual([round.shortest, pops.solve(round)?.length ?? null], [distance, distance]);
    }),
    { numRuns: 1000 },
  );
});

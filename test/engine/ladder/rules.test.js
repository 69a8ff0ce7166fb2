import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder } from '../../../src/engine/index.ts';
import { ladderMoves, playAll } from '../../support/engine.js';

const played = (settings, moves) => playAll(ladder, ladder.start(settings), ladderMoves(moves));

test('a card goes on one a rank higher or lower, and costs a move', () => {
  const round = played({ deal: '5 3 | 4 | 2 | 6' }, '13');
  assert.deepEqual(round.columns, [[5], [4], [2, 3], [6], []]);
  assert.deepEqual([round.moves, round.movesLeft], [[{ from: 0, to: 2 }], round.budget - 1]);
});

test('equal ranks, Ace and King, an empty column and its own column are refused for free', () => {
  const round = ladder.start({ deal: '2 3 | 4 | 2 | 3' });
  for (const move of ladderMoves('14 15 51 22')) assert.equal(ladder.play(round, move), round);
  const aceAndKing = ladder.start({ deal: 'K | A | 2 3 4 5 6 7 8 9 10 J Q' });
  assert.equal(ladder.play(aceAndKing, { from: 1, to: 0 }), aceAndKing);
});

test('the legal moves are every pair of neighbouring top cards, and none after the end', () => {
  assert.deepEqual(ladder.legalMoves(ladder.start({ deal: '5 3 | 4 | 2 | 6' })), ladderMoves('12 13 21 31'));
  assert.deepEqual(ladder.legalMoves(played({ deal: '4 5 | 6 | 7', budget: 'par' }, '12 21')), []);
});

test('one column holding every card wins, also on the last move of the budget', () => {
  const round = played({ deal: '4 | 5 | 6', budget: 'par' }, '21 31');
  assert.deepEqual([round.status, round.reason, round.movesLeft], ['won', null, 0]);
  assert.equal(ladder.play(round, { from: 0, to: 1 }), round);
});

test('no legal move loses at once, and is the reason even when the budget is spent too', () => {
  assert.equal(played({ deal: '4 | 5 | 6' }, '12').reason, 'no-legal-move');
  const both = played({ deal: '2 | 3 | 4 | 5', budget: 'par' }, '32 24 12');
  assert.deepEqual([both.status, both.movesLeft, both.reason], ['lost', 0, 'no-legal-move']);
});

test('a spent budget loses', () => {
  const round = played({ deal: '4 5 | 6 | 7', budget: 'par' }, '12 21');
  assert.deepEqual([round.status, round.reason], ['lost', 'out-of-moves']);
});

test('a layout that cannot be won plays on while it has a legal move', () => {
  const round = played({ deal: '2 | 3 | 4 | 5 | 6' }, '12');
  assert.deepEqual([round.status, ladder.solve(round)], ['playing', null]);
});

test('something that is no move throws a TypeError', () => {
  const round = ladder.start({ seed: 1 });
  for (const move of [
    null,
    undefined,
    'push',
    {},
    { from: 0, to: 5 },
    { from: -1, to: 0 },
    { from: '0', to: 1 },
    { from: 0.5, to: 1 },
  ]) {
    assert.throws(() => ladder.play(round, move), TypeError);
  }
});

test('a round keeps its own copy of a move, with nothing else on it', () => {
  const move = { from: -0, to: 1, note: 'mine' };
  const round = ladder.play(ladder.start({ deal: '4 5 | 6 | 7' }), move);
  assert.deepEqual(round.moves, [{ from: 0, to: 1 }]);
  assert.ok(!Object.isFrozen(move));
});

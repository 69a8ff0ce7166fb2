// Saved work carries the three cards of a call.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pops } from '../../src/engine/index.ts';
import { packMoves, playPacked } from '../../src/progress/codes.ts';
import { dealForLesson, MOST_GAMES, readProgress, writeProgress } from '../../src/progress/progress-text.ts';
import { DailyTab, Device } from '../support/tabs.js';

const task = dealForLesson(pops, { seed: 'calls', cards: 13, rows: 'prove' });

test('every call comes back from its number, which must never change', () => {
  for (const move of pops.legalMoves(task.fresh))
    assert.deepEqual(playPacked(pops, task.fresh, packMoves(pops, task.fresh, ['pop', move])).moves, ['pop', move]);
  const round = pops.start({ deal: '3 1 4 5 2', rows: 'prove' });
  // Push is 2 and a call is 4, in base 5. The fifth of the threes is 3 4 2.
  assert.equal(packMoves(pops, round, ['push', 'jam 3 4 2']), 2n + 4n * 5n + 4n * 25n);
});

test('50 rows of 64 moves that end in a call fit in 4,096 characters', () => {
  const moves = [...Array(63).fill('pop'), pops.legalMoves(task.fresh).at(-1)];
  const round = moves.reduce(pops.play, pops.rewind({ ...task.fresh, assists: 1e6 }, 0));
  const many = Array(MOST_GAMES).fill(task);
  const progress = writeProgress(many, Array(MOST_GAMES).fill({ used: 1e6, round, done: 'spent' }));
  assert.ok(progress.length <= 4096, `${progress.length} characters`);
  assert.deepEqual(readProgress(many, progress).at(-1).round.moves, moves);
});

test('a daily’s record and its backup carry a call', () => {
  const open = (device) => new DailyTab(device).set({ dealSettings: { rows: 'prove' } });
  const device = new Device();
  const first = open(device);
  const call = pops.legalMoves(first.onShow.record.round).at(-1);
  first.play(['push', call]);
  for (const tab of [open(device), open(new Device()).restore(first.backup)])
    assert.deepEqual(tab.onShow.record.round.moves, ['push', call]);
});

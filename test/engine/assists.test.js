import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder, pops } from '../../src/engine/index.ts';
import { fc, GAMES, picks, playAll, playPicks } from '../support/engine.js';

for (const [name, game, settings] of GAMES) {
  test(`${name}: undo takes back any move, the last of a round too, and counts an assist`, () => {
    fc.assert(
      fc.property(settings, picks, (chosen, choices) => {
        let round = game.start(chosen);
        assert.equal(game.undo(round), round);
        for (const choice of choices) {
          const after = playPicks(game, round, [choice]);
          if (after !== round) assert.deepEqual(game.undo(after), { ...round, assists: 1 });
          round = after;
        }
      }),
      { numRuns: 50 },
    );
  });

  test(`${name}: following the hints wins at par, and every one is counted`, () => {
    fc.assert(
      fc.property(settings, (chosen) => {
        let round = game.start(chosen);
        while (round.status === 'playing') {
          const hint = game.hint(round);
          assert.deepEqual(hint.round, { ...round, assists: round.moves.length + 1 });
          round = game.play(hint.round, hint.move);
        }
        assert.deepEqual([round.status, round.moves.length, round.assists], ['won', round.par, round.par]);
        assert.equal(game.hint(round).round, round);
        assert.equal(game.hint(round).move, null);
      }),
      { numRuns: 30 },
    );
  });

  test(`${name}: assists outlast a rewind and a restore, but not a new deal`, () => {
    const [chosen] = fc.sample(settings, 1);
    const opening = game.start(chosen);
    const hint = game.hint(opening);
    const round = game.undo(game.play(hint.round, hint.move));
    assert.deepEqual(game.rewind(round, 0), { ...opening, assists: 2 });
    assert.deepEqual(game.restore(JSON.parse(JSON.stringify(round))), round);
    assert.deepEqual(game.restore({ ...round, assists: 0 }), opening);
    assert.deepEqual(game.next(round, chosen), game.next(opening, chosen));
  });
}

test('a hint is null, and still counted, when the moves left are too few', () => {
  const round = playAll(pops, pops.start({ deal: '2 1', budget: 'par+1' }), ['pop']);
  assert.equal(pops.hint(round).move, 'push');
  const late = pops.play(round, 'pop');
  assert.deepEqual(pops.hint(late), { round: { ...late, assists: 1 }, move: null });
});

test('a hint is null in a dead end that still has moves', () => {
  const deadEnd = ladder.play(ladder.start({ deal: '4 6 | 3 | 4 5' }), { from: 0, to: 2 });
  assert.deepEqual([deadEnd.status, ladder.hint(deadEnd).move], ['playing', null]);
});

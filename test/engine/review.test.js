import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder, pops } from '../../src/engine/index.ts';
import { ladderDistance, popsDistance } from '../support/breadth-first.js';
import { fc, GRADES, picks, playAll, playPicks } from '../support/engine.js';

test('an unfinished round has no review', () => assert.equal(pops.review(pops.start()), null));

test('a win at par has no turning point, and its line runs from the start', () => {
  const start = ladder.start({ seed: 1 });
  const line = ladder.solve(start);
  assert.deepEqual(ladder.review(playAll(ladder, start, line)), { turningPoint: null, line });
});

test('a win over par turns at the first wasted move, and a loss at the first that the budget could not bear', () => {
  const start = pops.start({ deal: '2 1', budget: 'par+1' });
  assert.deepEqual(pops.review(playAll(pops, start, ['push', 'pop', 'send', 'pop'])), {
    turningPoint: 1,
    line: ['send', 'pop'],
  });
  assert.deepEqual(pops.review(playAll(pops, start, ['pop', 'push', 'pop', 'send'])), {
    turningPoint: 2,
    line: ['send', 'pop'],
  });
});

for (const [name, game, distance, piles] of [
  ['Card Ladder', ladder, (round) => ladderDistance(round.columns)],
  ['Stack Pops', pops, popsDistance],
  ['Stack Pops with two piles', pops, popsDistance, 2],
]) {
  test(`${name}: the turning point is the one that breadth-first search finds, move by move`, () => {
    const settings = fc.record({
      seed: fc.nat(),
      cards: fc.constant(9),
      difficulty: fc.constantFrom(...GRADES),
      budget: fc.constantFrom('par', null, 40),
    });
    fc.assert(
      fc.property(settings, picks, fc.boolean(), (chosen, choices, recover) => {
        let round = playPicks(game, game.start({ ...chosen, piles }), choices.slice(0, recover ? 2 : 40));
        round = playAll(game, round, game.solve(round) ?? []);
        fc.pre(round.status === 'lost' || (round.status === 'won' && round.moves.length > round.par));
        const target = round.status === 'won' ? round.par : round.budget;
        const expected = round.moves.findIndex(
          (_, index) => index + 1 + (distance(game.rewind(round, index + 1)) ?? Infinity) > target,
        );
        const { turningPoint, line } = game.review(round);
        const before = game.rewind(round, expected);
        assert.deepEqual([turningPoint, line.length], [expected, distance(before)]);
        assert.equal(playAll(game, before, line).status, 'won');
      }),
      { numRuns: 150 },
    );
  });
}

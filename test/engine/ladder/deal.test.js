import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder } from '../../../src/engine/index.ts';
import { ladderDistance } from '../../support/breadth-first.js';
import { GRADES, playAll, range } from '../../support/engine.js';

/** The grade, by playing out every way of feeding every column. */
function gradeByRules(columns) {
  const endings = (state, fed) => {
    const next = state.flatMap((column, from) =>
      from !== fed && Math.abs(column.at(-1) - state[fed].at(-1)) === 1
        ? [
            state.map((cards, index) =>
              index === from ? cards.slice(0, -1) : index === fed ? [...cards, column.at(-1)] : cards,
            ),
          ]
        : [],
    );
    return next.length ? next.flatMap((after) => endings(after, fed)) : [state[fed].length === state.flat().length];
  };
  const all = columns.map((_, fed) => endings(columns, fed));
  return all.some((ends) => ends.every(Boolean)) ? 'easy' : all.flat().some(Boolean) ? 'medium' : 'hard';
}

for (const difficulty of GRADES) {
  test(`${difficulty} deals have their size, five columns, their grade and par cards − 1 at every size`, () => {
    for (const cards of range(8, 20)) {
      for (const seed of range(1, 25)) {
        const round = ladder.start({ seed, cards, difficulty });
        const ranks = round.columns.flat();
        assert.equal(ranks.length, cards);
        assert.equal(round.columns.filter((column) => column.length).length, 5);
        assert.ok(
          ranks.every((rank) => rank >= 1 && rank <= 13 && ranks.filter((other) => other === rank).length <= 4),
        );
        assert.deepEqual([round.par, round.budget, round.difficulty], [cards - 1, cards + 3, difficulty]);
        assert.equal(gradeByRules(round.columns), difficulty);
        const won = playAll(ladder, round, ladder.solve(round));
        assert.deepEqual([won.status, won.moves.length], ['won', cards - 1]);
        if (cards <= 12 && seed <= 8) assert.equal(ladderDistance(round.columns), cards - 1);
      }
    }
  });

  test(`1,000 ${difficulty} deals feel different from one another`, () => {
    const rounds = range(1, 1000).map((seed) => ladder.start({ seed, difficulty }));
    const ranks = rounds.map((round) => new Set(round.columns.flat()));
    const winners = rounds.map((round) => ladder.solve(round).at(-1).to);
    assert.ok(new Set(rounds.map((round) => round.deal)).size >= 990);
    assert.equal(new Set(ranks.flatMap((set) => [...set])).size, 13);
    assert.ok(ranks.filter((set) => set.size >= 5).length >= 500);
    for (const column of range(0, 4)) assert.ok(winners.filter((winner) => winner === column).length >= 100);
  });
}

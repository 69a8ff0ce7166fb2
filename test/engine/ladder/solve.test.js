import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fullAllowance, POSITION_CAP } from '../../../src/engine/allowance.ts';
import { ladder, TooTangledError } from '../../../src/engine/index.ts';
import { ladderRules } from '../../../src/engine/ladder/index.ts';
import { solve } from '../../../src/engine/ladder/solve.ts';
import { randomFrom } from '../../../src/engine/random.ts';
import { review } from '../../../src/engine/review.ts';
import { ladderDistance } from '../../support/breadth-first.js';
import { assertRefused, fc, GRADES, picks, playAll, playPicks, range } from '../../support/engine.js';

const TOO_TANGLED = '6 4 7 5 | 5 3 5 8 | 7 4 3 6 | 8 8 3 4 | 6 7 5 6';

for (const [deal, par, difficulty] of [
  ['9 9 | 10 | 5 6 7 8 | 9 10 | 8', 6],
  ['3 5 | 3 | 3 4 3 2 | 4 4 | 4', 6],
  ['8 | 10 6 4 | 7 5 3 | 9 4 | 3', 9, 'easy'],
  ['10 8 7 | 9 6 | 6 | 7 | 7 7 8', 9, 'medium'],
  ['Q 8 7 | 9 | 9 8 | K | J Q 10', 9, 'hard'],
  ['7 7 6 6 | 4 5 5 | 7 5 6 | 5 4 7 | 4 4 6', 13],
  ['9 7 8 9 | 4 7 6 10 | 7 10 8 10 | 6 9 8 9 | 8 7 10 5', 18],
  // Among the costliest winnable deals known. A deal once accepted must stay accepted.
  ['3 3 4 7 | 7 3 4 6 | 3 5 4 8 | 8 4 6 7 | 8 5 7 6', 31],
  ['8 8 5 4 | 8 4 7 4 | 3 5 3 6 | 6 3 3 5 | 6 7 6 7', 32],
]) {
  test(`${deal} has par ${par}`, () => {
    const round = ladder.start({ deal });
    assert.equal(round.par, par);
    if (difficulty) assert.equal(round.difficulty, difficulty);
    assert.equal(playAll(ladder, round, ladder.solve(round)).status, 'won');
  });
}

test('the solver agrees with breadth-first search on any small layout, winnable or not', () => {
  const card = fc.tuple(fc.nat(4), fc.nat(4));
  let winnable = 0;
  fc.assert(
    fc.property(
      fc.array(card, { minLength: 2, maxLength: 10, size: 'max' }),
      fc.constantFrom(1, 5, 9),
      (cards, lowest) => {
        const columns = [[], [], [], [], []];
        for (const [column, rank] of cards) columns[column].push(lowest + rank);
        const distance = ladderDistance(columns);
        if (distance) winnable++;
        assert.equal(solve(columns, Infinity, fullAllowance())?.length ?? null, distance);
      },
    ),
    { numRuns: 3000 },
  );
  assert.ok(winnable > 500);
});

test('the solver agrees with breadth-first search in the middle of generated rounds', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...GRADES), picks, (seed, difficulty, choices) => {
      const round = playPicks(ladder, ladder.start({ seed, difficulty, cards: 12 }), choices.slice(0, 4));
      assert.equal(ladder.solve(round)?.length ?? null, ladderDistance(round.columns));
    }),
  );
});

test('a deal past the cap is refused as too tangled, and solve and hint throw on its layout', () => {
  assertRefused(() => ladder.start({ deal: TOO_TANGLED }), 'deal', 'too-tangled');
  const columns = TOO_TANGLED.split(' | ').map((column) => column.split(' ').map(Number));
  assert.throws(() => ladder.solve({ ...ladder.start(), columns }), TooTangledError);
  assert.throws(() => ladder.hint({ ...ladder.start({ budget: 'none' }), columns }), TooTangledError);
  assert.ok(POSITION_CAP >= 250_000);
});

test('over thousands of positions of 20-card deals, solve and review stay well under the cap', (t) => {
  const random = randomFrom('random play');
  const costs = { solve: [], review: [] };
  const spend = (search, name) => {
    const allowance = fullAllowance();
    search(allowance);
    costs[name].push(POSITION_CAP - allowance.positions);
  };
  for (const seed of range(1, 450)) {
    let round = ladder.start({ seed, cards: 20, difficulty: GRADES[seed % 3], budget: seed % 10 ? null : 'none' });
    while (round.status === 'playing') {
      const moves = ladder.legalMoves(round);
      round = ladder.play(round, moves[random(moves.length)]);
      if (round.moves.length < 30) spend((allowance) => solve(round.columns, Infinity, allowance), 'solve');
    }
    spend((allowance) => review(ladderRules, round, allowance), 'review');
  }
  assert.ok(costs.solve.length > 3000);
  for (const [name, spent] of Object.entries(costs)) {
    t.diagnostic(`${name}: at most ${Math.max(...spent)} positions over ${spent.length} calls`);
    assert.ok(Math.max(...spent) < POSITION_CAP / 2);
  }
});

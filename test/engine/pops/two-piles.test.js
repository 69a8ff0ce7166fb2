import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  burialByPush,
  cardFor,
  homelessCard,
  movesOf,
  pilesOf,
  playOnUntilStuck,
  pops,
} from '../../../src/engine/pops/index.ts';
import { jamsOf } from '../../../src/engine/pops/jam.ts';
import { dealt } from '../../../src/engine/pops/rules.ts';
import { grade } from '../../../src/engine/pops/two-piles.ts';
import { popsDistance } from '../../support/breadth-first.js';
import { assertRefused, fc, GRADES, orders, picks, playAll, playPicks, range, tally } from '../../support/engine.js';

const start = (settings) => pops.start({ piles: 2, ...settings });
const played = (moves, deal = '5 2 4 1 6 3') => playAll(pops, start({ deal }), moves.split(' '));

test('a round with two piles adds piles, pile2 and difficulty, and has a budget of par + 3', () => {
  assert.deepEqual(start({ deal: '2 1', difficulty: 'hard' }), {
    ...pops.start({ deal: '2 1' }),
    piles: 2,
    pile2: [],
    difficulty: 'easy',
  });
  const round = start({ deal: '5 2 4 1 6 3' });
  assert.deepEqual([round.par, round.budget, round.difficulty], [10, 13, 'hard']);
  assert.deepEqual(movesOf(round), ['send', 'push', 'push2', 'pop']);
  assert.throws(() => pops.play(round, 'jam'), TypeError);
});

test('a pop takes the wanted card from whichever pile shows it, and otherwise is refused at a cost', () => {
  assert.deepEqual(pilesOf(played('push push2 push send pop')), [[5, 4], []]);
  assert.deepEqual(pilesOf(played('push2 push push2 send pop')), [[], [5, 4]]);
  const refused = played('push push2 pop');
  assert.deepEqual([pilesOf(refused), refused.movesLeft, cardFor(refused, 'pop')], [[[5], [2]], 10, 2]);
  assert.equal(cardFor(played('pop'), 'pop'), undefined);
});

test('a push after which no line wins ends the round, and names the card that would fit on neither pile', () => {
  const round = played('push push');
  assert.deepEqual([round.reason, round.buried, round.shortest, homelessCard(round)], ['no-room', null, null, 6]);
  const { turningPoint, line } = pops.review(round);
  assert.deepEqual([turningPoint, line[0]], [1, 'push2']);
});

test('a plain burial is buried, on either pile, and is the only loss that can be seen beforehand', () => {
  const before = played('push push2');
  assert.deepEqual(
    movesOf(before).map((move) => burialByPush(before, move)),
    [null, null, { card: 2, under: 4 }, null],
  );
  const round = pops.play(before, 'push2');
  assert.deepEqual([round.reason, round.buried, homelessCard(round)], ['buried', { card: 2, under: 4 }, null]);
  assert.equal(burialByPush(played('push')), null);
});

test('a row that two piles cannot sort is refused, and so is a generated one under 8 cards', () => {
  assertRefused(() => start({ deal: '2 3 4 1' }), 'deal', 'unwinnable');
  assertRefused(() => start({ cards: 7 }), 'cards', 'out-of-range', { least: 8, most: 13 });
  assertRefused(() => start({ difficulty: 'evil' }), 'difficulty', 'unknown-choice');
});

for (const [cards, sortable, grades] of [
  [4, 23],
  [5, 103],
  [6, 513],
  [7, 2760],
  [8, 15_741, [7311, 6745, 255]],
  [9, 93_944, [38_331, 48_079, 2672]],
]) {
  test(`two piles sort ${sortable} rows of ${cards} cards (OEIS A216040)`, () => {
    const rows = orders(range(1, cards)).filter((row) => grade(dealt(row)));
    assert.equal(rows.length, sortable);
    if (!grades) return;
    const counts = tally(rows.filter((row) => jamsOf(row).length).map((row) => grade(dealt(row))));
    assert.deepEqual(
      GRADES.map((name) => counts.get(name)),
      grades,
    );
  });
}

test('every row of six cards is accepted, with its par, just as breadth-first search says', () => {
  for (const row of orders(range(1, 6))) {
    const distance = popsDistance({ row, pile: [], pile2: [], run: [] });
    const attempt = () => start({ deal: row.join(' ') });
    if (distance) assert.equal(attempt().par, distance);
    else assertRefused(attempt, 'deal', 'unwinnable');
  }
});

test('in any position, the shortest line and no-room agree with breadth-first search', () => {
  const settings = fc.record({
    seed: fc.nat(),
    cards: fc.integer({ min: 8, max: 13 }),
    difficulty: fc.constantFrom(...GRADES),
  });
  fc.assert(
    fc.property(settings, picks, (chosen, choices) => {
      const round = playPicks(pops, start({ ...chosen, budget: 'none' }), choices.slice(0, chosen.seed % 12));
      fc.pre(!round.buried);
      const distance = popsDistance(round);
      assert.deepEqual([round.shortest, round.reason], [distance, distance === null ? 'no-room' : null]);
      if (distance === null) assert.ok(round.row.includes(homelessCard(round)));
      else assert.equal(playAll(pops, round, pops.solve(round)).moves.length, round.moves.length + distance);
    }),
    { numRuns: 400 },
  );
});

test('a generated row is of its grade and needs both piles, and a fixed budget is met down to the least', () => {
  for (const cards of range(8, 13)) {
    const least = cards + Math.ceil(cards / 2);
    for (const difficulty of GRADES) {
      for (const seed of range(1, 10)) {
        const round = start({ seed, cards, difficulty });
        assert.deepEqual([round.row.length, round.difficulty], [cards, difficulty]);
        assertRefused(() => pops.start({ deal: round.deal }), 'deal', 'unsortable');
        assert.equal(start({ seed, cards, difficulty, budget: round.par }).deal, round.deal);
        assert.equal(start({ seed, cards, difficulty, budget: least }).par, least);
      }
    }
    assertRefused(() => start({ cards, budget: least - 1 }), 'budget', 'too-few-moves', { least });
  }
});

test('1,000 seeds give at least 950 different rows, of 9 cards and medium', () => {
  const rounds = range(1, 1000).map((seed) => start({ seed }));
  assert.ok(rounds.every(({ row, difficulty }) => row.length === 9 && difficulty === 'medium'));
  assert.ok(new Set(rounds.map(({ deal }) => deal)).size >= 950);
});

test('each of the 255 hard rows of 8 cards is dealt', () => {
  assert.equal(new Set(range(1, 3000).map((seed) => start({ seed, cards: 8, difficulty: 'hard' }).deal)).size, 255);
});

test('the next deal follows the settings', () => {
  const next = pops.next(start({ deal: '2 3 1' }), { piles: 2, deal: '2 3 1', difficulty: 'hard' });
  assert.deepEqual([next.piles, next.row.length, next.difficulty], [2, 9, 'hard']);
});

test('playing on from a loss ends with the homeless card at the front and a lower card on both piles', () => {
  let losses = 0;
  for (const seed of range(1, 300)) {
    let round = start({ seed, difficulty: 'hard' });
    const safeMoves = () =>
      ['send', 'pop', 'push', 'push2'].filter(
        (move) => pops.legalMoves(round).includes(move) && !burialByPush(round, move),
      );
    while (round.status === 'playing') round = pops.play(round, safeMoves()[0]);
    const positions = playOnUntilStuck(round);
    if (round.reason !== 'no-room') {
      assert.deepEqual(positions, []);
      continue;
    }
    losses++;
    const stuck = positions.at(-1);
    assert.deepEqual([positions[0], stuck.row[0], stuck.buried], [round, homelessCard(round), null]);
    assert.ok(pilesOf(stuck).every((pile) => pile.at(-1) < stuck.row[0]));
    assert.ok(positions.every((position) => homelessCard(position) === stuck.row[0]));
  }
  assert.ok(losses > 250, `${losses} losses`);
});

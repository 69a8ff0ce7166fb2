import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pops } from '../../../src/engine/index.ts';
import { assertRefused, range, tally } from '../../support/engine.js';

/** Every row that a stack can sort, with its pushes and its changes of move, by the rules alone. */
function sortableRows(cards) {
  // All the cards lower than the first must come before all the higher ones.
  const bySize = [[[]]];
  for (const size of range(1, cards)) {
    bySize[size] = range(1, size).flatMap((first) =>
      bySize[first - 1].flatMap((low) =>
        bySize[size - first].map((high) => [first, ...low, ...high.map((card) => card + first)]),
      ),
    );
  }
  return bySize[cards].map((row) => {
    const [line, pile] = [[], []];
    let wanted = 1;
    for (const card of row) {
      line.push(card === wanted ? 'send' : 'push');
      if (card === wanted) wanted++;
      else pile.push(card);
      for (; pile.at(-1) === wanted; wanted++, pile.pop()) line.push('pop');
    }
    const changes = line.filter((move, index) => index && move !== line[index - 1]).length;
    return { row, pushes: line.length - cards, changes };
  });
}

const keptRows = (cards) =>
  sortableRows(cards)
    .filter(
      ({ pushes, changes }) =>
        pushes >= Math.round((3 * cards) / 7) && pushes <= Math.round((5 * cards) / 7) && changes >= cards - 1,
    )
    .map(({ row, pushes }) => ({ deal: row.join(' '), pushes }));

for (const [cards, kept] of [
  [4, 5],
  [5, 22],
  [6, 42],
  [7, 183],
]) {
  test(`each of the ${kept} deals of ${cards} cards is dealt about equally often, and no other`, () => {
    const seeds = cards === 7 ? 20_000 : 4000;
    const counts = tally(range(1, seeds).map((seed) => pops.start({ seed, cards }).deal));
    assert.deepEqual(
      [...counts.keys()].sort(),
      keptRows(cards)
        .map(({ deal }) => deal)
        .sort(),
    );
    assert.equal(counts.size, kept);
    for (const count of counts.values()) assert.ok(count > seeds / kept / 2 && count < (2 * seeds) / kept);
  });
}

for (const [cards, kept] of [
  [8, 676],
  [9, 1737],
  [10, 6789],
  [11, 17_943],
  [12, 72_730],
  [13, 197_132],
]) {
  test(`par at ${cards} cards is spread as it is over all ${kept} kept deals`, () => {
    const rows = keptRows(cards);
    assert.equal(rows.length, kept);
    const deals = new Set(rows.map(({ deal }) => deal));
    const rounds = range(1, 2000).map((seed) => pops.start({ seed, cards }));
    assert.ok(rounds.every(({ deal }) => deals.has(deal)));
    const dealt = tally(rounds.map(({ par }) => par));
    for (const [par, count] of tally(rows.map(({ pushes }) => cards + pushes))) {
      assert.ok(Math.abs((dealt.get(par) ?? 0) / rounds.length - count / kept) < 0.04, `par ${par}`);
    }
  });
}

test('a fixed budget takes the first deal of the seed that fits, down to the least', () => {
  for (const cards of range(4, 13)) {
    const least = cards + Math.round((3 * cards) / 7);
    for (const seed of range(1, 20)) {
      const free = pops.start({ seed, cards });
      assert.equal(pops.start({ seed, cards, budget: free.par }).deal, free.deal);
      assert.equal(pops.start({ seed, cards, budget: least }).par, least);
    }
    assertRefused(() => pops.start({ cards, budget: least - 1 }), 'budget', 'too-few-moves', { least });
  }
});

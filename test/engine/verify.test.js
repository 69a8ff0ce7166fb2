import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder, pops } from '../../src/engine/index.ts';
import { assertRefused, fc, GAMES, picks, playAll, playPicks } from '../support/engine.js';

const win = (game, settings) => playAll(game, game.start(settings), game.solve(game.start(settings)));
const refused = (attempt, field) => assertRefused(attempt, 'round', 'bad-round', { field });

for (const [title, game, someSettings] of GAMES) {
  test(`${title}: an honest round passes, as it was played`, () => {
    const holds = (settings, choices) => {
      const round = playPicks(game, game.start(settings), choices);
      assert.deepEqual(game.verify(JSON.parse(JSON.stringify(round)), settings), round);
    };
    fc.assert(fc.property(someSettings, picks, holds), { numRuns: 30 });
  });
}

test('a win on another deal does not pass for the seed that it names', () => {
  const claim = { ...win(ladder, { deal: '2 | 3' }), seed: 'prize' };
  assert.equal(ladder.restore(claim).status, 'won');
  refused(() => ladder.verify(claim, { seed: 'prize' }), 'deal');
});

test('a round of another series, budget, game or variant is refused', () => {
  const settings = { seed: '2027-01-10', level: 'weekly', series: 'north' };
  refused(() => ladder.verify(win(ladder, { ...settings, series: 'south' }), settings), 'deal');
  refused(() => ladder.verify(win(ladder, { ...settings, budget: 'none' }), settings), 'budget');
  refused(() => ladder.verify(win(pops, settings), settings), 'game');
  const row = { deal: '2 1 3', budget: 'none' };
  refused(() => pops.verify(win(pops, { ...row, piles: 2 }), row), 'piles');
  refused(() => pops.verify(win(pops, row), { ...row, rows: 'any' }), 'rows');
  for (const rubbish of [null, 7, 'won', [], { game: { toString: 1 } }])
    refused(() => ladder.verify(rubbish, settings), 'game');
});

test('the seed, the level and the result come from the settings and the moves, whatever is claimed', () => {
  const settings = { seed: 'prize', level: 1 };
  const dealt = ladder.start(settings);
  assert.deepEqual(ladder.verify({ ...dealt, status: 'won', seed: 'other', level: 7, par: 99 }, settings), dealt);
});

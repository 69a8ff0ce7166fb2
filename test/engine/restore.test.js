import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder, pops, SettingsError } from '../../src/engine/index.ts';
import { assertRefused, fc, GAMES, ladderMoves, picks, playAll, playPicks } from '../support/engine.js';

const cardsOf = (round) => (round.columns ?? [round.row, round.pile, round.pile2 ?? [], round.run]).flat().sort();
const isDeeplyFrozen = (value) =>
  Object.isFrozen(value) &&
  Object.values(value ?? {}).every((inner) => typeof inner !== 'object' || isDeeplyFrozen(inner));

for (const [name, game, settings] of GAMES) {
  const rounds = fc.tuple(settings, picks).map(([chosen, choices]) => playPicks(game, game.start(chosen), choices));

  test(`${name}: any played round keeps its cards, is frozen, and restores from JSON`, () => {
    fc.assert(
      fc.property(rounds, (round) => {
        assert.deepEqual(cardsOf(round), cardsOf(game.rewind(round, 0)));
        assert.ok(isDeeplyFrozen(round));
        assert.deepEqual(JSON.parse(JSON.stringify(round)), round);
        assert.deepEqual(game.restore(JSON.parse(JSON.stringify(round))), round);
      }),
      { numRuns: 400 },
    );
  });

  test(`${name}: every round's deal is accepted back, with the same par`, () => {
    fc.assert(
      fc.property(settings, (chosen) => {
        const round = game.start(chosen);
        assert.deepEqual(game.start({ ...chosen, deal: round.deal }), { ...round, seed: null });
      }),
      { numRuns: 400 },
    );
  });

  test(`${name}: a damaged round restores to a sound one, or throws a SettingsError`, () => {
    const field = fc.constantFrom('version', 'game', 'seed', 'deal', 'budget', 'moves', 'assists', 'piles', 'rows');
    const rubbish = fc.oneof(
      fc.anything({ withNullPrototype: true, withSparseArray: true }),
      rounds.map((round) => round.moves),
      fc.nat(30),
    );
    fc.assert(
      fc.property(rounds, field, rubbish, fc.boolean(), (round, key, value, whole) => {
        let restored;
        try {
          restored = game.restore(whole ? value : { ...round, [key]: value });
        } catch (error) {
          return error instanceof SettingsError;
        }
        assert.deepEqual(playAll(game, game.rewind(restored, 0), restored.moves), restored);
        return true;
      }),
      { numRuns: 1000 },
    );
  });
}

test('a version 1 round opens, and only its stored fields are believed', () => {
  const stored = { version: 1, game: 'stack-pops', seed: 'monday', deal: '3 1 2', budget: 6, moves: ['push', 'send'] };
  assert.deepEqual(pops.restore({ ...stored, par: 1, status: 'won', row: [] }), {
    ...stored,
    par: 4,
    movesLeft: 4,
    status: 'playing',
    reason: null,
    row: [2],
    pile: [3],
    run: [1],
    shortest: 2,
    buried: null,
  });
});

test('a round that does not replay names the field at fault', () => {
  const round = ladder.start({ deal: '4 | 5 | 6' });
  for (const [field, value] of [
    ['version', 2],
    ['game', 'stack-pops'],
    ['seed', 5],
    ['deal', ' '],
    ['budget', '6'],
    ['budget', undefined],
    ['assists', -1],
    ['assists', 1.5],
    ['assists', '1'],
    ['moves', 'none'],
    ['moves', ladderMoves('13')],
    ['moves', ladderMoves('21 31 12')],
    ['moves', [null]],
  ]) {
    assertRefused(() => ladder.restore({ ...round, [field]: value }), 'round', 'bad-round', { field });
  }
  assertRefused(
    () => pops.restore({ ...pops.start({ deal: '1 2', budget: 2 }), moves: ['pop', 'pop', 'pop'] }),
    'round',
    'bad-round',
  );
});

test('a round with no budget ends at 9,999 moves', () => {
  const stored = (count) => ({ ...pops.start({ deal: '2 1', budget: 'none' }), moves: Array(count).fill('pop') });
  const last = pops.play(pops.restore(stored(9998)), 'pop');
  assert.deepEqual([last.status, last.reason, last.movesLeft], ['lost', 'out-of-moves', null]);
  assert.equal(pops.review(last).turningPoint, 9996);
  assertRefused(() => pops.restore(stored(10_000)), 'round', 'bad-round');
});

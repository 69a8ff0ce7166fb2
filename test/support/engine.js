import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ladder, pops, SettingsError } from '../../src/engine/index.ts';

fc.configureGlobal({ seed: 20261225 });

export { fc };
export const GRADES = ['easy', 'medium', 'hard'];
export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
/** Every order of the cards. */
export const orders = (cards) =>
  cards.length
    ? cards.flatMap((card) => orders(cards.filter((other) => other !== card)).map((rest) => [card, ...rest]))
    : [[]];
/** How often each value occurs. */
export const tally = (values) =>
  values.reduce((counts, value) => counts.set(value, (counts.get(value) ?? 0) + 1), new Map());
export const playAll = (game, round, moves) => moves.reduce(game.play, round);

/** Card Ladder moves as a player counts them: "12 31" is column 1 to 2, then 3 to 1. */
export const ladderMoves = (text) => text.split(' ').map(([from, to]) => ({ from: from - 1, to: to - 1 }));

/** Plays the moves that a list of numbers picks, refused ones included, until the list or the round ends. */
export function playPicks(game, round, picks) {
  for (const pick of picks) {
    const moves = game === pops && pick % 7 === 0 ? ['send', 'pop'] : game.legalMoves(round);
    if (round.status === 'playing') round = game.play(round, moves[pick % moves.length]);
  }
  return round;
}

export const picks = fc.array(fc.nat(999), { maxLength: 40, size: 'max' });
const budget = fc.constantFrom(null, 'par', '+1', 'none');
export const GAMES = [
  [
    'Card Ladder',
    ladder,
    fc.record({
      seed: fc.nat(),
      cards: fc.integer({ min: 8, max: 20 }),
      difficulty: fc.constantFrom(...GRADES),
      budget,
    }),
  ],
  ['Stack Pops', pops, fc.record({ seed: fc.nat(), cards: fc.integer({ min: 4, max: 13 }), budget })],
  [
    'Stack Pops with two piles',
    pops,
    fc.record({
      piles: fc.constant(2),
      seed: fc.nat(),
      cards: fc.integer({ min: 8, max: 13 }),
      difficulty: fc.constantFrom(...GRADES),
      budget,
    }),
  ],
  [
    'Stack Pops with any rows',
    pops,
    fc.record({ rows: fc.constant('any'), seed: fc.nat(), cards: fc.integer({ min: 4, max: 13 }) }),
  ],
];

export function assertRefused(attempt, setting, code, params) {
  assert.throws(attempt, (error) => {
    assert.ok(error instanceof SettingsError, error);
    assert.deepEqual([error.setting, error.code], [setting, code]);
    if (params) assert.deepEqual(error.params, params);
    return true;
  });
}

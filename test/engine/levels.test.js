import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { ladder, levelOn, pops } from '../../src/engine/index.ts';
import { detoursIn } from '../../src/engine/ladder/index.ts';
import { ladderDistance, popsDistance } from '../support/breadth-first.js';
import { assertRefused, playAll, range } from '../support/engine.js';
import { choicesOf, detoursOf, feedChanceOf, ruleWins } from '../support/thought.js';

const YEAR = range(1, 365).map((day) => new Date(Date.UTC(2027, 0, day)).toJSON().slice(0, 10));
const [MONDAY, SUNDAY] = ['2027-01-04', '2027-01-10'];
const VARIANTS = [
  [ladder, {}],
  [pops, {}],
  [pops, { piles: 2 }],
  [pops, { rows: 'any' }],
];
const columnsOf = (deal) => ladder.start({ deal }).columns;
const distinct = (rounds) => new Set(rounds.map(({ deal }) => deal)).size;

test('the plain searches give the examples of the rules', () => {
  assert.ok(Math.abs(feedChanceOf(columnsOf('10 8 7 | 9 6 | 6 | 7 | 7 7 8')) - 19 / 72) < 1e-12);
  assert.equal(detoursOf(columnsOf('5 | 5 6 | 4 6 8 | 5 | 7 6 7')), 1);
  assert.equal(detoursOf(columnsOf('10 Q | 5 6 7 | 6 | Q 8 | J 9 J 7')), 2);
  const rows = ['8 6 2 5 1 4 9 3 7', '12 11 7 6 10 3 2 5 4 1 9 13 8'].map((row) => row.split(' ').map(Number));
  assert.deepEqual(rows.map(choicesOf), [3, 5]);
  assert.deepEqual(rows.map(ruleWins), [false, false]);
});

describe('a year of Card Ladder', () => {
  [
    [8, 'easy', (columns) => feedChanceOf(columns) === 1],
    [10, 'medium', (columns) => feedChanceOf(columns) >= 1 / 2 && feedChanceOf(columns) < 1],
    [12, 'medium', (columns) => feedChanceOf(columns) <= 1 / 4 && feedChanceOf(columns) > 0],
    [10, 'hard', (columns) => detoursOf(columns) === 1],
    [12, 'hard', (columns) => detoursOf(columns) === 1],
    [12, 'hard', (columns) => detoursOf(columns) === 2],
    [14, 'hard', (columns) => detoursOf(columns) === 2],
  ].forEach(([cards, difficulty, suits], index) => {
    const level = index + 1;
    test(`at level ${level} has ${cards} cards, asks for the level’s thought, and rarely repeats`, () => {
      const rounds = YEAR.map((seed) => ladder.start({ level, seed }));
      for (const round of rounds) {
        assert.deepEqual([round.level, round.columns.flat().length, round.difficulty], [level, cards, difficulty]);
        assert.ok(suits(round.columns), round.deal);
      }
      for (const round of rounds.slice(0, 3)) {
        assert.equal(ladderDistance(round.columns), round.par);
        assert.equal(detoursIn(round), detoursOf(round.columns));
      }
      assert.ok(distinct(rounds) >= 350);
    });
  });
});

describe('a year of two piles', () => {
  [
    [9, 1, 1, true],
    [9, 2, 2, true],
    [10, 3, 99, true],
    [10, 2, 99, false],
    [11, 3, 99, false],
    [12, 4, 99, false],
    [13, 5, 99, false],
  ].forEach(([cards, least, most, isWonByRule], index) => {
    const level = index + 1;
    test(`at level ${level} has ${cards} cards, asks for the level’s choices, and rarely repeats`, () => {
      const rounds = YEAR.map((seed) => pops.start({ piles: 2, level, seed }));
      for (const { row, deal } of rounds) {
        assert.deepEqual([row.length, ruleWins(row)], [cards, isWonByRule], deal);
        assert.ok(choicesOf(row) >= least && choicesOf(row) <= most, deal);
      }
      for (const round of rounds.slice(0, 10)) assert.equal(popsDistance(round), round.par);
      assert.ok(distinct(rounds) >= 350);
    });
  });
});

test('with one pile, also where rows may jam, the levels have 7 to 13 cards', () => {
  for (const rows of ['sortable', 'any']) {
    const sizes = range(1, 7).map((level) => pops.start({ rows, level, seed: 1 }).row.length);
    assert.deepEqual(sizes, range(7, 13));
    assert.deepEqual(
      pops.choices({ rows }).levels,
      sizes.map((cards) => ({ cards })),
    );
  }
});

test('a weekly game is level 1 on Monday and 7 on Sunday, and deals what that level deals', () => {
  const week = YEAR.slice(YEAR.indexOf(MONDAY), YEAR.indexOf(SUNDAY) + 1);
  assert.deepEqual(week.map(levelOn), range(1, 7));
  for (const [game, variant] of VARIANTS)
    for (const [index, seed] of week.entries())
      assert.deepEqual(
        game.start({ ...variant, seed, level: ' Weekly ' }),
        game.start({ ...variant, seed, level: index + 1 }),
      );
});

test('a weekly game with the seed daily takes the level of the player’s date', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: new Date(2027, 0, 10, 23, 59) });
  assert.equal(ladder.start({ seed: 'daily', level: 'weekly' }).level, 7);
  t.mock.timers.tick(60_000);
  assert.equal(ladder.start({ seed: 'daily', level: 'weekly' }).level, 1);
});

test('a level is refused beside a size or a grade, out of range, or weekly with no date', () => {
  for (const [game, variant] of VARIANTS) {
    const refused = (settings, ...error) =>
      assertRefused(() => game.start({ ...variant, ...settings }), 'level', ...error);
    refused({ level: 2, cards: 10 }, 'not-together', { other: 'cards' });
    refused({ level: 2, difficulty: 'easy' }, 'not-together', { other: 'difficulty' });
    for (const level of [0, 8, 1.5, '-1']) refused({ level }, 'out-of-range', { least: 1, most: 7 });
    refused({ level: 'hard' }, 'unknown-choice');
    for (const seed of ['monday', '2027-02-30']) refused({ level: 'weekly', seed }, 'needs-date');
    assert.equal(game.start({ ...variant, level: '“３”', cards: '' }).level, 3);
  }
});

test('a round keeps its level through play, undo, storage and a new deal, and other rounds have none', () => {
  for (const [game, variant] of VARIANTS) {
    const settings = { ...variant, seed: SUNDAY, level: 'weekly' };
    const round = game.start(settings);
    const won = playAll(game, round, game.solve(round));
    assert.deepEqual(game.restore(JSON.parse(JSON.stringify(won))), won);
    assert.equal(game.undo(won).level, 7);
    assert.equal(game.next(game.next(won, settings), settings).level, 7);
    assert.equal(game.next(won, variant).level, 7);
    assert.equal(game.next(won, { ...variant, level: 2 }).level, 2);
    const set = game.start({ ...settings, deal: round.deal });
    assert.equal(game.next(set, settings).level, 7);
    for (const other of [set, game.start(variant), game.next(won, { ...variant, cards: 9 })])
      assert.ok(!('level' in other));
    assertRefused(() => game.restore({ ...won, level: 8 }), 'round', 'bad-round', { field: 'level' });
  }
});

test('every level can be dealt on its least budget, and a weekly budget must also suit Sunday', () => {
  for (const [level, { cards }] of pops.choices({ piles: 2 }).levels.entries()) {
    const settings = { piles: 2, level: level + 1, budget: 2 * cards - 4 };
    for (const seed of range(1, 20)) assert.equal(pops.start({ ...settings, seed }).par, settings.budget);
    assertRefused(() => pops.start({ ...settings, budget: settings.budget - 1 }), 'budget', 'too-few-moves');
  }
  const monday = { seed: MONDAY, level: 'weekly', budget: 12 };
  assertRefused(() => ladder.start(monday), 'budget', 'too-few-moves', { least: 13 });
});

test('each series has its own deals and its own name, is read as a seed is, and leaves the seed alone', () => {
  for (const [game, variant] of VARIANTS) {
    for (const size of [{ cards: 13 }, { level: 7 }]) {
      const settingsOf = (series) => ({ ...variant, ...size, seed: SUNDAY, series });
      const all = [null, 'north', 'south', 'daily'].map(settingsOf);
      assert.equal(distinct(all.map(game.start)), 4);
      assert.equal(new Set(all.map(game.normalise)).size, 4);
      assert.deepEqual(game.start(settingsOf(' ＮＯＲＴＨ ')), game.start(settingsOf('north')));
      assert.deepEqual(game.start(settingsOf(' ')), game.start(settingsOf(null)));
      assert.equal(game.start(settingsOf('north')).seed, SUNDAY);
    }
    assertRefused(() => game.start({ ...variant, series: 'x'.repeat(201) }), 'series', 'too-long');
  }
});

test('a series and a seed never run together', () => {
  const pairs = [{ series: 'a,b', seed: 'c' }, { series: 'a', seed: 'b,c' }, { seed: 'a,b,c' }];
  assert.equal(distinct(pairs.map(ladder.start)), 3);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder, pops, SettingsError } from '../../src/engine/index.ts';
import { isDaily } from '../../src/engine/seed.ts';
import { assertRefused, fc, GAMES, GRADES, playAll, range } from '../support/engine.js';
import { PINNED_DEALS, PINNED_NEXT_SEEDS } from '../support/pinned-deals.js';

test('every pinned seed gives its deal, and moves on to its next seed', () => {
  for (const [game, settings, deal] of PINNED_DEALS) assert.equal({ ladder, pops }[game].start(settings).deal, deal);
  for (const [seed, next] of PINNED_NEXT_SEEDS) assert.equal(ladder.next(ladder.start({ seed })).seed, next);
});

test('a seed is one text however it is typed, and is never read as a number', () => {
  const seedOf = (seed) => ladder.start({ seed }).seed;
  assert.deepEqual([42, ' 42\n', '４２', ' MonDay ', '7E8', '007', 0].map(seedOf), [
    '42',
    '42',
    '42',
    'monday',
    '7e8',
    '007',
    '0',
  ]);
  assert.equal(seedOf('🂡'.repeat(200)).length, 400);
  assertRefused(() => seedOf('x'.repeat(201)), 'seed', 'too-long', { most: 200 });
  assertRefused(() => seedOf({}), 'seed', 'not-text');
});

test("a round's seed gives that round again", () => {
  const seeds = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 10 }),
    fc.constantFrom('J\u030c', 'İ', '¨a', 'ΟΔΟΣ', 'ẞ', '', null),
  );
  fc.assert(
    fc.property(seeds, (seed) => {
      const round = pops.start({ seed });
      assert.deepEqual(pops.start({ seed: round.seed }), round);
    }),
    { numRuns: 1000 },
  );
});

test("daily is the player's calendar date", (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: new Date(2027, 0, 5, 23, 59) });
  assert.deepEqual(pops.start({ seed: 'Daily' }), pops.start({ seed: '2027-01-05' }));
});

test('daily is the keyword whatever stray marks surround it', () => {
  for (const seed of [
    ...[
      '“daily”',
      '"Daily"',
      "'daily",
      '„daily“',
      '« daily »',
      '「ｄａｉｌｙ」',
      '”daily″',
      '`daily`',
      '´daily´',
      'ʼdailyʼ',
    ],
    ...[
      '[daily]',
      '<daily>',
      '{{ daily }}',
      'daily.',
      'daily/',
      '\\"daily\\"',
      '&quot;daily&#8221;',
      '\ufffddaily\ufffd',
    ],
    ...['\u200edaily\u200b', 'dai\u00adly', 'daily\ufe0f'],
  ]) {
    assert.ok(isDaily(seed), seed);
    assert.equal(pops.normalise({ seed }), pops.normalise({ seed: 'daily' }));
    assert.match(ladder.start({ seed }).seed, /^\d{4}-\d\d-\d\d$/);
  }
});

test('any other seed keeps its marks, and a stored round keeps its seed', () => {
  for (const seed of ['“monday”', 'daily-2', 'my daily', 'dai-ly', 'daily daily', 'daily🎄', '“”']) {
    assert.deepEqual([isDaily(seed), pops.start({ seed }).seed], [false, seed]);
  }
  assert.deepEqual([null, undefined, 7, ['daily']].filter(isDaily), []);
  assert.equal(pops.restore({ ...pops.start(), seed: '“daily”' }).seed, '“daily”');
});

test('a size, a budget and a grade are read through quotes, brackets and a closing stop', () => {
  const clean = { seed: 1, cards: '12', budget: 'par+2', difficulty: 'hard' };
  for (const form of ['“_”', "'_'", '"_"', '« _ »', '”_″', '[_]', '_.', '_,', '_/', '“_”;']) {
    for (const setting of ['cards', 'budget', 'difficulty']) {
      assert.deepEqual(ladder.start({ ...clean, [setting]: form.replace('_', clean[setting]) }), ladder.start(clean));
    }
  }
  assertRefused(() => ladder.start({ budget: '“par' }), 'budget', 'bad-budget');
});

test('a budget whose plus became a space in an address is still over par', () => {
  for (const budget of ['par 2', 'par   2']) assert.equal(ladder.start({ budget }).budget, 11);
});

test('with no seed, each round gets a short random one', () => {
  const seeds = range(1, 20).map(() => pops.start().seed);
  assert.equal(new Set(seeds).size, 20);
  for (const seed of seeds) assert.match(seed, /^[a-z2-9]{6}$/);
});

test('a budget is a number, par, par plus some, or none, and never changes a Card Ladder deal', () => {
  const rounds = ['', 9, ' ２０ ', 'PAR', 'par+2', 'Par + 2', '+2', '+0', 999, 'None'].map((budget) =>
    ladder.start({ seed: 1, budget }),
  );
  assert.deepEqual(
    rounds.map(({ budget }) => budget),
    [13, 9, 20, 9, 11, 11, 11, 9, 999, null],
  );
  assert.equal(rounds.at(-1).movesLeft, null);
  assert.equal(new Set(rounds.map(({ deal }) => deal)).size, 1);
});

test('a bad setting is refused, never clamped', () => {
  for (const cards of [7, 21, 10.5, '1e1', '0x10', 'ten', '-10', '1 0', NaN]) {
    assertRefused(() => ladder.start({ cards }), 'cards', 'out-of-range', { least: 8, most: 20 });
  }
  for (const budget of [1000, 'par+991', 'par-1', 'par2', '-1', '9.5', 'lots', '+', '1 2']) {
    assertRefused(() => ladder.start({ budget }), 'budget', 'bad-budget');
  }
  for (const budget of [0, 8]) assertRefused(() => ladder.start({ budget }), 'budget', 'too-few-moves', { least: 9 });
  assertRefused(() => pops.start({ deal: '2 1', budget: 2 }), 'budget', 'too-few-moves', { least: 3 });
  assertRefused(() => ladder.start({ difficulty: 'evil' }), 'difficulty', 'unknown-choice', {
    choices: 'easy, medium, hard',
  });
  assert.throws(() => pops.start({ cards: ' 14 ' }), {
    name: 'SettingsError',
    value: ' 14 ',
    message: /cards.*14.*4 to 13/,
  });
});

test('one pile and sortable rows are the usual game, and Card Ladder reads neither setting', () => {
  const usual = { seed: 1, piles: ' “1” ', rows: 'Sortable', difficulty: 'evil' };
  assert.deepEqual(pops.start(usual), pops.start({ seed: 1 }));
  assert.equal(pops.normalise(usual), pops.normalise({ seed: 1 }));
  assert.deepEqual(ladder.start({ seed: 1, piles: 3, rows: {} }), ladder.start({ seed: 1 }));
});

test('settings that differ only in their variant do not mean the same', () => {
  for (const shared of [{ seed: 1, cards: 9 }, { deal: '2 1' }]) {
    const texts = [{}, { piles: 2 }, { rows: 'any' }].map((variant) =>
      pops.normalise({ ...shared, budget: 'none', ...variant }),
    );
    assert.equal(new Set(texts).size, 3);
  }
});

test('a variant that does not exist is refused by name', () => {
  assertRefused(() => pops.start({ piles: 3 }), 'piles', 'unknown-choice', { choices: '1, 2' });
  assertRefused(() => pops.start({ rows: 'all' }), 'rows', 'unknown-choice', { choices: 'sortable, any, prove' });
  assertRefused(() => pops.normalise({ piles: 2, rows: 'any' }), 'rows', 'not-together', { other: 'piles="2"' });
});

test('the choices are the sizes, grades and levels of the variant, and cannot be changed', () => {
  const grades = { choices: GRADES, usual: 'medium' };
  const levelsOf = (...sizes) => sizes.map((cards) => ({ cards }));
  assert.deepEqual(ladder.choices(), {
    sizes: { least: 8, usual: 10, most: 20 },
    grades,
    levels: levelsOf(8, 10, 12, 10, 12, 12, 14),
  });
  assert.deepEqual(pops.choices({ piles: 2 }), {
    sizes: { least: 8, usual: 9, most: 13 },
    grades,
    levels: levelsOf(9, 9, 10, 10, 11, 12, 13),
  });
  assert.deepEqual(pops.choices({ rows: 'any', budget: 9 }), {
    sizes: { least: 4, usual: 7, most: 13 },
    grades: undefined,
    levels: levelsOf(7, 8, 9, 10, 11, 12, 13),
  });
  assert.throws(() => ladder.choices().grades.choices.pop(), TypeError);
});

test('with a deal, the seed, size and grade play no part', () => {
  const deal = '4 | 5 | 6';
  assert.deepEqual(ladder.start({ deal, seed: 'x', cards: 3, difficulty: 'hard' }), ladder.start({ deal }));
  assert.equal(ladder.start({ deal }).seed, null);
});

test('the next deal always has another layout, even among the five of four cards', () => {
  let round = pops.start({ seed: 1, cards: 4 });
  for (let count = 0; count < 100; count++) {
    const next = pops.next(round, { cards: 4 });
    assert.notEqual(next.deal, round.deal);
    round = next;
  }
});

const PIECES = [...'A23456789TJQK0 |,;/-+.[]“”\n\t\u00a0\u200b５٣<', '10', 'par', 'none', ' | ', ' '];
const typed = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 24, size: 'max' }).map((pieces) => pieces.join('')),
  fc
    .array(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(' ', '|', ', ', '\n')), { maxLength: 6 })
    .map((cards) => cards.flat().join('')),
  fc.string({ unit: 'binary' }),
  fc.anything({ withBigInt: true, withNullPrototype: true }),
);

for (const [name, game, settings] of GAMES) {
  const [{ piles, rows }] = fc.sample(settings, 1);
  for (const setting of ['deal', 'budget', 'cards', 'seed']) {
    test(`${name}: any ${setting} gives a winnable round or a SettingsError`, () => {
      fc.assert(
        fc.property(typed, (value) => {
          let round;
          try {
            round = game.start({ piles, rows, seed: 1, [setting]: value });
          } catch (error) {
            return error instanceof SettingsError && error.setting === setting && error.message.length < 250;
          }
          return playAll(game, round, game.solve(round)).status === 'won';
        }),
        { numRuns: 1500 },
      );
    });
  }
}

test('the normal form of settings never changes, since it names the stored record of a daily', () => {
  assert.deepEqual(
    [ladder.normalise({ seed: 'daily' }), pops.normalise({ seed: 'daily', piles: 2, budget: 'none' })],
    [
      '[null,{"budget":{"overPar":true,"moves":4},"seed":"daily","cards":10,"difficulty":"medium"}]',
      '["piles",{"budget":null,"seed":"daily","cards":9,"difficulty":"medium"}]',
    ],
  );
});

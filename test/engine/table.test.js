import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../src/engine/game.ts';
import { ladder, optionsOf, pops } from '../../src/engine/index.ts';
import { POPS_SETTINGS } from '../../src/engine/pops/settings.ts';
import { rulesFor } from '../../src/engine/pops/variants.ts';

test('every value that a table offers is accepted, and the numbers beside its range are not', () => {
  for (const [engine, variant] of [[ladder], [pops], [pops, { piles: 2 }], [pops, { rows: 'any' }]]) {
    for (const [name, setting] of Object.entries(engine.settingsFor(variant ?? {}))) {
      if (!setting.changesDeal || setting.isVariant) continue;
      for (const value of optionsOf(setting)) assert.equal(engine.read({ ...variant, [name]: value })[name], value);
      for (const value of setting.range ? [setting.range.least - 1, setting.range.most + 1] : [])
        assert.throws(() => engine.read({ ...variant, [name]: value }), { code: 'out-of-range' });
    }
  }
});

test('settings come back as values with their defaults, and those deal alike', () => {
  for (const [engine, given, values] of [
    [ladder, { seed: ' Monday ' }, { seed: 'monday', cards: '10', difficulty: 'medium', budget: 'par+4' }],
    [
      ladder,
      { seed: 1, level: 3, series: 'N', budget: 'PAR' },
      { seed: '1', level: '3', series: 'n', budget: 'par+0' },
    ],
    [pops, { deal: '2,1', seed: 'unused', budget: 9 }, { deal: '2 1', budget: '9' }],
    [pops, { seed: 'a', piles: 2 }, { seed: 'a', cards: '9', difficulty: 'medium', budget: 'par+3', piles: '2' }],
    [pops, { seed: 'a', rows: 'Any' }, { seed: 'a', cards: '7', budget: 'none', rows: 'any' }],
  ]) {
    assert.deepEqual(engine.read(given), values);
    assert.deepEqual(engine.start(values), engine.start(given));
  }
});

test('a weekly level with no seed is that of today', () => {
  for (const engine of [ladder, pops])
    assert.equal(engine.normalise({ level: 'weekly' }), engine.normalise({ level: 'weekly', seed: 'daily' }));
});

test('released settings keep the texts that name their records', () => {
  const named = (engine, settings) => engine.dealName(engine.start(settings));
  assert.equal(named(ladder, { deal: '2 | 3' }), 'card-ladder,2 | 3 | - | - | -,,');
  assert.equal(named(pops, { deal: '2 1' }), 'stack-pops,2 1,,');
  assert.equal(named(pops, { deal: '2 1', piles: 2 }), 'stack-pops,2 1,2,');
  assert.equal(named(pops, { deal: '2 1', rows: 'any' }), 'stack-pops,2 1,,any');
  assert.equal(
    pops.normalise({ seed: 'daily', rows: 'any' }),
    '["rows",{"budget":null,"seed":"daily","cards":7,"difficulty":""}]',
  );
  assert.equal(
    pops.normalise({ seed: 'daily', piles: 2, level: 'weekly' }),
    '["piles",{"budget":{"overPar":true,"moves":3},"seed":"daily","level":"weekly"}]',
  );
});

test('two values of one variant never share a record', () => {
  const table = { ...POPS_SETTINGS, piles: { ...POPS_SETTINGS.piles, choices: ['1', '2', '3'] } };
  const game = createGame(table, ({ piles }) => ({ ...rulesFor({ piles: 2 }), variant: ['piles', String(piles)] }));
  assert.notEqual(game.normalise({ piles: 2 }), game.normalise({ piles: 3 }));
  assert.equal(game.normalise({ piles: 2 }), pops.normalise({ piles: 2 }));
});

test('a deal cannot be won only if its cards jam, whatever its par and however far it has been played', () => {
  const jammed = pops.start({ deal: '2 3 1', rows: 'any' });
  assert.ok(pops.cannotBeWon(jammed) && pops.cannotBeWon(pops.play(jammed, 'jam')));
  assert.ok(!pops.cannotBeWon(['push', 'push'].reduce(pops.play, pops.start({ deal: '2 1 3', rows: 'any' }))));
  assert.ok(!ladder.cannotBeWon(ladder.start({ deal: '2 | 3' })));
});

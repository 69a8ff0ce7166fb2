import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as engines from '../../src/engine/index.ts';
import { GAMES } from '../../src/games.ts';

for (const [tag, { engine }] of Object.entries(GAMES)) {
  test(`the list of games names the engine of ${tag}, which deals the choices that it offers`, () => {
    const { sizes, grades } = engines[engine].choices();
    const start = (settings) => engines[engine].start({ seed: 1, ...settings });
    assert.equal(start().game, tag);
    assert.equal(start({ cards: sizes.usual }).deal, start().deal);
    for (const cards of [sizes.least, sizes.most]) assert.equal(start({ cards }).status, 'playing');
    for (const cards of [sizes.least - 1, sizes.most + 1]) assert.throws(() => start({ cards }), engines.SettingsError);
    for (const difficulty of grades?.choices ?? []) assert.equal(start({ difficulty }).difficulty, difficulty);
  });
}

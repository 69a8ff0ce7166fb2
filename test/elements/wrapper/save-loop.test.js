import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SaveLoop } from '../../../src/elements/wrapper/save-loop.ts';

test('other tabs are still followed after a save has thrown', () => {
  let [stale, tell] = [0];
  const loop = new SaveLoop({
    readSettings: () => ({}),
    load: () => ({}),
    save: () => assert.fail('The save broke.'),
    dependsOn: () => true,
    onStale: () => stale++,
  });
  loop.watch({ subscribe: (listener) => (tell = listener) });
  assert.throws(() => loop.apply(), /The save broke/);
  tell('a key');
  assert.equal(stale, 1);
});

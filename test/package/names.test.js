import assert from 'node:assert/strict';
import { test } from 'node:test';
import { INTERNAL_NAMES } from '../../scripts/build/minify.js';
import { ENGINES, read } from '../support/pages.js';

test('no name that the bundles shorten is one that a page can see', () => {
  const messages = ['game', 'card-ladder', 'stack-pops'].map((folder) => read(`src/elements/${folder}/messages.ts`));
  const declared = messages.flatMap((source) =>
    [...source.matchAll(/^export interface[^]*?^}/gm)].join().match(/\w+(?=:)/g),
  );
  const rounds = Object.values(ENGINES).flatMap((engine) => Object.keys(engine.start()));
  const members = JSON.parse(read('custom-elements.json')).modules.flatMap(({ declarations }) =>
    declarations[0].members.map(({ name }) => name),
  );
  const visible = [
    ...declared,
    ...rounds,
    ...members,
    'setting',
    'code',
    'value',
    'params',
    'cause',
    'abandoned',
    'from',
    'to',
  ];
  assert.ok(visible.includes('pushBuries') && visible.includes('middle'));
  assert.deepEqual(
    INTERNAL_NAMES.filter((name) => visible.includes(name)),
    [],
  );
});

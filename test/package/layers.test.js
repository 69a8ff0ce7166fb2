import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/run.js';
import { run, scratchFolder } from '../support/project.js';

/** A folder of `src/`, what a new file in it imports, and the rule that refuses this, if any does. */
const IMPORTS = [
  ['engine', './round.js'],
  ['engine', 'lit', 'no-lit'],
  ['engine', '../storage/store.js', 'layers'],
  ['engine', './ladder/rules.js', 'names-a-game'],
  ['engine', '../games.js', 'names-a-game'],
  ['engine', './missing.js', 'not-found'],
  ['engine/pops', '../round.js'],
  ['engine/pops', '../ladder/rules.js', 'names-a-game'],
  ['engine/pops', '../index.js', 'names-a-game'],
  ['progress', '../engine/types.js'],
  ['progress', '../storage/store.js', 'layers'],
  ['progress', '../engine/pops/index.js', 'names-a-game'],
  ['storage', '../browser/double-tap.js', 'layers'],
  ['storage', '~/progress/days', 'no-alias'],
  ['browser', '../progress/days.js'],
  ['browser', '@lit/context', 'no-lit'],
  ['browser', '../elements/game/element.js', 'layers'],
  ['elements/game', 'lit'],
  ['elements/game', '../../browser/double-tap.js'],
  ['elements/game', '../stack-pops/element.js', 'names-a-game'],
  ['elements/game', '../daily/element.js', 'names-a-wrapper'],
  ['elements/game', '../../locales/es.js', 'layers'],
  ['elements/daily', './element.js'],
  ['elements/daily', '../lesson/element.js', 'names-a-wrapper'],
  ['elements/stack-pops', '../../engine/pops/index.js'],
  ['elements/stack-pops', '../../engine/ladder/index.js', 'names-a-game'],
  ['app', 'topcard'],
  ['app', 'topcard/engine'],
  ['app', '~/browser/double-tap'],
  ['app', 'topcard/shared', 'public-names'],
  ['app/play', '../../storage/store.js', 'public-names'],
];

test('the lint refuses each wrong import and a cycle of types, and allows the right imports', () => {
  const copy = scratchFolder();
  for (const path of ['src', 'package.json', 'tsconfig.json', '.dependency-cruiser.js'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const add = (file, code) => {
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    writeFileSync(join(copy, file), code);
    return file;
  };
  const files = IMPORTS.map(([folder, source], index) => add(`src/${folder}/new-${index}.ts`, `import '${source}';`));
  const cycle = add('src/engine/one.ts', "export type { Two } from './two.js'; export type One = 1;");
  add('src/engine/two.ts', "import type { One } from './one.js'; export type Two = [One];");

  const cruiser = 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs';
  run(process.execPath, ['--import', 'tsx', cruiser, '-T', 'json', '-f', 'report.json', ...files, cycle], copy);
  const { violations } = JSON.parse(readFileSync(join(copy, 'report.json'), 'utf8')).summary;
  const ruleAgainst = (file) => violations.find(({ from }) => from === file)?.rule.name ?? [];
  assert.deepEqual(
    IMPORTS.map(([folder, source], index) => [folder, source].concat(ruleAgainst(files[index]))),
    IMPORTS,
  );
  assert.equal(ruleAgainst(cycle), 'no-cycle');
});

// Proves that a problem on a page fails its test under both runners, by running tests that are meant to fail.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { ROOT } from '../../scripts/run.js';
import { FAULTS } from './support/problems/faults.js';

/** Without the variable that marks it as part of this run, Node's runner reports in text. */
const env = { ...process.env, NODE_TEST_CONTEXT: undefined, NO_COLOR: '1', FORCE_COLOR: undefined };
const run = (...args) => spawnSync(process.execPath, args, { cwd: ROOT, env, encoding: 'utf8' });

function assertEachFaultReported({ status, stdout }) {
  assert.equal(status, 1, stdout);
  for (const name of Object.keys(FAULTS)) assert.match(stdout, new RegExp(`unexpected problems:\\s+.*${name}`));
}

test('a page test fails on each kind of problem, also in a second tab, unless it expects it', () => {
  const result = run('--import=tsx', '--test', '--test-reporter=tap', 'test/package/support/problems/in-pages.js');
  assertEachFaultReported(result);
  const names = Object.keys(FAULTS);
  assert.deepEqual(
    [...result.stdout.matchAll(/^(ok|not ok) \d+ - (.*)/gm)].map(([, verdict, name]) => `${verdict}: ${name}`),
    [...names.flatMap((name) => [`ok: expected ${name}`, `not ok: ${name}`]), 'not ok: second tab', 'ok: quiet'],
  );
});

test('a test in the browser fails on each kind of problem, unless it expects it', () => {
  const result = run('node_modules/@web/test-runner/dist/bin.js', 'test/package/support/problems/in-browser.js');
  assertEachFaultReported(result);
  assert.match(result.stdout, /5 passed, 4 failed/);
});

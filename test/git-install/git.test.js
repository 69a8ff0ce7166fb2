import assert from 'node:assert/strict';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/run.js';
import { FOUND, foundByNode, projectWith, runTool } from '../support/project.js';

test('the last commit installs from a git URL, built and with types', () => {
  const project = projectWith(`git+${pathToFileURL(ROOT)}`);
  cpSync('test/package/support/consumer/imports.ts', join(project, 'imports.ts'));
  runTool('tsc imports.ts --strict --target es2022 --module nodenext', project);
  assert.deepEqual(foundByNode(project, 'imports.js'), FOUND);
  assert.ok(existsSync(join(project, 'node_modules/topcard/dist/topcard.js')));
});

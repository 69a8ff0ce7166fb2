import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';

/** Runs a command and gives its output. A failure's message has the output too. */
export function run(command, cwd) {
  try {
    return execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${command}\n${error.stdout}${error.stderr}`, { cause: error });
  }
}

/** A folder outside the checkout that lasts until the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'topcard-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A new project with Topcard installed from a tarball or a git URL. */
export function projectWith(source) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(`npm install --prefer-offline --no-audit --no-fund "${source}"`, folder);
  return folder;
}

/** What a compiled `imports.ts` finds when Node runs it in a project. */
export const foundByNode = (project, file) =>
  JSON.parse(run(`node -e "import('./${file}').then(({ found }) => console.log(JSON.stringify(found)))"`, project));

/** What the consumer's `imports.ts` finds when every import works. */
export const FOUND = ['won', 3, true, 'function,function,function', 'إعادة,Neustart,Reiniciar,やり直す'];

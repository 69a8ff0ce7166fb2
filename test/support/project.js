import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { commandFor, ROOT } from '../../scripts/run.js';

/** Runs a program and gives its output. No shell splits the arguments. A failure's message has the output too. */
export function run(program, args, cwd) {
  try {
    return execFileSync(...commandFor(program, args), { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${program} ${args.join(' ')}\n${error.stdout}${error.stderr}`, { cause: error });
  }
}

/** Runs a command line whose first word is a program in the checkout's packages, with any paths after it. */
export const runTool = (line, cwd, ...paths) =>
  run('npm', ['exec', '--no', '--prefix', ROOT, '--', ...line.split(' '), ...paths], cwd);

/** A folder outside the checkout that lasts until the test file ends. Its name has a space, as a user's may. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'topcard test-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A new project with Topcard installed from a tarball or a git URL. */
export function projectWith(source) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source], folder);
  return folder;
}

/** What a compiled `imports.ts` finds when Node runs it in a project. */
export const foundByNode = (project, file) =>
  JSON.parse(
    run(
      process.execPath,
      ['-e', `import('./${file}').then(({ found }) => console.log(JSON.stringify(found)))`],
      project,
    ),
  );

/** What the consumer's `imports.ts` finds when every import works. */
export const FOUND = ['won', 3, true, 'function,function,function', 'إعادة,Neustart,Reiniciar,やり直す'];

// @ts-check
import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * The program and arguments that start a command with no shell, which would split a path at its spaces. On Windows
 * npm is a batch file that only a shell can start, so Node runs npm's own script.
 * @type {(program: string, args: string[]) => [string, string[]]}
 */
export function commandFor(program, args) {
  if (process.platform !== 'win32' || !/^np[mx]$/.test(program)) return [program, args];
  const npm = process.env.npm_execpath ?? join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js');
  return [process.execPath, [join(dirname(npm), `${program}-cli.js`), ...args]];
}

/**
 * Runs a program with its output shown, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
export function succeeds(program, args, options = {}) {
  return spawnSync(...commandFor(program, args), { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/** @type {(message: string) => never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

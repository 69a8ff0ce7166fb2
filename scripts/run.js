import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program with its output shown, and says whether it succeeded. */
export function succeeds(program, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && /^np[mx]$/.test(program);
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', shell, ...options }).status === 0;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

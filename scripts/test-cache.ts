// Lets the test command skip a build or a check whose files are just as they were when it last succeeded.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

export const CACHE = join(ROOT, '.cache');

/** Any step may depend on these: the scripts, the installed packages, and the files at the root, hidden ones too. */
const COMMON = [
  'scripts',
  'node_modules/.package-lock.json',
  ...readdirSync(ROOT, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? entry.name : [])),
];

/** A line with the size and time of each file at a path. */
function stateOf(path: string): string[] {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (stats?.isDirectory()) return readdirSync(join(ROOT, path)).flatMap((name) => stateOf(join(path, name)));
  return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
}

/** Runs a step unless what it `reads` and `writes` is unchanged since it last succeeded. Says whether it succeeded. */
export function unlessUnchanged(name: string, reads: string[], writes: string[], run: () => boolean): boolean {
  const file = join(CACHE, `${name}.txt`);
  // What is read is noted first, so that an edit made while the step runs makes it run again.
  const before = [...COMMON, ...reads].flatMap(stateOf);
  const state = () => [process.env.SITE_URL, ...before, ...writes.flatMap(stateOf)].join('\n');
  if (existsSync(file) && readFileSync(file, 'utf8') === state()) return true;
  rmSync(file, { force: true });
  if (!run()) return false;
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(file, state());
  return true;
}

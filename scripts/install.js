// Installs a folder's packages unless they already match its lockfile. Needs nothing but Node.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, succeeds } from './run.js';

const folder = join(ROOT, process.argv[2] ?? '.');
const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
const installed = packagesIn(join(folder, 'node_modules/.package-lock.json'));
const isMissing = ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version;

if (Object.entries(packagesIn(join(folder, 'package-lock.json'))).some(isMissing)) {
  console.log('Installing packages…');
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!succeeds('npm', ['ci', ...flags], { cwd: folder })) fail('"npm ci" failed; its own message is above.');
}

// Runs the checks in order and stops at the first that fails. With names, runs only those: `npm test -- engine elements`.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findChrome } from './programs.js';
import { fail, ROOT, succeeds } from './run.js';

const node = (...args) => succeeds(process.execPath, args);
const tool = (args, env) => succeeds('npx', ['--no', '--', ...args], { env: { ...process.env, ...env } });
const testsIn = (...folders) =>
  node(
    ...['--import', 'tsx', '--test', '--test-reporter=spec', '--test-concurrency=2'],
    ...folders.flatMap((folder) =>
      readdirSync(join(ROOT, 'test', folder), { recursive: true })
        .filter((file) => file.endsWith('.test.js'))
        .map((file) => join('test', folder, file)),
    ),
  );

const USUAL = {
  lint: () => tool(['eslint', '--max-warnings=0', '.']) && tool(['prettier', '--check', '--log-level=warn', '.']),
  types: () => tool(['tsc']),
  engine: () => testsIn('engine', 'locales'),
  elements: () => tool(['wtr']),
  pages: () => testsIn('pages'),
  app: () => tool(['vite', 'build', '--logLevel=warn']) && testsIn('app'),
  package: () => testsIn('package'),
  stories: () => testsIn('stories'),
};
/** These need a desktop stack or a long install, so they run only when asked for. */
const EXTRA = {
  browsers: () => tool(['wtr'], { BROWSERS: 'firefox,webkit' }),
  'screen-reader': () => testsIn('screen-reader'),
  'git-install': () => testsIn('git-install'),
};

const checks = { ...USUAL, ...EXTRA };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
for (const name of names)
  if (!checks[name]) fail(`There is no check "${name}". Choose from: ${Object.keys(checks).join(', ')}.`);

process.env.CHROME_PATH = findChrome();
if (!node('scripts/build/index.js')) fail('The build failed.');
for (const name of names) {
  console.log(`\n== ${name}`);
  if (!checks[name]()) fail(`\nFailed: ${name}.`);
}
console.log(`\nPassed: ${names.join(', ')}.`);

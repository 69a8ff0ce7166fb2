// Runs the checks in order and stops at the first that fails. With names, runs only those: `npm test -- engine elements`.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, succeeds } from './run.js';

/** Does a piece of set-up, the first time that it is needed. */
function once(prepare: () => unknown): () => Promise<unknown> {
  let done: Promise<unknown> | undefined;
  return () => (done ??= Promise.resolve(prepare()));
}

const node = (...args: string[]) => succeeds(process.execPath, ['--import', 'tsx', ...args]);
const tool = (args: string[], env = {}) =>
  succeeds('npx', ['--no', '--', ...args], { env: { ...process.env, ...env } });
const testsIn = (folders: string[], atOnce = 2) =>
  node(
    ...['--test', '--test-reporter=spec', `--test-concurrency=${atOnce}`],
    ...folders.flatMap((folder) =>
      readdirSync(join(ROOT, 'test', folder), { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.test.js'))
        .map((file) => join('test', folder, file)),
    ),
  );

const chrome = once(async () => (process.env.CHROME_PATH = (await import('./programs.ts')).findChrome()));
const dist = once(() => node('scripts/build/index.ts') || fail('The build failed.'));
const site = once(() => tool(['vite', 'build', '--logLevel=warn']) || fail('The app did not build.'));

interface Check {
  readonly needs?: readonly (() => Promise<unknown>)[];
  run(): boolean;
}

const USUAL: Record<string, Check> = {
  lint: {
    run: () => tool(['eslint', '--max-warnings=0', '.']) && tool(['prettier', '--check', '--log-level=warn', '.']),
  },
  types: { run: () => tool(['tsc']) && tool(['tsc', '-p', 'tsconfig.tools.json']) },
  engine: { run: () => testsIn(['engine', 'storage', 'locales']) },
  elements: { needs: [chrome, dist], run: () => tool(['wtr']) },
  pages: { needs: [chrome, dist], run: () => testsIn(['pages']) },
  app: { needs: [chrome, dist, site], run: () => testsIn(['app']) },
  package: { needs: [chrome, dist], run: () => testsIn(['package']) },
  stories: { needs: [chrome, dist], run: () => testsIn(['stories']) },
};
/** These need a desktop stack or a long install, so they run only when asked for. */
const EXTRA: Record<string, Check> = {
  browsers: { needs: [dist, site], run: () => tool(['wtr'], { BROWSERS: 'firefox,webkit' }) && testsIn(['webkit']) },
  // Orca will not start beside another Orca.
  'screen-reader': { needs: [chrome, dist], run: () => testsIn(['screen-reader'], 1) },
  'git-install': { run: () => testsIn(['git-install']) },
};

const checks = new Map(Object.entries({ ...USUAL, ...EXTRA }));
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
const chosen = names.map((name) => ({
  name,
  ...(checks.get(name) ?? fail(`There is no check "${name}". Choose from: ${[...checks.keys()].join(', ')}.`)),
}));

for (const { name, needs = [], run } of chosen) {
  console.log(`\n== ${name}`);
  for (const prepare of needs) await prepare();
  if (!run()) fail(`\nFailed: ${name}.`);
}
console.log(`\nPassed: ${names.join(', ')}.`);

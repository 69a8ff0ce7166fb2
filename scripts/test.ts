// Runs the stages in order and stops at the first that fails. With names, runs only those: `npm test -- logic elements`.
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

interface Stage {
  readonly needs?: readonly (() => Promise<unknown>)[];
  run(): boolean;
}

/** What `npm test` runs. */
const USUAL: Record<string, Stage> = {
  lint: {
    run: () =>
      tool(['eslint', '--max-warnings=0', '.']) &&
      // Its rules read the list of games, which is TypeScript.
      node('node_modules/dependency-cruiser/bin/dependency-cruise.mjs', '--output-type=err-long', 'src') &&
      tool(['prettier', '--check', '--log-level=warn', '.']),
  },
  types: {
    run: () => ['.', 'src/app/offline', 'tsconfig.tools.json'].every((project) => tool(['tsc', '-p', project])),
  },
  logic: { run: () => testsIn(['engine', 'progress', 'storage', 'locales', 'site']) },
  elements: { needs: [chrome, dist], run: () => tool(['wtr']) },
  pages: { needs: [chrome, dist], run: () => testsIn(['pages']) },
};
/** What `npm run test:all` adds to those. */
const SLOW: Record<string, Stage> = {
  app: { needs: [chrome, dist, site], run: () => testsIn(['app']) },
  package: { needs: [chrome, dist], run: () => testsIn(['package']) },
  stories: { needs: [chrome, dist], run: () => testsIn(['stories']) },
};
/** These need a desktop, a database or a long install, so they run only when asked for by name. */
const EXTRA: Record<string, Stage> = {
  browsers: { needs: [dist, site], run: () => tool(['wtr'], { BROWSERS: 'firefox,webkit' }) && testsIn(['webkit']) },
  // Orca will not start beside another Orca.
  'screen-reader': { needs: [chrome, dist], run: () => testsIn(['screen-reader'], 1) },
  wordpress: { needs: [chrome, dist, site], run: () => testsIn(['wordpress'], 1) },
  'git-install': { run: () => testsIn(['git-install']) },
};

const stages = new Map(Object.entries({ ...USUAL, ...SLOW, ...EXTRA }));
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
const chosen = asked
  .flatMap((name) => (name === 'all' ? Object.keys({ ...USUAL, ...SLOW }) : name))
  .map((name) => ({
    name,
    ...(stages.get(name) ?? fail(`There is no stage "${name}". Choose from: all, ${[...stages.keys()].join(', ')}.`)),
  }));

const secondsSince = (start: number): string => `${Math.round((performance.now() - start) / 1000)} s`;
const times: string[] = [];
for (const { name, needs = [], run } of chosen) {
  console.log(`\n== ${name}`);
  const start = performance.now();
  for (const prepare of needs) await prepare();
  if (!run()) fail(`\nFailed: ${name}, after ${secondsSince(start)}.`);
  times.push(`${name} ${secondsSince(start)}`);
  console.log(`== ${times.at(-1)}`);
}
console.log(`\nPassed in ${secondsSince(0)}: ${times.join(', ')}.`);

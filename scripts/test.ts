// Runs the stages in order and stops at the first that fails. It can be given stages, folders and files to run instead:
// `npm test -- lint test/engine test/app/play/days.page.test.js`.
import { readdirSync, statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { fail, ROOT, succeeds } from './run.js';
import { CACHE, unlessUnchanged } from './test-cache.ts';

/** Does a piece of set-up, the first time that it is needed. */
function once(prepare: () => unknown): () => Promise<unknown> {
  let done: Promise<unknown> | undefined;
  return () => (done ??= Promise.resolve(prepare()));
}

const node = (...args: string[]) => succeeds(process.execPath, ['--import', 'tsx', ...args]);
const tool = (args: string[], env = {}) =>
  succeeds('npx', ['--no', '--', ...args], { env: { ...process.env, ...env } });
const cacheOf = (name: string) => ['--cache', `--cache-location=${join(CACHE, name)}`];
const inNode = (files: string[], atOnce = 2) =>
  node('--test', '--test-reporter=spec', `--test-concurrency=${atOnce}`, ...files);
const inBrowser = (files: string[], env = {}) => tool(['wtr', ...files], env);

const chrome = once(async () => (await import('./programs.ts')).findChrome());
const dist = once(
  () => unlessUnchanged('dist', ['src'], ['dist'], () => node('scripts/build/index.ts')) || fail('The build failed.'),
);
const site = once(
  () =>
    unlessUnchanged('site', ['src', 'docs', 'wordpress'], ['site'], () => tool(['vite', 'build', '--logLevel=warn'])) ||
    fail('The app did not build.'),
);

interface Stage {
  readonly needs?: readonly (() => Promise<unknown>)[];
  /** Matches the paths of the stage's test files. */
  readonly files?: RegExp;
  run(files: string[]): boolean;
}

/** What `npm test` runs. */
const USUAL: Record<string, Stage> = {
  lint: {
    run: () =>
      // ESLint's own cache goes file by file, which will not do for `src`, whose rules read the types of other files.
      unlessUnchanged(
        'lint',
        ['src'],
        [],
        () =>
          tool(['eslint', '--max-warnings=0', 'src']) &&
          // Its rules read the list of games, which is TypeScript.
          node('node_modules/dependency-cruiser/bin/dependency-cruise.mjs', '--output-type=err-long', 'src'),
      ) &&
      tool(['eslint', '--max-warnings=0', '--ignore-pattern=src/', ...cacheOf('eslint'), '.']) &&
      tool(['prettier', '--check', '--log-level=warn', ...cacheOf('prettier'), '.']),
  },
  types: {
    run: () =>
      ['.', 'src/app/offline', 'tsconfig.tools.json'].every((project, index) =>
        tool(['tsc', '-p', project, '--incremental', '--tsBuildInfoFile', join(CACHE, `tsc-${index}.json`)]),
      ),
  },
  logic: { files: /^test\/(?!package|stories|wordpress|git-install)[^.]+\.test\.js$/, run: inNode },
  elements: { files: /\.browser\.test\.js$/, needs: [chrome, dist], run: inBrowser },
  pages: { files: /^test\/(?!app\/).+\.page\.test\.js$/, needs: [chrome, dist], run: inNode },
};
/** What `npm run test:all` adds to those. */
const SLOW: Record<string, Stage> = {
  app: { files: /^test\/app\/.+\.page\.test\.js$/, needs: [chrome, dist, site], run: inNode },
  package: { files: /^test\/package\/[^.]+\.test\.js$/, needs: [chrome, dist], run: inNode },
  stories: { files: /^test\/stories\/[^.]+\.test\.js$/, needs: [chrome, dist], run: inNode },
};
/** These need a desktop, a database or a long install, so they run only when asked for by name. */
const EXTRA: Record<string, Stage> = {
  browsers: {
    files: /\.webkit\.test\.js$/,
    needs: [dist, site],
    run: (files) => (!asked.includes('browsers') || inBrowser([], { BROWSERS: 'firefox,webkit' })) && inNode(files),
  },
  // Orca will not start beside another Orca.
  'screen-reader': { files: /\.orca\.test\.js$/, needs: [chrome, dist], run: (files) => inNode(files, 1) },
  wordpress: {
    files: /^test\/wordpress\/[^.]+\.test\.js$/,
    needs: [chrome, dist, site],
    run: (files) => inNode(files, 1),
  },
  'git-install': { files: /^test\/git-install\/[^.]+\.test\.js$/, run: inNode },
};
const STAGES = { ...USUAL, ...SLOW, ...EXTRA };

const fromRoot = (path: string): string => relative(ROOT, path).replaceAll(sep, '/');

/** Every file under `test/` is a test, unless it is hidden or lies in a folder named `support` or `fixtures`. */
const TESTS = readdirSync(join(ROOT, 'test'), { recursive: true, encoding: 'utf8' })
  .map((file) => fromRoot(join(ROOT, 'test', file)))
  .filter((file) => statSync(join(ROOT, file)).isFile() && !file.includes('/.'))
  .filter((file) => file.endsWith('.test.js') || !/\/(support|fixtures)\//.test(file))
  .sort();
const strays = TESTS.filter((file) => !Object.values(STAGES).some(({ files }) => files?.test(file)));
if (strays.length)
  fail(`No runner takes these files. CONTRIBUTING.md says how tests are named.\n  ${strays.join('\n  ')}`);

const asked = (process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL)).flatMap((name) =>
  name === 'all' ? Object.keys({ ...USUAL, ...SLOW }) : name,
);

/** The tests at a path as it was typed. A folder gives none of those that run only when asked for by name. */
function testsAt(typed: string): string[] {
  const path = fromRoot(resolve(process.env.INIT_CWD ?? '', typed));
  const isExtra = (file: string) => Object.values(EXTRA).some(({ files }) => files?.test(file));
  const found = TESTS.filter((file) => file === path || (file.startsWith(`${path}/`) && !isExtra(file)));
  if (found.length) return found;
  return fail(`"${typed}" names no test and no stage. The stages are: all, ${Object.keys(STAGES).join(', ')}.`);
}

const askedFiles = asked.filter((name) => !Object.hasOwn(STAGES, name)).flatMap(testsAt);
const chosen = Object.entries(STAGES).flatMap(([name, stage]) => {
  const files = TESTS.filter((file) => stage.files?.test(file) && (asked.includes(name) || askedFiles.includes(file)));
  return asked.includes(name) || files.length ? { ...stage, name, files } : [];
});

const secondsSince = (start: number): string => `${Math.round((performance.now() - start) / 1000)} s`;
const times: string[] = [];
for (const { name, needs = [], files, run } of chosen) {
  console.log(`\n== ${name}`);
  const start = performance.now();
  for (const prepare of needs) await prepare();
  if (!run(files)) fail(`\nFailed: ${name}, after ${secondsSince(start)}.`);
  times.push(`${name} ${secondsSince(start)}`);
  console.log(`== ${times.at(-1)}`);
}
console.log(`\nPassed in ${secondsSince(0)}: ${times.join(', ')}.`);

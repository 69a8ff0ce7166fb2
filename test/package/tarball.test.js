import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { LANGUAGES } from '../../scripts/build/bundles.ts';
import { ROOT } from '../../scripts/run.js';
import { TAGS, WRAPPERS } from '../../src/games.ts';
import { ENGINES, exampleIn, openBrowser, plainPage, playByKeys, read, roundOf, serve } from '../support/pages.js';
import { FOUND, foundByNode, projectWith, run, runTool, scratchFolder } from '../support/project.js';
import { FELT } from './support/felt.js';

// Packing runs `prepare`, which would empty `dist` under the other tests, so it packs a copy that has no scripts.
const packed = scratchFolder();
const manifest = JSON.parse(read('package.json'));
for (const path of ['dist', 'docs', 'custom-elements.json', 'README.md', 'CHANGELOG.md', 'LICENSE'])
  cpSync(path, join(packed, path), { recursive: true });
writeFileSync(join(packed, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
const tarball = join(packed, run('npm', ['pack', '--silent'], packed).trim());
const project = projectWith(tarball);
const tool = (line, ...paths) => runTool(line, project, ...paths);
const open = await openBrowser();

/** Gives the project some of the checkout's packages, as if it had installed them. */
function lend(...names) {
  for (const name of names) {
    mkdirSync(dirname(join(project, 'node_modules', name)), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), join(project, 'node_modules', name), 'junction');
  }
}

test('publint and Are the Types Wrong find nothing', () => {
  assert.match(tool('publint run --strict', tarball), /All good/);
  // It cannot list the entries that a pattern in `exports` stands for.
  const entries = ['engine', ...TAGS, ...WRAPPERS, ...LANGUAGES.map((tag) => `locales/${tag}`)];
  tool('attw --profile esm-only', tarball, '--entrypoints', '.', ...entries.flatMap((name) => [name, `${name}.js`]));
});

test('only Lit comes with the package, and every import works in Node, with types that check on their own', () => {
  assert.deepEqual(
    readdirSync(join(project, 'node_modules')).filter((name) => !/^(\.|@?lit|@types)/.test(name)),
    ['topcard'],
  );
  cpSync('test/package/support/consumer/imports.ts', join(project, 'imports.ts'));
  for (const resolution of ['--module nodenext', '--module esnext --moduleResolution bundler']) {
    tool(`tsc imports.ts --strict --target es2022 ${resolution} --outDir plain`);
  }
  assert.deepEqual(foundByNode(project, 'plain/imports.js'), FOUND);
});

test('the package asks for no version of Node, and has each file that package.json and the docs name', () => {
  assert.equal(manifest.engines, undefined);
  const named = ['customElements', 'web-types', 'unpkg', 'jsdelivr'].map((field) => manifest[field]);
  const forVsCode = Object.values(JSON.parse(exampleIn('docs/frameworks.md', 'Types and editors', 'json'))).flat();
  for (const path of [...[...named, 'CHANGELOG.md'].map((file) => `node_modules/topcard/${file}`), ...forVsCode])
    assert.ok(existsSync(join(project, path)), path);
});

test('a bundler can import the themes, and their classes then work', async (t) => {
  const folder = join(project, 'themed');
  mkdirSync(folder);
  const script = `<script type="module">import 'topcard'; import 'topcard/themes.css';</script>`;
  writeFileSync(join(folder, 'index.html'), plainPage('<card-ladder class="theme-felt"></card-ladder>', script));
  tool('vite build', folder);
  const page = await open(t, (await serve(join(folder, 'dist'))).url);
  const board = page.locator('[part~=board]');
  assert.equal(await board.evaluate((board) => getComputedStyle(board).getPropertyValue('--topcard-board')), FELT);
});

test('under Vitest with jsdom, a game, a daily and a lesson mount and play with no stub', () => {
  const folder = join(project, 'tested');
  cpSync('test/package/support/consumer/jsdom.spec.js', join(folder, 'jsdom.spec.js'));
  lend('vitest', 'jsdom');
  const report = JSON.parse(tool('vitest run --environment jsdom --testTimeout 60000 --reporter json --root', folder));
  assert.deepEqual([report.success, report.numPassedTests], [true, 5]);
});

test('React, Vue and Svelte', async (t) => {
  cpSync('test/package/support/consumer', project, { recursive: true });
  lend('react', 'react-dom', '@types/react', 'vue', 'svelte', 'vite', 'typescript');
  lend('@vitejs/plugin-vue', '@sveltejs/vite-plugin-svelte');

  await t.test('an editor offers the values of a setting, and any other string compiles', () => {
    const file = join(project, 'choices.tsx');
    const { options } = ts.convertCompilerOptionsFromJson(
      JSON.parse(read('test/package/support/consumer/tsconfig.json')).compilerOptions,
      project,
    );
    const editor = ts.createLanguageService({
      ...ts.sys,
      useCaseSensitiveFileNames: () => true,
      getCompilationSettings: () => options,
      getDefaultLibFileName: ts.getDefaultLibFilePath,
      getScriptFileNames: () => [file],
      getScriptVersion: () => '1',
      getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(ts.sys.readFile(name)),
    });
    const cases = [...ts.sys.readFile(file).matchAll(/(''|"")[^\n]* \/\/ Offers (.*)/g)];
    assert.ok(cases.length > 5);
    for (const { index, 0: line, 2: expected } of cases) {
      const offered = editor.getCompletionsAtPosition(file, index + 1, {})?.entries.map(({ name }) => name);
      assert.deepEqual(offered?.sort(), expected.split(', ').sort(), line);
    }
    assert.deepEqual(editor.getSemanticDiagnostics(file), []);
  });

  await t.test('check their templates against the types', () => {
    tool('vue-tsc');
    assert.match(tool('svelte-check --output human --fail-on-warnings'), /0 errors and 0 warnings/);
  });

  // Development builds, because only they warn.
  process.env.NODE_ENV = 'development';
  tool('vite build --mode development --outDir public-site');
  tool('vite build --mode development --ssr server.js --outDir server');
  const { found, markup } = JSON.parse(run(process.execPath, ['server/server.js'], project));
  assert.deepEqual(found, FOUND);
  const server = await serve(join(project, 'public-site'));

  for (const name of Object.keys(markup).flatMap((framework) => [framework, `${framework} hydrated`])) {
    await t.test(`${name}: settings, messages and events work, with no warning`, async (t) => {
      const html = name.endsWith('hydrated') ? markup[name.split(' ')[0]] : '';
      const page = await open(
        t,
        `${server.add(plainPage(html, '<script type="module" src="/client.js"></script>'))}#${name}`,
      );
      const game = page.locator('stack-pops');
      await game.getByRole('button', { name: 'Again' }).waitFor();
      assert.equal((await roundOf(game)).deal, ENGINES['stack-pops'].start({ seed: 42, cards: 9 }).deal);
      await page.getByRole('checkbox').check();
      assert.equal((await roundOf(game)).deal, '7 1 3 2 4 6 5');
      await playByKeys(game);
      await page.locator('output', { hasText: 'won' }).waitFor();
      assert.deepEqual(await page.evaluate(() => window.found), FOUND);
    });
  }
});

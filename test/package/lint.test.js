import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { BROWSERS } from '../../scripts/browsers.ts';
import { read } from '../support/pages.js';

const typed = new ESLint();
/** Types need a file that exists, and the rules about imports need none. */
const untyped = new ESLint({
  overrideConfig: [typescript.configs.disableTypeChecked, { rules: { 'topcard/compat': 'off' } }],
});

async function findings(eslint, rule, filePath, code) {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(code, { filePath });
  assert.equal(fatalErrorCount, 0, messages[0]?.message);
  return messages.filter(({ ruleId }) => ruleId === rule);
}

const mayImport = async (file, source) =>
  !(await findings(untyped, 'no-restricted-imports', `src/${file}.ts`, `import '${source}';`)).length;

test('imports run app → elements → storage → progress → engine, and only a game knows itself', async () => {
  for (const [file, allowed, refused] of [
    ['engine/new', ['./round.js'], ['lit', '../storage/store.js', './ladder/rules.js', '../games.js']],
    ['engine/pops/new', ['../round.js'], ['../ladder/rules.js', '../index.js', '../../elements/game/element.js']],
    ['progress/new', ['../engine/types.js'], ['lit', '../storage/store.js', '../engine/pops/index.js']],
    [
      'storage/new',
      ['../engine/types.js'],
      ['lit', '../elements/game/element.js', '../engine/pops/index.js', '~/games'],
    ],
    ['elements/game/text/new', ['lit', '../../../storage/store.js'], ['../../stack-pops/element.js', 'topcard']],
    [
      'elements/wrapper/new',
      ['../game/element.js'],
      ['../../engine/index.js', '../card-ladder/view.js', '../../app/page.js'],
    ],
    ['elements/stack-pops/new', ['../../engine/pops/index.js'], ['../../engine/ladder/index.js', '../../games.js']],
    [
      'app/new',
      ['topcard', 'topcard/engine', '~/games', '~/storage/store.js'],
      ['../storage/store.js', 'topcard/shared'],
    ],
    ['app/play/new', ['../storage/notice.js', '../games.js'], ['../../engine/index.js', '../../entries/topcard.js']],
  ]) {
    for (const source of allowed) assert.equal(await mayImport(file, source), true, `${file} imports ${source}`);
    for (const source of refused) assert.equal(await mayImport(file, source), false, `${file} imports ${source}`);
  }
});

test('the source may use only what every claimed browser has', async () => {
  const tooNew = [
    "URL.canParse('a');",
    "if (URL.canParse('a')) close();",
    "URL.parse('a');",
    'Object.groupBy([], String);',
    'Promise.withResolvers();',
    'new Set().union(new Set());',
    '[1].values().toArray();',
    "'a'.isWellFormed();",
    'new Intl.Segmenter();',
    'document.body.checkVisibility();',
    "document.querySelector('p')!.ariaLive = 'polite';",
    "Object.assign(document.body, { ariaLive: 'polite' });",
    'const { ariaLabel } = document.body;',
    'class Tag extends HTMLElement { open() { this.showPopover(); } }',
    'requestIdleCallback(() => {});',
    'new CloseWatcher();',
  ];
  const fine = [
    "new URL('a').searchParams.get('b');",
    'structuredClone([1].toSorted().at(-1));',
    'document.body.checkVisibility?.();',
    'if (navigator.onLine && navigator.share) void navigator.share({});',
    '({ ariaLive: 1 }).ariaLive;',
    'let transition: ViewTransition;',
  ];
  const lines = [...tooNew, ...fine];
  const found = await findings(typed, 'topcard/compat', 'src/games.ts', [...lines, 'export {};'].join('\n'));
  assert.deepEqual(
    found.map(({ line }) => lines[line - 1]),
    tooNew,
  );
  assert.equal(found[0].message, '`canParse` is missing from Chrome 111, Edge 111, Safari 16.4, iOS 16.4.');
});

test('the docs claim just the browsers that the build and the lint hold', () => {
  const section = read('docs/embedding.md').split('## Browsers\n')[1].trim().split('\n\n')[0];
  assert.deepEqual(
    section.replace(/\s+/g, ' ').match(/[A-Za-z]+ \d+(\.\d+)?/g),
    BROWSERS.map(({ name, version }) => `${name} ${version}`),
  );
});

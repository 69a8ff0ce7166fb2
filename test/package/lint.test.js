import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { BROWSERS } from '../../scripts/browsers.ts';
import { read } from '../support/pages.js';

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
  const [{ messages }] = await new ESLint().lintText([...lines, 'export {};'].join('\n'), { filePath: 'src/games.ts' });
  const found = messages.filter(({ ruleId }) => ruleId === 'topcard/compat');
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

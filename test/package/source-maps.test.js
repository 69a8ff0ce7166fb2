import assert from 'node:assert/strict';
import { SourceMap } from 'node:module';
import { posix } from 'node:path';
import { test } from 'node:test';
import { SCRIPTS } from '../../scripts/build/bundles.ts';
import { read } from '../support/pages.js';

/** The line of source that a built file's map gives for the last place where a text appears. */
function sourceOf(file, text) {
  const code = read(file);
  const [, name] = /^\/\/# sourceMappingURL=(.*)$/m.exec(code);
  const map = JSON.parse(read(posix.join(posix.dirname(file), name)));
  const lines = code.slice(0, code.lastIndexOf(text)).split('\n');
  const { originalSource, originalLine } = new SourceMap(map).findEntry(lines.length - 1, lines.at(-1).length);
  return map.sourcesContent[map.sources.indexOf(originalSource)].split('\n')[originalLine];
}

test('the map of each script, and of a module, leads back to the right line of TypeScript', () => {
  const scripts = [...SCRIPTS.keys()].filter((file) => !file.startsWith('locales/'));
  for (const [file, text] of [
    ...scripts.flatMap((file) => [
      [file, 'customElements.define'],
      [file, 'fullRules()'],
    ]),
    ['locales/de.js', 'Neustart'],
    ['lib/elements/game/view/help.js', 'fullRules()'],
  ])
    assert.ok(sourceOf(`dist/${file}`, text).includes(text), `${text} in ${file}`);
});

test('each script that defines tags starts with the hint that V8 reads only there', () => {
  for (const file of SCRIPTS.keys())
    assert.equal(read(`dist/${file}`).startsWith('//# allFunctionsCalledOnLoad\n'), !file.startsWith('locales/'), file);
});

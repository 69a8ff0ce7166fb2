import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { english as ladder } from '../../src/elements/card-ladder/messages.ts';
import { english as daily } from '../../src/elements/daily/messages.ts';
import { common } from '../../src/elements/game/text/messages.ts';
import { english as lesson } from '../../src/elements/lesson/messages.ts';
import { english as pops } from '../../src/elements/stack-pops/messages.ts';
import { english as wrapper } from '../../src/elements/wrapper/messages.ts';
import { exampleIn, read } from '../support/pages.js';

test('the examples in the docs are the ones that the stories and tests run', () => {
  assert.equal(exampleIn('docs/embedding.md', "A newspaper's set-up", 'html'), read('stories/newspaper.html'));
  assert.equal(
    exampleIn('docs/embedding.md', 'Saving rounds yourself', 'html'),
    read('test/pages/fixtures/scripted-newspaper.html'),
  );
  assert.equal(exampleIn('docs/theming.md', 'Four themes', 'css'), read('src/themes.css'));
  assert.ok(read('test/package/consumer/react.tsx').includes(exampleIn('docs/frameworks.md', 'React 19', 'tsx')));
});

test('the docs table every message and every error code', () => {
  const tabled = [...read('docs/messages.md').matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name);
  assert.deepEqual(tabled, [common, ladder, pops, wrapper, daily, lesson].flatMap(Object.keys));
  for (const [, code] of read('src/engine/errors.ts').matchAll(/\| '([\w-]+)'/g))
    assert.ok(read('docs/settings.md').includes(`\`${code}\``), code);
});

test('every link in the docs leads to a file and a heading', () => {
  const anchorsOf = (file) =>
    read(file)
      .match(/(?<=^#+ ).*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  for (const doc of [
    'README.md',
    ...readdirSync('docs')
      .filter((file) => file.endsWith('.md'))
      .map((file) => `docs/${file}`),
  ]) {
    for (const [link, path, anchor] of read(doc).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)) {
      const file = path ? join(dirname(doc), path) : doc;
      assert.ok(existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)), `${doc}: ${link}`);
    }
  }
});

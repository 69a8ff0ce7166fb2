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
import { fileOf, PAGE_NAMES } from '../../scripts/manual/contents.ts';
import { slugOf } from '../../scripts/manual/markdown.ts';
import { withReference } from '../../scripts/manual/reference.ts';
import { TAGS, WRAPPERS } from '../../src/games.ts';
import { exampleIn, read } from '../support/pages.js';

test('the examples in the docs are the ones that the stories and tests run', () => {
  assert.equal(exampleIn('docs/embedding.md', "A newspaper's set-up", 'html'), read('stories/newspaper.html'));
  assert.equal(
    exampleIn('docs/settings.md', 'Save and resume a round', 'html'),
    read('test/elements/daily/fixtures/scripted-newspaper.html'),
  );
  for (const [name] of read('src/themes.css').matchAll(/theme-\w+/g))
    assert.ok(read('docs/theming.md').includes(`\`${name}\``), name);
  assert.ok(
    read('test/package/support/consumer/react.tsx').includes(exampleIn('docs/frameworks.md', 'React 19', 'tsx')),
  );
});

test('each tag has reference tables, and they are up to date', () => {
  const manifest = read('custom-elements.json');
  const pages = PAGE_NAMES.map((name) => read(fileOf(name)));
  const stale = PAGE_NAMES.filter((_, index) => withReference(pages[index], manifest) !== pages[index]);
  assert.deepEqual(stale, [], 'Run "npm run manifest".');
  for (const { tagName, description } of JSON.parse(manifest).modules.flatMap(({ declarations }) => declarations[0]))
    assert.ok(description && pages.some((page) => new RegExp(`<!-- reference: ${tagName}[. ]`).test(page)), tagName);
  assert.notEqual(withReference(read('docs/daily.md'), manifest.replaceAll('shownDay', 'day')), read('docs/daily.md'));
});

test('the first snippet is a bare game with a seed, a size, a budget and a colour, and the daily comes second', () => {
  for (const doc of ['README.md', 'docs/index.md']) {
    const [first, second] = read(doc).match(/(?<=```html\n)[^`]*/g);
    assert.match(first, /<card-ladder seed=".+" cards=".+" budget=".+" style="--topcard-board: /, doc);
    assert.deepEqual([first.includes('<topcard-daily'), second.includes('<topcard-daily')], [false, true], doc);
  }
});

for (const tag of TAGS) {
  test(`the page of ${tag} starts with the rules, and then an example each of seed, cards and budget`, () => {
    const [, rules, ...sections] = read(`docs/${tag}.md`).split('\n## ');
    assert.match(rules, /^The rules\n/);
    for (const [index, name] of ['seed', 'cards', 'budget'].entries())
      assert.ok(sections[index].includes(`\`\`\`html\n<${tag} ${name}="`), name);
  });
}

test('the reference lists apart the parts that only a daily or a lesson gives a game', () => {
  const partsUnder = (heading) =>
    read('docs/card-ladder.md')
      .split(`### ${heading}\n`)[1]
      .split('\n#')[0]
      .match(/(?<=^\| `)[\w-]+/gm);
  const [own, wrapped] = ['Parts', 'Parts inside a daily or a lesson'].map(partsUnder);
  const some = ['board', 'column', 'undo', 'give-up', 'calendar', 'summary'];
  assert.deepEqual(
    [own, wrapped].map((parts) => some.filter((name) => parts.includes(name))),
    [some.slice(0, 3), some.slice(3)],
  );
});

test('the count of files for a third game is that of Card Ladder', () => {
  const section = read('docs/architecture.md').split('## Adding a third game\n')[1].split('\n#')[0];
  const counts = section.match(/(?<=^\| )\d+/gm).map(Number);
  const inFolders = ['src/engine/ladder', 'src/elements/card-ladder'].map((folder) => readdirSync(folder).length);
  assert.deepEqual(counts.slice(0, 2), inFolders, 'Correct the counts in docs/architecture.md.');
  assert.ok(section.includes(`takes ${counts.reduce((sum, count) => sum + count)} files`));
  for (const path of section.match(/(?<=`)\w+\/[^`]*(?=`)/g))
    assert.ok(existsSync(path.replace('<name>', 'ladder').replace('<tag>', 'card-ladder')), path);
});

test('every path under test/ that the docs name exists', () => {
  for (const doc of PAGE_NAMES.filter((name) => name !== 'changelog').map(fileOf))
    for (const path of read(doc).match(/(?<=`)test\/[\w./-]*(?=`)/g) ?? [])
      assert.ok(existsSync(path), `${doc}: ${path}`);
});

test('the docs give Vue every tag, in the words that the consumer’s build uses', () => {
  const [list] = exampleIn('docs/frameworks.md', 'Vue 3', 'js').split('\n');
  const tags = [...TAGS, ...[...WRAPPERS, 'settings'].map((name) => `topcard-${name}`)];
  assert.deepEqual(list.match(/\w+-\w+/g), tags);
  assert.ok(read('test/package/support/consumer/vite.config.js').includes(list));
});

test('the docs table every message and every error code', () => {
  const tabled = [...read('docs/messages.md').matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name);
  assert.deepEqual(tabled, [common, ladder, pops, wrapper, daily, lesson].flatMap(Object.keys));
  for (const [, code] of read('src/engine/errors.ts').matchAll(/\| '([\w-]+)'/g))
    assert.ok(read('docs/errors.md').includes(`\`${code}\``), code);
});

test('every link in the docs leads to a file and a heading', () => {
  const anchorsOf = (file) =>
    read(file)
      .match(/(?<=^#+ ).*/gm)
      .map(slugOf);
  for (const doc of ['README.md', ...PAGE_NAMES.map(fileOf)]) {
    for (const [link, path, anchor] of read(doc).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)) {
      if (path.startsWith('https:')) continue;
      const file = path ? join(dirname(doc), path) : doc;
      assert.ok(existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)), `${doc}: ${link}`);
    }
  }
});

test('the server recipe passes a real win, and no other claim', async () => {
  const engine = new URL('../../dist/lib/engine/index.js', import.meta.url).href;
  const source = exampleIn('docs/engine.md', 'Check a win on a server', 'js').replace('topcard/engine', engine);
  const [{ isWin }, { ladder }] = await Promise.all([
    import(`data:text/javascript,${encodeURIComponent(source)}`),
    import(engine),
  ]);
  const dealt = ladder.start({ seed: '2027-01-10', level: 'weekly', series: 'north' });
  const won = ladder.solve(dealt).reduce(ladder.play, dealt);
  assert.deepEqual(
    [isWin(won, '2027-01-10'), isWin(won, '2027-01-11'), isWin(dealt, '2027-01-10'), isWin(null, '2027-01-10')],
    [true, false, false, false],
  );
  const chosen = ladder.start({ deal: 'Q 8 7 | 9 | 9 8 | K | J Q 10' });
  const honest = { ...ladder.solve(chosen).reduce(ladder.play, chosen), seed: '2026-12-25' };
  assert.deepEqual([isWin(honest, '2026-12-25'), isWin(honest, '2026-12-26')], [true, false]);
});

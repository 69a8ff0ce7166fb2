import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../../scripts/run.js';
import { GAMES } from '../../../src/app/games/index.ts';
import { readAddress } from '../../../src/app/shared/address.ts';
import { importFromApp } from '../../support/builder.js';

const location = 'https://topcard.example/embed.html';
// Only a browser knows the names of colours, so test/app/embed/embed.page.test.js tries those.
globalThis.CSS = { supports: () => true };
const { NAMES, readEmbedding } = await importFromApp('embed/settings.ts');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** The settings that the docs show: each value in the settings' tables and each deal, and those of each game's tag together. */
function settingsInDocs() {
  const codeIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, code]) => code.replaceAll('\\|', '|'));
  const rowsUnder = (doc, heading) =>
    read(doc)
      .split(`# ${heading}\n`)[1]
      .split('\n#')[0]
      .match(/^\| .*/gm)
      .map((row) => row.split(/(?<!\\)\|/).slice(1, -1));
  // The other code in a description names a setting, a tag or a move.
  const isValue = (code) => !(NAMES.includes(code) || /^(push2|jam)\b|[<=]/.test(code));
  const listed = [
    ...rowsUnder('docs/card-ladder.md', 'Attributes'),
    ...rowsUnder('docs/stack-pops.md', 'Attributes'),
    ...rowsUnder('docs/embedding.md', "The iframe's address"),
  ].flatMap(([names, values]) =>
    codeIn(values)
      .filter((code) => (code === 'daily' ? codeIn(names)[0] === 'seed' : isValue(code)))
      .map((value) => [codeIn(names)[0], value]),
  );
  const deals = [...rowsUnder('docs/spellings.md', 'In any setting'), ...rowsUnder('docs/spellings.md', 'In a deal')]
    .flatMap((cells) => codeIn(cells.at(-1)))
    .map((code) => (code.includes('=') ? code.split('=') : [code.startsWith('par') ? 'budget' : 'deal', code]));
  const docs = [
    'README.md',
    ...['card-ladder', 'stack-pops', 'lessons', 'embedding', 'frameworks'].map((name) => `docs/${name}.md`),
  ];
  const inTags = docs.flatMap((doc) =>
    [...read(doc).matchAll(/<(card-ladder|stack-pops)( [^>]*)>/g)].map(([, game, attributes]) => {
      const pairs = attributes.matchAll(
        / (seed|cards|budget|difficulty|deal|controls|piles|rows|view|level|series)="([^"{]+)"/g,
      );
      return { game, ...Object.fromEntries([...pairs].map((match) => match.slice(1))) };
    }),
  );
  const alone = [...listed, ...deals].map(([name, value]) => {
    const isPops = name === 'deal' ? !/[|/]|\[\[/.test(value) : name === 'piles' || name === 'rows';
    return { game: isPops ? 'stack-pops' : 'card-ladder', [name]: value };
  });
  return [...alone, ...inTags].map((settings) => ({
    seed: settings.level === 'weekly' ? '2027-03-10' : '1',
    ...settings,
  }));
}

test('every value that the docs show works typed into an address as it stands', () => {
  const queryOf = (settings) =>
    Object.entries(settings)
      .map((pair) => pair.join('='))
      .join('&');
  const shown = new Map(settingsInDocs().map((settings) => [queryOf(settings), settings]));
  const pairs = [...shown.keys()].flatMap((query) => query.split('&'));
  for (const expected of [
    'budget=+2',
    'deal=3127546',
    'deal=3 1 4 5 2',
    'theme=felt',
    'board=#0b5d3b',
    'origin=example.com',
  ])
    assert.ok(pairs.includes(expected), expected);
  for (const [query, settings] of shown) {
    const embedding = readEmbedding(readAddress(new URL(`?${query}`, location), NAMES));
    const { start } = GAMES[settings.game].rules;
    assert.deepEqual(start(embedding), start(settings), query);
    for (const name of Object.keys(settings)) assert.ok(embedding[name], `${name} in ${query}`);
  }
});

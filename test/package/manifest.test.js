import assert from 'node:assert/strict';
import { test } from 'node:test';
import { manifestText } from '../../scripts/manifest.ts';
import { TABLES } from '../../src/games.ts';
import { read, TAGS } from '../support/pages.js';

const declarations = JSON.parse(read('custom-elements.json')).modules.flatMap((module) => module.declarations);
const KINDS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

test('custom-elements.json is up to date', () => {
  assert.ok(read('custom-elements.json') === manifestText(), 'custom-elements.json is stale: run "npm run manifest".');
});

test('everything in the manifest is described', () => {
  for (const element of declarations) {
    for (const { name, description } of [element, ...KINDS.flatMap((kind) => element[kind])])
      assert.ok(description, name);
  }
});

for (const [tag, table] of Object.entries(TABLES)) {
  test(`the attributes of ${tag} are the rows of its table, and their JSDoc gives the same defaults and ranges`, async () => {
    const { attributes, name: className } = declarations.find(({ tagName }) => tagName === tag);
    const { observedAttributes } = (await import('../../dist/lib/entries/topcard.js'))[className];
    const names = Object.keys(table).sort();
    assert.deepEqual([attributes.map(({ name }) => name).sort(), [...observedAttributes].sort()], [names, names]);
    for (const { name, description, default: given } of attributes) {
      const { usual, range, kind } = table[name];
      assert.equal(given, usual, name);
      const stated = /The default is (.*?)\.( |$)/.exec(description.replaceAll(' + ', '+'))?.[1].match(/[\w+-]+/g);
      // A list's description starts with the words of its default.
      const listed = description.match(/(?<=`)[\w-]+(?=`)/g)?.join(' ');
      const agrees = kind === 'list' ? listed.startsWith(usual) : stated?.includes(usual);
      assert.ok(!usual || agrees, `${name} should say that its default is ${usual}`);
      assert.ok(!range || description.includes(` ${range.least} to ${range.most}`), `${name} should give its range`);
    }
  });
}

test('a row of a table that no documented property stands for stops the manifest', (t) => {
  TABLES['card-ladder'].wrap = {};
  t.after(() => delete TABLES['card-ladder'].wrap);
  assert.throws(manifestText, /<card-ladder> has a setting for “wrap”/);
});

for (const tag of TAGS) {
  test(`the manifest lists just the members, events and properties that the ${tag} bundle has`, () => {
    const element = declarations.find(({ tagName }) => tagName === tag);
    const listed = (kind) => element[kind].map(({ name }) => name).sort();
    const inBundle = (pattern, more = []) => [...new Set([...read(`dist/${tag}.js`).match(pattern), ...more])].sort();
    const settings = Object.keys(TABLES[tag]);
    assert.deepEqual(listed('attributes'), settings.sort());
    assert.deepEqual(
      listed('members'),
      [
        ...settings,
        'round',
        'error',
        'play',
        'restart',
        'newDeal',
        'restore',
        'undo',
        'hint',
        'review',
        'focus',
      ].sort(),
    );
    assert.deepEqual(listed('events'), inBundle(/(?<=")topcard-(?!settings|locale|providers|wrapper)\w+/g));
    assert.deepEqual(listed('cssProperties'), inBundle(/--topcard-[\w-]+/g));
  });
}

test('editors are given each tag, the values of its settings, and the CSS properties', () => {
  const [html, css, { contributions }] = ['vscode.html-custom-data', 'vscode.css-custom-data', 'web-types'].map(
    (name) => JSON.parse(read(`dist/${name}.json`)),
  );
  const named = (items, wanted) => items.find(({ name }) => name === wanted);
  for (const [tag, attribute, values] of [
    ['card-ladder', 'level', ['1', '2', '3', '4', '5', '6', '7', 'weekly']],
    ['card-ladder', 'seed', ['daily']],
    ['stack-pops', 'rows', ['sortable', 'any', 'prove']],
    ['topcard-daily', 'tries', [...'123456789', 'none']],
    ['topcard-lesson', 'name', []],
  ]) {
    const inVsCode = named(named(html.tags, tag).attributes, attribute).values.map(({ name }) => name);
    const { type } = named(named(contributions.html.elements, tag).attributes, attribute).value;
    assert.deepEqual([inVsCode, Array.from(type.matchAll(/'(.*?)'/g), ([, value]) => value)], [values, values]);
  }
  for (const { properties } of [css, contributions.css]) assert.ok(named(properties, '--topcard-board').description);
});

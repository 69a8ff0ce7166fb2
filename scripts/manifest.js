// Writes custom-elements.json from the elements' JSDoc.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { ROOT } from './run.js';

/** Each element's folder, and the published module that defines and exports it. */
const ELEMENTS = [
  { folder: 'card-ladder', entry: 'card-ladder', round: 'LadderRound', move: 'LadderMove' },
  { folder: 'stack-pops', entry: 'stack-pops', round: 'PopsRound', move: 'PopsMove' },
  { folder: 'settings', entry: 'topcard' },
];

const sourceOf = (folder) => `src/elements/${folder}/element.ts`;
const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

export function manifestText() {
  const modules = ['game', ...ELEMENTS.map(({ folder }) => folder)]
    .map(sourceOf)
    .map((path) => ts.createSourceFile(path, readFileSync(join(ROOT, path), 'utf8'), ts.ScriptTarget.ES2022, true));
  const analysed = create({ modules });
  const classIn = (folder) =>
    analysed.modules.find(({ path }) => path === sourceOf(folder)).declarations.find(({ kind }) => kind === 'class');

  // The shared base class is not public, so each game lists what it inherits as its own.
  const published = ELEMENTS.map(({ folder, entry, round, move }) => {
    const { name, description, tagName, ...own } = classIn(folder);
    const listOf = (kind) => {
      const all = [...((round && classIn('game')[kind]) || []), ...(own[kind] ?? [])].filter(isPublic);
      return [...new Map(all.map((item) => [item.name, { ...item, inheritedFrom: undefined }])).values()];
    };
    const lists = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'].map((kind) => [
      kind,
      listOf(kind),
    ]);
    const typed = JSON.stringify(Object.fromEntries(lists), (key, value) =>
      key === 'text' ? value.replace(/MoveOf<R>/g, move).replace(/\bR\b/g, round) : value,
    );
    const path = `dist/lib/entries/${entry}.js`;
    const declaration = { name, module: path };
    const superclass = { name: 'LitElement', package: 'lit' };
    return {
      kind: 'javascript-module',
      path,
      declarations: [
        { kind: 'class', name, description, tagName, customElement: true, superclass, ...JSON.parse(typed) },
      ],
      exports: [
        { kind: 'js', name, declaration },
        { kind: 'custom-element-definition', name: tagName, declaration },
      ],
    };
  });
  return `${JSON.stringify({ ...analysed, modules: published }, null, 2)}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(join(ROOT, 'custom-elements.json'), manifestText());

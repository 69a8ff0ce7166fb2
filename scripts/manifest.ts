// Writes custom-elements.json from the elements' JSDoc and tables of settings, and the manual's reference tables from that.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
// @ts-expect-error The analyser's types leave out these two exports.
import { create, ts } from '@custom-elements-manifest/analyzer';
import { inCamelCase } from '../src/elements/game/text/words.ts';
import { optionsOf, type Setting } from '../src/engine/table.ts';
import { GAMES, TABLES, WRAPPERS } from '../src/games.ts';
import { fileOf, PAGE_NAMES } from './manual/contents.ts';
import { KINDS, withReference } from './manual/reference.ts';
import { ROOT } from './run.js';

interface Element {
  readonly folder: string;
  /** The published module that defines and exports it. */
  readonly entry: string;
  /** For a game, how the names of its round's and its move's types begin. */
  readonly types?: string;
}

const ELEMENTS: readonly Element[] = [
  ...Object.entries(GAMES).map(([tag, { engine }]) => ({
    folder: tag,
    entry: tag,
    types: engine.replace(/^./, (letter) => letter.toUpperCase()),
  })),
  { folder: 'settings', entry: 'topcard' },
  ...WRAPPERS.map((name) => ({ folder: name, entry: name })),
];

type Kind = (typeof KINDS)[number];

/** What is read here of the analyser's findings. */
interface Item {
  readonly name: string;
  readonly description?: string;
  readonly type?: { readonly text: string };
  readonly privacy?: string;
  readonly static?: boolean;
}
type Declaration = Partial<Record<Kind, Item[]>> & Record<'kind' | 'name' | 'description' | 'tagName', string>;
interface Analysis {
  readonly modules: readonly { readonly path: string; readonly declarations: readonly Declaration[] }[];
}

const sourceOf = (folder: string) => `src/elements/${folder}/element.ts`;
const isPublic = ({ name, privacy = 'public', static: isStatic }: Item) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

function classIn({ modules }: Analysis, folder: string): Declaration {
  const { declarations } = modules.find(({ path }) => path === sourceOf(folder))!;
  return declarations.find(({ kind }) => kind === 'class')!;
}

/** A type in words that other tools can read: the names that only the source knows are written out. */
function publicType(text: string, types?: string): string {
  const plain = text.replace(/SettingValue/g, 'string | number | null');
  return types ? plain.replace(/MoveOf<R>/g, `${types}Move`).replace(/\bR\b/g, `${types}Round`) : plain;
}

/** The type of a setting that has values for an editor to offer. */
function typeOf(setting: Setting): Item['type'] {
  const words = (setting.kind ? (setting.choices ?? []) : optionsOf(setting)).map((word) => `'${word}'`);
  return words.length ? { text: [...words, ...(setting.kind ? ['string'] : []), 'null'].join(' | ') } : undefined;
}

/** The tag's table says which of its members are attributes, and what they take. Their JSDoc describes them. */
function withSettings(tag: string, found: readonly Item[]) {
  const table = TABLES[tag] ?? {};
  const names = Object.keys(table);
  for (const field of names.map(inCamelCase))
    if (!found.some(({ name, description }) => name === field && description))
      throw new Error(`<${tag}> has a setting for “${field}”, but no property of that name with a JSDoc comment.`);
  const members = found.map((member) => {
    const attribute = names.find((name) => inCamelCase(name) === member.name);
    const setting = attribute && table[attribute];
    return { ...member, attribute, ...(setting && { type: typeOf(setting) ?? member.type, default: setting.usual }) };
  });
  const attributes = members.flatMap(({ attribute, name, description, type }) =>
    attribute ? { name: attribute, description, type, default: table[attribute]!.usual, fieldName: name } : [],
  );
  return { attributes, members };
}

function moduleFor(analysis: Analysis, { folder, entry, types }: Element) {
  const { name, description, tagName, ...own } = classIn(analysis, folder);
  // The base classes are not public, so each tag lists what it inherits as its own.
  const listOf = (kind: Kind) => {
    const inherited = types ? classIn(analysis, 'game')[kind] : [];
    // From a call of `dispatchEvent`, the analyser may take the name of a variable for an event's.
    const isReal = ({ name }: Item) => kind !== 'events' || name.startsWith('topcard-');
    const all = [...(inherited ?? []), ...(own[kind] ?? [])].filter(isPublic).filter(isReal);
    return [...new Map(all.map((item) => [item.name, { ...item, inheritedFrom: undefined }])).values()];
  };
  const found = Object.fromEntries(KINDS.map((kind) => [kind, listOf(kind)]));
  const lists = JSON.stringify({ ...found, ...withSettings(tagName, found.members!) }, (key, value) =>
    key === 'text' ? publicType(value, types) : value,
  );
  const path = `dist/lib/entries/${entry}.js`;
  const declaration = { name, module: path };
  const superclass = { name: 'LitElement', package: 'lit' };
  return {
    kind: 'javascript-module',
    path,
    declarations: [
      { kind: 'class', name, description, tagName, customElement: true, superclass, ...JSON.parse(lists) },
    ],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tagName, declaration },
    ],
  };
}

export function manifestText(): string {
  const modules = ['game', 'wrapper', ...ELEMENTS.map(({ folder }) => folder)]
    .map(sourceOf)
    .map((path) => ts.createSourceFile(path, readFileSync(join(ROOT, path), 'utf8'), ts.ScriptTarget.ES2022, true));
  const analysis = create({ modules }) as Analysis;
  const published = ELEMENTS.map((element) => moduleFor(analysis, element));
  return `${JSON.stringify({ ...analysis, modules: published }, null, 2)}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const manifest = manifestText();
  writeFileSync(join(ROOT, 'custom-elements.json'), manifest);
  for (const name of PAGE_NAMES) {
    const path = join(ROOT, fileOf(name));
    writeFileSync(path, withReference(readFileSync(path, 'utf8'), manifest));
  }
}

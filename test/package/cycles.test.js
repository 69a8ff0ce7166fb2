import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';

/** A chain of imports that comes back to where it began, or `undefined` if there is none. */
function circleIn(importsOf) {
  const cleared = new Set();
  const search = (file, path) => {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    const found = (importsOf[file] ?? []).map((next) => search(next, [...path, file])).find(Boolean);
    cleared.add(file);
    return found;
  };
  return Object.keys(importsOf)
    .map((file) => search(file, []))
    .find(Boolean);
}

/** Type imports count too, because a reader has to follow them just the same. */
const importsIn = (file) =>
  ts
    .createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest)
    .statements.flatMap(({ moduleSpecifier }) => moduleSpecifier?.text ?? [])
    .filter((source) => source.startsWith('.'))
    .map((source) => join(dirname(file), source.replace(/\.js$/, '.ts')));

test('no source file imports itself by way of others', () => {
  assert.deepEqual(circleIn({ a: ['b'], b: ['c'], c: ['b'] }), ['b', 'c', 'b']);
  const files = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join('src', file));
  assert.equal(circleIn(Object.fromEntries(files.map((file) => [file, importsIn(file)]))), undefined);
});

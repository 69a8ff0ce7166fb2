import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../scripts/build/bundles.ts';
import { english as ladder } from '../../src/elements/card-ladder/messages.ts';
import { english as daily } from '../../src/elements/daily/messages.ts';
import { common } from '../../src/elements/game/text/messages.ts';
import { english as lesson } from '../../src/elements/lesson/messages.ts';
import { english as pops } from '../../src/elements/stack-pops/messages.ts';
import { english as wrapper } from '../../src/elements/wrapper/messages.ts';

const english = { common, ladder, pops, wrapper, daily, lesson };
const load = async (language) => (await import(`../../src/locales/${language}.ts`)).default;

/** The names of the values that a message reads, and the text that it gives. */
function probe(message) {
  const names = new Set();
  const values = new Proxy(
    {},
    {
      get: (_, name) => (
        names.add(name),
        { height: 2, onto: ['6', '8'], keys: ['1', '2'], key: 'ArrowUp' }[name] ?? 12
      ),
    },
  );
  return { names, text: typeof message === 'string' ? message : message(values) };
}

test('there are four languages beside English', () => assert.deepEqual(LANGUAGES, ['ar', 'de', 'es', 'ja']));

for (const language of LANGUAGES) {
  test(`${language} has every message, with the values that English has, and registers itself`, async () => {
    const locale = await load(language);
    assert.equal(globalThis[Symbol.for('topcard.locales')][language], locale);
    for (const [section, messages] of Object.entries(english)) {
      assert.deepEqual(Object.keys(locale[section]).sort(), Object.keys(messages).sort());
      for (const [name, message] of Object.entries(messages)) {
        const [ours, theirs] = [probe(message), probe(locale[section][name])];
        assert.doesNotMatch(theirs.text, /undefined|#/, name);
        assert.equal(theirs.text === '', ours.text === '', name);
        // A count may serve only to choose a plural form.
        assert.deepEqual(
          [...ours.names].filter((value) => value !== 'count' && !theirs.names.has(value)),
          [],
          name,
        );
      }
    }
  });
}

test('counts take the plural forms of their language', async () => {
  const forms = async (language, counts) => {
    const { movesLeft } = language === 'en' ? common : (await load(language)).common;
    return counts.map((count) => movesLeft({ count }));
  };
  assert.deepEqual(await forms('en', [0, 1, 2]), ['0 moves left.', '1 move left.', '2 moves left.']);
  assert.deepEqual(await forms('es', [1, 2]), ['Queda 1 jugada.', 'Quedan 2 jugadas.']);
  assert.deepEqual(await forms('de', [1, 2]), ['Noch 1 Zug.', 'Noch 2 Züge.']);
  assert.deepEqual(await forms('ar', [1, 2, 3, 11, 103]), [
    'بقيت نقلة واحدة.',
    'بقيت نقلتان.',
    'بقيت 3 نقلات.',
    'بقيت 11 نقلة.',
    'بقيت 103 نقلات.',
  ]);
});

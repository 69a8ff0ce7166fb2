import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readAddress, showAddress, writeAddress } from '../../../src/app/shared/address.ts';

const NAMES = ['game', 'seed', 'cards', 'budget', 'deal', 'controls', 'board', 'card-text'];
const read = (query) => readAddress(new URL(`https://example.com/embed.html${query}`), NAMES);
const readsAs = (values, ...queries) => queries.forEach((query) => assert.deepEqual(read(query), values, query));

test('two settings are separated by whatever HTML, JSON or a hand makes of the &', () => {
  const marks = ['&', '&&', '&amp;', '&AMP;', '&amp;amp;', '&amp%3B', '&#38;', '&#038;', '&#x26;', '&amp;#038;'];
  for (const mark of [...marks, '\\u0026', '%26', '%26amp%3B', ';', '?', ',', ' ', ' & ', '#', '#lesson?'])
    readsAs({ game: 'stack-pops', seed: '42' }, `?game=stack-pops${mark}seed=42`, `?seed=42${mark}game=stack-pops`);
});

test('an address that was escaped twice reads as it did once', () => {
  readsAs(
    { budget: 'par+2', deal: '3 1 2' },
    '?budget=par%252B2&deal=3%25201%25202',
    `?${encodeURIComponent('budget=par%2B2&deal=3+1+2')}`,
  );
});

test('a name is read in any case, and other names are left alone', () => {
  readsAs({ deal: '3 1 2' }, '?Deal=3+1+2', '??DEAL = 3 1 2', '?deal=3+1+2?utm_source=mail', '?x=1&x=2&deal=3+1+2');
  readsAs({ 'card-text': 'red' }, '?Card_Text=red');
  readsAs({}, '', '?', '?seed', '?seed=&cards=+', '#lesson', '?seed=#lesson', '?constructor=1');
});

test('a plus in a budget is a plus', () => {
  readsAs({ budget: 'par+2' }, '?budget=par+2', '?budget=par%2B2');
  readsAs({ budget: '+2' }, '?budget=+2', '?budget=%2B2');
  readsAs({ budget: 'par + 2' }, '?budget=par + 2', '?budget=par+%2B+2');
  readsAs({ budget: '20' }, '?budget=20+', `?${writeAddress({ budget: ' 20' })}`);
});

test('the # of a colour does not end the address', () => {
  readsAs(
    { seed: '42', board: '#0b5d3b', 'card-text': '#FFF' },
    '?board=#0b5d3b&card-text=#FFF&seed=42',
    '?seed=42&amp;board="#0b5d3b"&amp;card-text=#FFF#top',
  );
});

test('quotes round a value, and the end of the sentence that a link stood in, are dropped', () => {
  readsAs({ cards: '12' }, '?cards="12"', "?cards='12'", '?cards=“12”', '?cards=„12“');
  for (const ending of ['.', ',', ').', '>', '"', '!', '?', '…', '。', ' ', '\u200e']) {
    readsAs({ cards: '12' }, `?cards=12${ending}`);
    for (const seed of ['42', 'daily', '2027-03-01', 'k7xq2m']) readsAs({ seed }, `?seed=${seed}${ending}`);
  }
  readsAs({ deal: '[3, 1, 2]' }, '?deal=[3, 1, 2].');
  readsAs({ cards: '?' }, '?cards=?');
});

test('marks that can belong to a seed or a deal stay in it', () => {
  for (const seed of ['hello!', 'why?', 'a;b', 'Mr. T.', '"42"', '(7)', '100%', 'e=mc2', '#42'])
    readsAs({ seed }, `?seed=${seed}`);
  for (const seed of ['a b', 'a%20b', 'R&amp;D', 'x&cards=4#', '1+1'])
    readsAs({ seed }, `?${new URLSearchParams({ seed })}`);
  readsAs({ deal: '4 5;6;-' }, '?deal=4 5;6;-');
});

test('a setting with two values is refused with both; repeats and lists are not', () => {
  assert.throws(() => read('?seed=1&cards=9&Seed=2'), {
    message: 'This address sets seed twice, to “1” and “2”. Keep one, as in ?seed=1',
  });
  readsAs({ seed: 'a' }, '?seed=a&seed=A', '?seed=&seed=a');
  readsAs({ controls: 'restart review' }, '?controls=restart&controls=review');
});

test('any seed comes back from the address written for it', () => {
  const pieces = fc.constantFrom(...'42 daily & amp; # ? ; = + % %26 . ) " \\u0026 cards ü'.split(' '), ' ');
  const seeds = fc.string({ unit: pieces }).filter((seed) => seed.trim());
  fc.assert(
    fc.property(seeds, fc.constantFrom({}, { cards: '9' }), (seed, more) =>
      readsAs({ seed: seed.trim(), ...more }, `?${writeAddress({ seed, ...more })}`),
    ),
    { seed: 1, numRuns: 3000 },
  );
});

test('the address bar is put right on a page whose path starts with two slashes', (t) => {
  const location = new URL('https://example.com//card-ladder.html?Seed=1#nowhere');
  const shown = [];
  const history = { replaceState: (state, title, address) => shown.push(new URL(address, location).href) };
  Object.assign(globalThis, { location, history, document: { getElementById: () => null } });
  t.after(() => ['location', 'history', 'document'].forEach((name) => delete globalThis[name]));
  showAddress({ seed: '1' });
  showAddress({});
  assert.deepEqual(shown, ['https://example.com//card-ladder.html?seed=1', 'https://example.com//card-ladder.html']);
});

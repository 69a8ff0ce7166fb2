import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder } from '../../../src/engine/index.ts';
import { assertRefused } from '../../support/engine.js';

const CLEAN = 'Q 8 7 | 9 | 9 8 | K | J Q 10';

for (const deal of [
  'q 8 7/9/9 8/k/j q t',
  '12 8 7; 9; 9 8; 13; 11 12 10;',
  'Q 8 7\r\n9\r\n9 8\r\n\r\nK\r\nJ Q 10\r\n',
  '| Q,8,7 || 9 | 9,\t8, | K | J\u00a0Q\u00a010 |',
  'Ｑ　８　７｜９｜９　８｜Ｋ｜Ｊ　Ｑ　１０',
  '\ufeffQ 8 7 |\u200b 9 | ٩ ٨ | K | J Q 10\u200e',
  'Q 8 7, 9, 9 8, K, J Q 10',
  '"Q","8","7"\n"9"\n"9","8"\n"K"\n"J","Q","10"',
  'Q 8 7\t9\t9 8\tK\tJ Q 10',
  '“Q 8 7 | 9 | 9 8 | K | J Q 10”',
  '‘Q 8 7\n9\n9 8\nK\nJ Q 10’',
  '[Q 8 7 | 9 | 9 8 | K | J Q 10]',
  '["Q 8 7", "9", "9 8", "K", "J Q 10"]',
  '[[12,8,7],[9],[9,8],[13],[11,12,10]]',
  JSON.stringify([['Q', 8, 7], [9], [9, 8], ['K'], ['J', 'Q', 10]], null, 2),
  '(Q 8 7) (9) (9 8) (K) (J Q 10)',
  'Q-8-7 | 9 | 9–8 | K | J-Q-10',
]) {
  test(`${JSON.stringify(deal)} is read as a person means it`, () => assert.equal(ladder.start({ deal }).deal, CLEAN));
}

test('a dash is an empty column, and a deal is padded to five', () => {
  for (const deal of ['1 | - | 2', 'A | – | 2 | —', '[[1], [], [2]]', '[A] [-] [2]'])
    assert.equal(ladder.start({ deal }).deal, 'A | - | 2 | - | -');
});

for (const [deal, code, params] of [
  ['6 6 5 | 5 5 5 | 4 6 | 4 4 | 6 4', 'unwinnable'],
  ['4 5 6 | -', 'already-won'],
  ['4 5 6', 'column-count', { least: 2, most: 5 }],
  ['4,5,6', 'column-count'],
  ['|||', 'column-count'],
  ['2|3|4|5|6|7', 'column-count'],
  ['- | -', 'card-count'],
  ['A 2 3 4 5 6 7 8 9 10 J | A 2 3 4 5 6 7 8 9 10', 'card-count', { least: 2, most: 20 }],
  ['5 5 5 | 5 5 | 4', 'rank-count', { card: '5', most: 4 }],
  ['4 | 14', 'unknown-card', { card: '14' }],
  ['0 | A', 'unknown-card', { card: '0' }],
  ['4 - | 5', 'unknown-card', { card: '-' }],
  ['4 - 5 | 6', 'unknown-card', { card: '-' }],
  ['4-5-6', 'column-count'],
  ['[4, 5, 6]', 'column-count'],
  ['“4|5|6', 'unknown-card', { card: '“4' }],
  ['[[4], [5], 6]', 'unknown-card'],
  ['[[4], [5],', 'unknown-card'],
  ['[4 | 5] [6]', 'unknown-card'],
  ['4 | 5.0', 'unknown-card'],
  ['JQ | 10', 'unknown-card', { card: 'JQ' }],
  [`4 | 5${' '.repeat(500)}`, 'too-long', { most: 500 }],
]) {
  test(`${deal.trim()} is refused: ${code}`, () => assertRefused(() => ladder.start({ deal }), 'deal', code, params));
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealKey, nameKey } from '../../../src/app/lesson/names.ts';

const NAMES = [
  ["O'Test", 'O’Test', 'o‘test', 'O´Test', 'O`Test', 'OʼTest', 'O Test', 'Ｏ＇Ｔｅｓｔ'],
  ['Tést-Öne', 'Te\u0301st–One', 'test one'],
  ['Teß', 'TESS', 'TEẞ'],
  ['İlk Işık', 'ilk isik', 'İLK IŞIK'],
  ['Søt Łak', 'Sot Lak'],
  ['Τέστος', 'ΤΕΣΤΟΣ'],
  ['テスト 一', 'テスト一', 'ﾃｽﾄ\u3000一'],
  ['أَلِف ٧', 'الف 7', 'الـف ۷'],
  ['كي', 'کی'],
  ['かき'],
  ['がき'],
  ['कम'],
  ['काम'],
  ['Student 1'],
  ['Student 2'],
  ['🃏'],
];

test('names are the same if they differ only as keyboards and languages make them differ', () => {
  for (const same of NAMES) assert.equal(new Set(same.map(nameKey)).size, 1, same.join());
  assert.equal(new Set(NAMES.map(([name]) => nameKey(name))).size, NAMES.length);
});

test('deals are still made from a name’s own apostrophe and accents', () => {
  assert.deepEqual(["O'Tést", ' O’TEST '].map(dealKey), ["o'tést", 'o’test']);
});

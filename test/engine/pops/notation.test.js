import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pops } from '../../../src/engine/index.ts';
import { assertRefused, orders, range } from '../../support/engine.js';

for (const deal of [
  '3127546',
  3127546,
  ' 3,1,2,7,5,4,6, ',
  '3\t1\u00a02  7;5|4\r\n6',
  '３１２７５４６',
  '3、1、2、7、5、4、6',
  '3127546\n',
  '“3 1 2 7 5 4 6”',
  "'3 1 2 7 5 4 6'",
  '„3127546“',
  '«\u202f3 1 2 7 5 4 6\u202f»',
  '「3、1、2、7、5、4、6」。',
  '`3 1 2 7 5 4 6`',
  '”3 1 2 7 5 4 6″',
  '[3, 1, 2, 7, 5, 4, 6];',
  "('3', '1', '2', '7', '5', '4', '6')",
  '"{3,1,2,7,5,4,6}"',
  '[\n  3, 1, 2,\n  7, 5, 4, 6,\n]\n',
  '3-1-2-7-5-4-6',
  '3 – 1 – 2 – 7 – 5 – 4 – 6',
  '3 1 2 7 5 4 6.',
]) {
  test(`${JSON.stringify(deal)} is read as a person means it`, () =>
    assert.equal(pops.start({ deal }).deal, '3 1 2 7 5 4 6'));
}

for (const [deal, code, params] of [
  ['2 3 1', 'unsortable', { middle: 2, high: 3, low: 1 }],
  ['1', 'card-count', { least: 2, most: 13 }],
  [range(1, 14).join(' '), 'card-count'],
  ['1 2 2', 'missing-card', { card: 3, count: 3 }],
  ['2 3 4', 'missing-card', { card: 1, count: 3 }],
  ['312 4', 'missing-card'],
  ['1 two', 'unknown-card', { card: 'two' }],
  ['10', 'unknown-card', { card: '0' }],
  ['1 -2', 'unknown-card'],
  ['“12', 'unknown-card', { card: '“12' }],
  ['[2, 1', 'unknown-card', { card: '[2' }],
  ['(1 2)(3 4)', 'unknown-card'],
  ['2 1 …', 'unknown-card'],
  ['1-7', 'missing-card'],
  ['[ ]', 'unknown-card'],
  [',', 'card-count'],
]) {
  test(`${deal} is refused: ${code}`, () => assertRefused(() => pops.start({ deal }), 'deal', code, params));
}

test('429 of the 5,040 orders of seven cards are accepted, and each other names a true middle, high, low', () => {
  const accepted = orders(range(1, 7)).filter((row) => {
    try {
      return pops.start({ deal: row.join(' ') });
    } catch ({ params: { middle, high, low }, message }) {
      assert.ok(
        low < middle &&
          middle < high &&
          row.indexOf(middle) < row.indexOf(high) &&
          row.indexOf(high) < row.indexOf(low),
      );
      assert.ok(message.includes(`${middle}, ${high}, ${low}`));
      return false;
    }
  });
  assert.equal(accepted.length, 429);
});

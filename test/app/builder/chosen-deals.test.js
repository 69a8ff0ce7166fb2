import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readChosenDeals } from '../../../src/app/builder/chosen-deals.ts';
import { mostDeals } from '../../support/builder.js';

const LADDERS = '2026-12-25: 5 3 | 4 | 2 | 6 | -; 2027-01-01: 4 | 5 | - | - | -';
const ROWS = '2026-12-25: 3 1 2; 2027-01-01: 2 1 4 3';

test('chosen deals give the same list, whether they are typed or come from a spreadsheet', () => {
  for (const [kind, expected, ...texts] of [
    [
      'ladder',
      LADDERS,
      LADDERS,
      '2026/12/25 5,3|4|2|6\r\n\r\n# New Year\r\n2027-1-1: 4 / 5;',
      '2026-12-25\t5 3 | 4 | 2 | 6\t4\n2027-01-01\t4 | 5\t1',
      'Our puzzles,,\nNo,Date,Deal,Notes\n1,2026-12-25,"5,3 | 4 | 2 | 6","Hard, we hope"\n2,2027-01-01,4 | 5,',
      'sep=;\n"Deal";"Datum"\n"5 3 | 4 | 2 | 6";"25.12.2026"\n"4 | 5";"01.01.2027"',
      'Date\tColumn 1\tColumn 2\tColumn 3\tColumn 4\n25-Dec-26\t5 3\t4\t2\t6\n1-Jan-27\t4\t5\t\t',
      'Added\tDate\tDeal\n2026-11-01\tFriday, December 25, 2026\t5 3 | 4 | 2 | 6\n2026-11-01\t1 January 2027\t4 | 5',
    ],
    [
      'row',
      ROWS,
      '2026-12-25: 3, 1, 2\n2027-01-01: 2143',
      '2026-12-25,3,1,2\n2027-01-01,2,1,4,3',
      '25/12/2026,3 1 2,4\n01/01/2027,2 1 4 3,6',
      'Day\tRow\tAnswer\n12/25/2026 0:00:00\t3 1 2\t1 2 3\n1/1/2027 0:00:00\t2 1 4 3\t1 2 3 4',
    ],
  ])
    for (const text of texts) assert.deepEqual(readChosenDeals(text, kind), { deals: expected }, text);
  assert.deepEqual(readChosenDeals(' \n', 'ladder'), { deals: '' });
});

test('a deal never takes a card from the cell beside it', () => {
  assert.equal(readChosenDeals('2026-12-25\t5 3 | 4 | 2 | 6\t4', 'ladder').deals, '2026-12-25: 5 3 | 4 | 2 | 6 | -');
  assert.match(readChosenDeals('2026-12-25\t3 1 2 5\t4', 'row').cause, /^Line 1/);
});

test('a bad line is named, with its cause, and no list is written', () => {
  for (const [text, cause, kind = 'ladder', budget] of [
    ['Date,Deal\n2026-12-25,4 | 5\n\n2026-12-26,4 | 9', /^Line 4, “2026-12-26,4 \| 9”: This deal cannot be won\.$/],
    ['2026-12-25: 4 | 5\n2026-02-30: 4 | 5', /^Line 2.*“2026-02-30” is not a date/],
    ['2026-12-25: 4 | 5\n6 | 7', /^Line 2.*it needs a date/],
    ['Christmas\t4 | 5\n2026-12-26\t4 | 5', /^Line 1.*it needs a date/],
    ['2026-12-25\t4 | 5\n2026-12-26\t', /^Line 2.*there are no cards/],
    ['2026-12-25: 4 | 5\n2026-12-25: 5 | 6', /^Line 2.*already has another deal/],
    ['Date,Deal\n46381,4 | 5', /^Line 2.*it needs a date/],
    ['01/02/2027\t4 | 5', /^Line 1.*may be 2027-02-01 or 2027-01-02/],
    ['25/12/2026\t4 | 5\n12/26/2026\t4 | 5', /^Line 2.*is not in the order of the other dates/],
    ['2026-11-01\t2026-12-25\t4 | 5', /^Line 1.*two dates/],
    ['2026-12-25\t4 | 5\t6 | 7', /^Line 1.*not clear which cells/],
    ['Date\tDeal\n2026-12-25\t03/01/2002', /^Line 2.*looks like a date/, 'row'],
    ['2026-12-25: 5 3 | 4 | 2 | 6', /^Line 1.*A win takes at least 4 moves/, 'ladder', '3'],
    [`${mostDeals('4 | 5')}\n2030-01-01: 4 | 5`, /^Line 401.*up to 400 dates/],
    [`${mostDeals('4 | 5').replaceAll('\n', '; ')}\n2030-01-01\t4 | 5`, /^Line 2.*up to 400 dates/],
    ['x'.repeat(1e6), /too much text/],
  ]) {
    const reading = readChosenDeals(text, kind, budget);
    assert.match(reading.cause ?? reading.deals, cause);
    assert.equal(reading.deals, '');
  }
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readDeals, writeLine } from '../../src/app/teach/deals.ts';
import { generate } from '../../src/app/teach/generate.ts';

function read(list, usual = 'row') {
  const { deals, problems } = readDeals(list, usual);
  return [...deals.map(({ kind, deal }) => `${kind} ${deal}`), ...problems];
}

test('rows mean the same however a spreadsheet or a document leaves them', () => {
  for (const list of [
    '2 1 3\n4 1 3 2',
    '\ufeff2 1 3\r\n\r\n4 1 3 2\r\n',
    '2 1 3\r4 1 3 2',
    '2 1 3\v4\u00a01\u00a03\u00a02',
    '2\t1\t3\t\n\t\t\t\n4\t1\t3\t2',
    '2,1,3,\n,,,\n4,1,3,2',
    '"2";"1";"3";""\n"4";"1";"3";"2"',
    '"2, 1, 3"\n“4 1 3 2”.',
    'Deal\n213\n4132',
    'Deal 1\n2 1 3\n\nDeal 2:\n4 1 3 2',
    'Card 1,Card 2,Card 3,Card 4\n2,1,3,\n4,1,3,2',
    '1. 2 1 3\n2. 4 1 3 2',
    '1)\t2 1 3\n(b) 4 1 3 2',
    '• 2 1 3\n- 4 1 3 2',
    'Deal 1: 2 1 3\nQ2. 4 1 3 2',
    'No\tDeal\n1\t2 1 3\n2\t4 1 3 2',
    '1,2,1,3\n2,4,1,3,2',
    '| Deal |\n|---|\n| 2 1 3 |\n| 4 1 3 2 |',
    '| 1 | 2 1 3 |\n| 2 | 4 1 3 2 |',
    '２　１　３\n٤ ١ ٣ ٢',
    'Stack Pops\t2-1-3\n[4, 1, 3, 2]',
  ])
    assert.deepEqual(read(list), ['row 2 1 3', 'row 4 1 3 2'], list);
});

test('rows that happen to begin 1, 2, 3 keep those cards', () =>
  assert.deepEqual(read('1\t3\t2\n2\t1\t3\n3\t1\t2'), ['row 1 3 2', 'row 2 1 3', 'row 3 1 2']));

test('bars, picture cards and cells of several cards mean Card Ladder', () => {
  for (const line of [
    '5 3 | 4 | 2 | 6',
    '5 3\t4\t2\t6',
    '5 3;4;2;6;',
    '"5 3","4","2","6"',
    '1. 5 3 / 4 / 2 / 6',
    'Card Ladder: 5 3|4|2|6',
  ])
    assert.deepEqual(read(line), ['ladder 5 3 | 4 | 2 | 6 | -'], line);
  assert.deepEqual(read('- | q | K'), ['ladder - | Q | K | - | -']);
});

test('a line’s own rules overrule the lesson’s', () => {
  const list = '2 3 1\n2 3 1 (two piles)\n2 3 1\t2 piles\n2 3 1 piles="2"\n2 1, one pile\n2 3 1 rows=“any”\n4 5 | 6';
  assert.deepEqual(read(list, 'any'), [
    'any 2 3 1',
    ...Array(3).fill('two 2 3 1'),
    'row 2 1',
    'any 2 3 1',
    'ladder 4 5 | 6 | - | - | -',
  ]);
});

test('each bad line is named by its number, blank lines counted, with its cause', () => {
  assert.deepEqual(read('2 1\n\n2 3 1\nbanana\n1 2 2\nmay jam\n2 1 any, two piles\n2 1 x\nRow 312'), [
    'row 2 1',
    'Line 3, “2 3 1”: cannot be won: 2, 3, 1 are middle, high, low. To set it anyway, write “may jam” after it.',
    'Line 4, “banana”: that is no deal. If it is a title or a note, delete it.',
    'Line 5, “1 2 2”: expected 1 to 3 once each; 3 is missing.',
    'Line 6, “may jam”: there are no cards.',
    'Line 7, “2 1 any, two piles”: it names two sets of rules. Keep one.',
    'Line 8, “2 1 x”: x is no card.',
    'Line 9, “Row 312”: that is no deal. If it is a title or a note, delete it.',
  ]);
  assert.match(read('My homework\n2 1')[1], /^Line 1, “My homework”/);
});

test('a list past its limits is refused', () => {
  assert.equal(read('2 1\n'.repeat(50)).length, 50);
  assert.match(read('2 1\n'.repeat(51)).join(), /^Line 51: a lesson takes up to 50 deals/);
  assert.match(read(' '.repeat(1e6)).join(), /too much text/);
  assert.match(read(`2${' ,'.repeat(5000)}1`).join(), /^Line 1, .*too long/);
});

test('generated deals differ, and read back as they were made', () => {
  for (const kind of ['row', 'any', 'two', 'ladder']) {
    const deals = generate(kind, {}, 10, []);
    assert.equal(new Set(deals.map(({ deal }) => deal)).size, 10);
    for (const usual of ['row', 'any', 'two'])
      assert.deepEqual(readDeals(deals.map((deal) => writeLine(deal, usual)).join('\n'), usual).deals, deals);
  }
  assert.ok(generate('row', { cards: 4 }, 50, []).length < 14);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import Papa from 'papaparse';
import { ladder, pops } from '../../../src/engine/index.ts';
import { readDeals } from '../../../src/app/teach/deals.ts';
import { writeDeals } from '../../../src/app/teach/draft.ts';
import { generate } from '../../../src/app/teach/generate.ts';

function read(list, usual = 'row', answers = []) {
  const { games: deals, problems } = readDeals(list, usual, answers);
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
    '#1: 2 1 3\n#2. 4 1 3 2',
    '#\tDeal\n1\t2 1 3\n2\t4 1 3 2',
    '"#","Deal"\n1,2 1 3\n2,4 1 3 2',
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
  const list = '2 3 1\n2 3 1 (two piles)\n2 3 1, 2 piles\n2 3 1 piles="2"\n2 1, one pile\n2 3 1 rows=“any”\n4 5 | 6';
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
    'Line 3, “2 3 1”: this row cannot be sorted, because 2, 3 and 1 come in the order middle, high, low. To set it anyway, write “may jam” after it.',
    'Line 4, “banana”: that is not a deal. To make it a note, start the line with #.',
    'Line 5, “1 2 2”: use each number from 1 to 3 once. The 3 is missing.',
    'Line 6, “may jam”: there are no cards.',
    'Line 7, “2 1 any, two piles”: it names two sets of rules. Keep one.',
    'Line 8, “2 1 x”: x is not a card in this game.',
    'Line 9, “Row 312”: that is not a deal. To make it a note, start the line with #.',
  ]);
  assert.match(read('My homework\n2 1')[1], /^Line 1, “My homework”/);
});

test('a list past its limits is refused', () => {
  assert.equal(read('2 1\n'.repeat(50)).length, 50);
  assert.match(read('2 1\n'.repeat(51)).join(), /^Line 51: a lesson takes up to 50 deals/);
  assert.match(read('21 may jam\n'.repeat(51)).join(), /^Line 51: a lesson takes up to 50 deals/);
  assert.match(read(' '.repeat(1e6)).join(), /too much text/);
  assert.match(read(`2${' ,'.repeat(5000)}1`).join(), /^Line 1, .*too long/);
});

test('generated deals differ, and read back as they were made', () => {
  for (const kind of ['row', 'any', 'two', 'ladder']) {
    const deals = generate(kind, {}, 10, []);
    assert.equal(new Set(deals.map(({ deal }) => deal)).size, 10);
    for (const usual of kind === 'ladder' ? ['row', 'any', 'two'] : [kind])
      assert.deepEqual(readDeals(writeDeals(deals, kind), usual).games, deals);
  }
  assert.ok(generate('row', { cards: 4 }, 50, []).length < 14);
});

/** Asserts what a table gives when it is pasted from a spreadsheet, and from both kinds of CSV file. */
function tableReadsAs(rows, expected) {
  for (const delimiter of ['\t', ',', ';']) {
    const list = Papa.unparse(rows, { delimiter });
    assert.deepEqual(read(list), expected, list);
  }
}
const rowsOf = (text) => text.split('\n').map((line) => line.split('⇥'));

test('par in a second column is no card', () => {
  tableReadsAs(rowsOf('3 1 2⇥4'), ['row 3 1 2']);
  tableReadsAs(rowsOf('2 1 3⇥4\n3 2 1⇥5'), ['row 2 1 3', 'row 3 2 1']);
  tableReadsAs(rowsOf('312⇥4\n321⇥5'), ['row 3 1 2', 'row 3 2 1']);
  tableReadsAs(rowsOf('3⇥1⇥2⇥⇥4\n4⇥3⇥2⇥1⇥7\n3⇥2⇥1⇥⇥5'), ['row 3 1 2', 'row 4 3 2 1', 'row 3 2 1']);
  tableReadsAs(rowsOf('Card 1⇥Card 2⇥Card 3⇥Par\n3⇥1⇥2⇥4'), ['row 3 1 2']);
  tableReadsAs(rowsOf('5 3 | 4 | 2 | 6⇥9'), ['ladder 5 3 | 4 | 2 | 6 | -']);
});

test('the card 12 in a cell of its own is not taken for the row 1 2', () => {
  const deal = '2 1 3 4 5 6 7 8 9 10 13 12 11';
  tableReadsAs([deal.split(' ')], [`row ${deal}`]);
  tableReadsAs(rowsOf('10 11⇥12⇥13'), ['ladder 10 J | Q | K | - | -']);
});

test('answers and notes beside the rows do not turn them into Card Ladder', () => {
  for (const table of [
    '3 1 2 5 4⇥1 2 3 4 5',
    '31254⇥12345',
    '1⇥3 1 2 5 4⇥1 2 3 4 5⇥7',
    'Warm-up⇥3 1 2 5 4⇥Push 3, then send 1',
    '3 1 2 5 4⇥Any method will do',
    '2027-03-01⇥3 1 2 5 4',
    'Answer⇥Deal\n1 2 3 4 5⇥3 1 2 5 4',
    'Nr⇥Aufgabe⇥Lösung\n7⇥3 1 2 5 4⇥1 2 3 4 5',
    'Week 3⇥\nDeal⇥Par\n3 1 2 5 4⇥7',
    '3.0⇥1.0⇥2.0⇥5.0⇥4.0',
    'Game⇥Puzzle\n1⇥3 1 2 5 4',
  ])
    tableReadsAs(rowsOf(table), ['row 3 1 2 5 4']);
  assert.match(read('6 5 4\t1 2\t3').join(), /Choose one: Card Ladder 6 5 4 \| 1 2 \| 3/);
});

test('a column headed Piles or May jam gives each row its rules', () => {
  tableReadsAs(rowsOf('Deal⇥Piles\n2 3 1⇥2'), ['two 2 3 1']);
  tableReadsAs(rowsOf('Deal⇥Piles\n2 3 1⇥2\n2 1⇥1\n3 1 2⇥'), ['two 2 3 1', 'row 2 1', 'row 3 1 2']);
  tableReadsAs(rowsOf('Deal⇥May jam\n2 3 1⇥yes\n2 1⇥no'), ['any 2 3 1', 'row 2 1']);
  assert.deepEqual(read('Deal\tPiles\n2 1\t1', 'two'), ['row 2 1']);
  assert.deepEqual(read('```csv\nDeal,Piles\n2 1,2.0\n```'), ['two 2 1']);
  for (const piles of ['3', 'twp']) assert.match(read(`Deal\tPiles\n2 1\t${piles}`).join(), /^Line 2, .*under “Piles”/);
});

test('a sheet’s numbers are dropped when one is missing, when they start at 6, and after Generate', () => {
  const deals = ['2 1 3', '3 1 2', '1 3 2 4', '4 1 3 2'];
  const expected = deals.map((deal) => `row ${deal}`);
  for (const numbers of [
    [1, 2, 4, 5],
    [6, 7, 8, 9],
    [11, 12, 13, 21],
  ]) {
    for (const cellsOf of [(deal) => [deal], (deal) => deal.split(' '), (deal) => [deal.replaceAll(' ', '')]]) {
      const rows = deals.map((deal, index) => [numbers[index], ...cellsOf(deal)]);
      tableReadsAs(rows, expected);
      assert.deepEqual(read(`${Papa.unparse(rows, { delimiter: '\t' })}\n2 1 4 3\n4 5 | 6`), [
        ...expected,
        'row 2 1 4 3',
        'ladder 4 5 | 6 | - | - | -',
      ]);
    }
  }
  tableReadsAs(rowsOf('Card 1⇥Card 2⇥Card 3⇥Card 4\n3⇥1⇥2\n4⇥1⇥3⇥2'), ['row 3 1 2', 'row 4 1 3 2']);
  tableReadsAs(rowsOf('4⇥2 1 3\n1⇥3 1 2\n2⇥1 3 2 4\n3⇥4 1 3 2'), expected);
  tableReadsAs(rowsOf('1⇥5 3⇥4⇥2⇥6\n3⇥4 5⇥6'), ['ladder 5 3 | 4 | 2 | 6 | -', 'ladder 4 5 | 6 | - | - | -']);
});

test('a row that a spreadsheet turned into a date or a number is refused, with what happened to it', () => {
  for (const [cells, words] of [
    [['3/1/02', '3/1/2002', '03.01.2002', '2002-03-01', '1-Mar-02', '2-Jan', 'Feb-01', '3/1/2'], /looks like a date/],
    [['3,127,546', '3.127.546', '3\u202f127\u202f546', '3127546.00'], /for one number.*: 3 1 2 7 5 4 6\.$/],
    [['4,132'], /for one number.*: 4 1 3 2\.$/],
    [['3.12755E+06'], /rounded it/],
  ]) {
    for (const cell of cells) {
      for (const list of [cell, `1\t${cell}`, `No,Deal\n1,"${cell}"`, `${cell}\t1 2 3`]) {
        const { games: deals, problems } = readDeals(list, 'row');
        assert.deepEqual([deals, problems.length], [[], 1], list);
        assert.match(problems[0], words, list);
      }
    }
  }
});

test('a table with two readings gives no deal until the teacher chooses, and names both', () => {
  for (const [list, readings] of [
    [
      '2 3 1\t2',
      {
        'The row 2 3 1, from cell 1': 'any 2 3 1',
        'Card Ladder 2 3 1 | 2, from cells 1 to 2': 'ladder 2 3 A | 2 | - | - | -',
      },
    ],
    [
      '4\t3\t1\t2\n5\t2\t1\t4\t3',
      { 'The row 4 3 1 2, from cells 1 to 4': 'any 4 3 1 2', 'The row 3 1 2, from cells 2 to 4': 'any 3 1 2' },
    ],
    [
      '1 3 2\t2 1 3 5 4',
      { 'The row 1 3 2, from cell 1': 'any 1 3 2', 'The row 2 1 3 5 4, from cell 2': 'any 2 1 3 5 4' },
    ],
  ]) {
    const { games: deals, problems } = readDeals(list, 'any', ['An answer about another table']);
    assert.deepEqual([deals, problems.length], [[], 1], list);
    for (const [choice, first] of Object.entries(readings)) {
      assert.ok(problems[0].includes(choice), problems[0]);
      assert.equal(read(list, 'any', [choice])[0], first);
    }
  }
});

test('a bad line in a table is named, and is not read from other cells instead', () => {
  assert.deepEqual(read('1\t2 1 3\t1 2 3\n2\t\t1 2 3\n3\t3 1 1\t1 2 3\n4\t3 1 2\t1 2 3\n5\t2 1\t1 2\n12\t\t'), [
    ...['row 2 1 3', 'row 3 1 2', 'row 2 1'],
    'Line 2, “2 ⇥ ⇥ 1 2 3”: there are no cards.',
    'Line 3, “3 ⇥ 3 1 1 ⇥ 1 2 3”: use each number from 1 to 3 once. The 2 is missing.',
    'Line 6, “12”: there are no cards.',
  ]);
  assert.match(read('3,1,2,5').join(), /^Line 1, .*4 is missing/);
});

test('every line is reported with its number, also after a cell with a line break in it', () => {
  const { lines } = readDeals('Deal\tNotes\n2 1\t"Short,\nand easy"\n\n3 1 2\t', 'row');
  assert.deepEqual(
    lines.map(({ number, is, leftOut }) => [number, is, leftOut]),
    [
      [1, 'heading', undefined],
      [2, 'note', undefined],
      [2, 'deal', []],
      [5, 'deal', []],
    ],
  );
});

test('a sheet of deals gives those deals or a question that offers them, whatever stands beside them', () => {
  const sheets = fc.record({
    seeds: fc.array(fc.nat(999), { minLength: 2, maxLength: 6 }),
    game: fc.constantFrom('pops', 'pops', 'ladder'),
    firstNumber: fc.constantFrom(undefined, 1, 6),
    isSpread: fc.boolean(),
    after: fc.constantFrom('', 'par', 'note'),
    delimiter: fc.constantFrom('\t', ',', ';'),
  });
  fc.assert(
    fc.property(sheets, ({ seeds, game, firstNumber, isSpread, after, delimiter }) => {
      const engine = { pops, ladder }[game];
      const rounds = seeds.map((seed) => engine.start({ seed }));
      const rows = rounds.map(({ deal, par }, index) => [
        ...(firstNumber ? [firstNumber + 2 * index] : []),
        ...(isSpread ? deal.split(engine === pops ? ' ' : ' | ') : [deal]),
        ...{ '': [], par: [par], note: ['for Monday'] }[after],
      ]);
      const list = Papa.unparse(rows, { delimiter });
      const choices = readDeals(list, 'row').questions[0]?.choices ?? [''];
      const readings = choices.map((choice) =>
        readDeals(list, 'row', [choice])
          .games.map(({ deal }) => deal)
          .join(),
      );
      assert.ok(readings.includes(rounds.map(({ deal }) => deal).join()), list);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('words in another column never set the rules', () => {
  for (const note of ['does not need two piles', 'like the ladder one', 'may jam, or similar things may happen']) {
    tableReadsAs([['2 1 4 3', note]], ['row 2 1 4 3']);
    tableReadsAs(rowsOf(`Deal⇥Notes\n2 1 4 3⇥${note}`), ['row 2 1 4 3']);
  }
  tableReadsAs(rowsOf('Deal⇥Notes\n2 1 4 3⇥two piles'), ['row 2 1 4 3']);
  assert.deepEqual(readDeals('2 1 4 3\tdoes not need two piles', 'row').lines[0].leftOut, ['does not need two piles']);
});

test('a column of rules needs a heading, and says so', () => {
  tableReadsAs(rowsOf('Deal⇥Rules\n2 3 1⇥Two piles\n2 3 1⇥may jam\n2 1⇥'), ['two 2 3 1', 'any 2 3 1', 'row 2 1']);
  tableReadsAs(rowsOf('Game⇥Deal\nCard Ladder⇥4 5 | 6\nStack Pops⇥2 1'), ['ladder 4 5 | 6 | - | - | -', 'row 2 1']);
  assert.match(read('2 1 4 3\ttwo piles').join(), /^Line 1, .*“two piles” is in a column with no heading/);
});

const notesIn = (list) => readDeals(list, 'row').games.map(({ note }) => note);

test('a line that starts with # is the note of the deal below it, and stays as it was typed', () => {
  assert.deepEqual(notesIn('# Try 2 3 1, "two piles"; 2ⁿ\n2 1\n3 1 2\n#1 goes first.\n\n  ＃ Then pop.\n2 1 3'), [
    'Try 2 3 1, "two piles"; 2ⁿ',
    '',
    '1 goes first. Then pop.',
  ]);
  for (const delimiter of ['\t', ',', ';']) {
    const sheet = rowsOf('Deal⇥Par\n# Say "push", then; pop⇥\n2 1⇥3\n# Again⇥\n3 1 2⇥4');
    assert.deepEqual(notesIn(Papa.unparse(sheet, { delimiter })), ['Say "push", then; pop', 'Again']);
  }
  assert.equal(notesIn(`# ${'🃏'.repeat(200)}\n2 1\n`.repeat(40)).length, 40);
  assert.match(read(`# ${'a'.repeat(201)}\n2 1`)[1], /^Line 1, .*may have 200 characters, and this has 201/);
  assert.match(read('2 1\n# Well done')[1], /^Line 2, .*needs a deal below it/);
});

test('a note may start with a number, and a row of a table may start with #', () => {
  for (const note of ['1. A warm-up', '2: 3 cards', '3) A 3-card row', '4. J is a jack', 'Compare 1 2,2 1'])
    assert.deepEqual(notesIn(`#${/^\d/.test(note) ? '' : ' '}${note}\n2 1`), [note]);
  assert.deepEqual(read('#1. A 2 | 3'), ['ladder A 2 | 3 | - | - | -']);
  for (const delimiter of ['\t', ',', ';']) {
    const sheet = Papa.unparse(rowsOf('#A⇥2 1 3\n# A warm-up⇥3 1 2\n#3 easy⇥2 1\nLast⇥1 2'), { delimiter });
    assert.deepEqual(read(sheet), ['row 2 1 3', 'row 3 1 2', 'row 2 1', 'row 1 2']);
    assert.deepEqual(notesIn(sheet), ['', 'A warm-up', '', '']);
  }
});

test('a column headed Notes becomes the notes, as they were typed', () => {
  for (const delimiter of ['\t', ',', ';'])
    for (const order of [(row) => row, (row) => row.toReversed()]) {
      const rows = rowsOf('Deal⇥Notes\n2 1 3⇥Try 2 3 1, "two piles"; 2ⁿ\n2 1⇥\n3 1 2⇥# Like 2 1');
      const sheet = Papa.unparse(rows.map(order), { delimiter });
      assert.deepEqual(read(sheet), ['row 2 1 3', 'row 2 1', 'row 3 1 2'], sheet);
      assert.deepEqual(notesIn(sheet), ['Try 2 3 1, "two piles"; 2ⁿ', '', 'Like 2 1'], sheet);
    }
  assert.match(read(`Deal\tNotes\n2 1\t${'a '.repeat(101)}`)[1], /^Line 2, .*may have 200 characters/);
});

test('a row to prove is a kind of line, which is written as it is read', () => {
  const { games } = readDeals('2 3 1 prove\n2 1 4 3 prove or similar\n2 1', 'row');
  assert.deepEqual(
    games.map(({ kind }) => kind),
    ['prove', 'prove', 'row'],
  );
  assert.deepEqual(readDeals(writeDeals(games, 'row'), 'row').games, games);
});

test('“or similar” marks a deal of a size that can be generated', () => {
  const { games, problems } = readDeals(
    '2 1 4 3 or similar\n2 1 4 3\n2 4 1 3, may jam, or similar\n2 1 or similar',
    'row',
  );
  assert.deepEqual(
    games.map(({ kind, varies }) => `${kind} ${varies}`),
    ['row true', 'row false', 'any true'],
  );
  assert.match(problems.join(), /^Line 4, .*only of 4 to 13 cards/);
});

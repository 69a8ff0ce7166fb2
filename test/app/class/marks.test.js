import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import Papa from 'papaparse';
import { csvOf, tabbedOf } from '../../../src/app/class/spreadsheet.ts';
import { dealGame } from '../../../src/app/lesson/dealing.ts';
import { handInLink, linkTo, readLink } from '../../../src/app/lesson/plan.ts';
import { sayFigures } from '../../../src/app/lesson/results.ts';
import { writeProgress } from '../../../src/progress/progress-text.ts';
import { handIn, planFrom, resultsOf, summaryOf } from '../../support/hand-ins.js';

const PLAN = planFrom('2 1\n3 1 2\n2 1 3');
const tableOf = (...links) => Papa.parse(csvOf(resultsOf(links.join('\n')).marks), { delimiter: ',' }).data;

/** What mail filters and mail programs do to a link. */
const WRAPPERS = [
  (link) => `https://filter.example/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`,
  (link) =>
    `https://filter.example/v2/url?u=${encodeURIComponent(link).replaceAll('%2F', '_').replaceAll('%', '-')}&d=Dw&e=`,
  (link) => `https://filter.example/v3/__${link.replace('#', '*')}__;Iw!!abc$`,
];
const LAYOUTS = [
  (text) => text.replace(/.{72}/g, '$&\r\n'),
  (text) => text.replace(/.{1,61}/g, '> > $&\n'),
  (text) => text.replace(/.{75}/g, '$&=\n'),
  (text) => `${text}.Thanks`,
  (text) => `${text}Thanks`,
  (text) => `<a href="${text}">${text.slice(0, 90)}…</a>`,
  (text) => text.toUpperCase(),
];

test('a hand-in counts through any filters and line breaks', () => {
  const link = handIn(PLAN, 'Student 1', [true, false, true]);
  const some = (changes) => fc.array(fc.constantFrom(...changes), { maxLength: 3 });
  fc.assert(
    fc.property(some(WRAPPERS), some(LAYOUTS), (wrappers, layouts) => {
      const text = [...wrappers, ...layouts].reduce((text, change) => change(text), link);
      assert.deepEqual(summaryOf(`Here it is:\n${text}\nBye`), ['Student 1 2'], text);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a hand-in that was cut short is listed by its line and name, and the next one counts', () => {
  const text = `Dear teacher\n${handIn(PLAN, 'S1', []).slice(0, -20)}\nThanks\n${handIn(PLAN, 'S2', [true])}`;
  assert.deepEqual(summaryOf(text), ['S2 1', 'Line 2, S1: This hand-in link was cut short or changed.']);
  assert.deepEqual(
    resultsOf(text).others.map(({ text }) => text),
    ['Dear teacher', 'Thanks'],
  );
});

test('a hand-in whose name was damaged is still listed', () => {
  const link = handIn(PLAN, 'S1', []).replace(/(topcardzq1.{10})../, '$1vv');
  assert.deepEqual(summaryOf(link), ['Line 1, : This hand-in link was cut short or changed.']);
});

test('a quoted copy of the lesson’s own link gets no row', () => {
  const quoted = [linkTo(PLAN), ...[...WRAPPERS, ...LAYOUTS].map((change) => change(linkTo(PLAN)))];
  assert.deepEqual(summaryOf([handIn(PLAN, 'S1', [true]), ...quoted].join('\n> ')), ['S1 1']);
});

test('two students with one name get two rows, and one who hands in twice gets one with the further work', () => {
  const links = [
    handIn(PLAN, 'S1', [true], 'a'),
    handIn(PLAN, 'S1', [true], 'b'),
    handIn(PLAN, 'S2', [true, true]),
    handIn(PLAN, 'S2', [true]),
  ];
  const expected = [
    'S1 1: The name “S1” has more than one row, from lines 1 and 2.',
    'S1 1: The name “S1” has more than one row, from lines 1 and 2.',
    'S2 2: This was handed in more than once, on lines 3 and 4. The furthest work is counted.',
  ];
  for (const order of [
    [0, 1, 2, 3],
    [0, 1, 3, 2],
  ])
    assert.deepEqual(summaryOf(order.map((index) => links[index]).join('\n')), expected);
});

test('a link that is sent in under another name does not count', () => {
  const plan = planFrom('3 1 2 7 5 4 6 or similar\n2 1 5 3 4 7 6 or similar', { different: 'yes' });
  const own = handIn(plan, 'S1', [true, true]);
  const work = readLink(new URL(own));
  const copies = [
    handInLink(plan, { ...work, student: 'S2', work: 'new' }),
    `${linkTo(plan)}&student=S3&progress=${work.progress}`,
  ];
  assert.deepEqual(summaryOf([...copies, own].join('\n')), [
    'S1 2',
    'Line 1, S2: This work was done on the deals of another name.',
    'Line 2, S3: This work was done on the deals of another name.',
  ]);
});

const TWICE = 'This was handed in more than once, on lines 1 and 2. The furthest work is counted.';

test('a corrected name heads the row, keeps the deals of the first, and shows both', () => {
  const plan = planFrom('3 1 2 7 5 4 6 or similar', { different: 'yes' });
  const link = handIn(plan, 'Studnet', [true], 'a', { renamed: 'Student' });
  assert.deepEqual(summaryOf(link), ['Student 1: This one piece of work has had the names “Student” and “Studnet”.']);
  assert.deepEqual(readLink(new URL(resultsOf(link).marks.rows[0].link)), readLink(new URL(link)));
  assert.deepEqual(summaryOf(handIn(plan, "o'test", [true], 'a', { renamed: 'O’Test' })), ['O’Test 1']);
});

test('a classmate who takes over a hand-in gets no row of their own, and does not hide its owner', () => {
  const own = handIn(PLAN, 'S1', [true], 'a');
  const names = 'This one piece of work has had the names “S2” and “S1”.';
  const taken = handIn(PLAN, 'S1', [true], 'a', { renamed: 'S2' });
  for (const links of [
    [own, taken],
    [taken, own],
  ])
    assert.deepEqual(summaryOf(links.join('\n')), [`S2 (also S1) 1: ${names}: ${TWICE}`]);
  // Beginning under a classmate's name, to get their deals, is pointed out too.
  const copied = summaryOf(`${own}\n${handIn(PLAN, 'S1', [true], 'b', { renamed: 'S2' })}`);
  assert.equal(copied.filter((row) => row.includes('The name “S1” has more than one row')).length, 2);
});

test('a win is pointed out if another hand-in had no try left for it', () => {
  const plan = planFrom('2 1 3 may jam');
  const game = dealGame(plan.games[0]);
  const progress = writeProgress([game], [{ used: 1, done: 'spent', round: game.engine.play(game.fresh, 'jam') }]);
  const [lost, won] = [handIn(plan, 'S1', [], 'a', { progress }), handIn(plan, 'S1', [true], 'a')];
  assert.match(
    summaryOf(`${lost}\n${won}`)[0],
    /^S1 1: Game 1 is counted, though another hand-in had run out of tries/,
  );
  assert.deepEqual(summaryOf(`${handIn(plan, 'S1', [], 'a')}\n${won}`), [`S1 1: ${TWICE}`]);
});

test('every row is out of the commonest version’s games, and work on other deals is only mentioned', () => {
  const table = tableOf(
    handIn(planFrom('2 1\n3 2 1\n2 1 3'), 'Corrected', [false, true]),
    handIn(PLAN, 'S1', [true]),
    handIn(PLAN, 'S2', []),
    handIn(planFrom('2 1 3\n2 1\n3 1 2'), 'Moved', [true]),
    handIn(planFrom('2 1\n1 3 2\n3 1 2\n2 1 3', { name: 'Renamed' }), 'Added', [false, true]),
    handIn(planFrom('2 1\n2 1 3', { tries: 1 }), 'Removed', [false, true]),
    handIn(planFrom('2 1 two piles\n3 1 2\n2 1 3'), 'Other rules', [true]),
  );
  const missing = (game) => `Game ${game} was not in this student’s version of the lesson.`;
  assert.deepEqual(
    table.slice(1).map((row) => row.join()),
    [
      `Corrected,0,0,0,0,3,${missing(2)} Work on another deal is not counted: 3 2 1 (solved).`,
      'S1,1,0,0,1,3,',
      'S2,0,0,0,0,3,',
      'Moved,0,0,1,1,3,',
      'Added,0,0,0,0,3,Work on another deal is not counted: 1 3 2 (solved).',
      `Removed,0,0,1,1,3,${missing(2)} This link allows 1 try, unlike most.`,
      `Other rules,0,0,0,0,3,${missing(1)} Work on another deal is not counted: 2 1 (solved).`,
      'Share solved,14%,0%,29%,,,',
    ],
  );
});

const marksIn = (links, chosen) => resultsOf(links.join('\n'), chosen).marks.rows.map(({ solved }) => solved);

test('last week’s wins give no mark on the deals that were typed over them, in either order', () => {
  const next = planFrom('1 3 2\n3 2 1\n4 3 2 1');
  for (const [earlier, later] of [
    [{}, {}],
    [{}, { opened: 2 }],
    [{ opened: 1 }, { opened: 2 }],
  ]) {
    const links = [handIn(PLAN, 'S1', [true, true, true], 'a', earlier), handIn(next, 'S1', [], 'a', later)];
    assert.deepEqual([marksIn(links), marksIn(links.toReversed()), marksIn(links, 1)], [[0], [0], [3]]);
    assert.match(resultsOf(links.join('\n')).status, /has 2 versions here, so check/);
  }
});

test('of two versions that are as common the later is marked, with the wins of both on its deals', () => {
  const corrected = planFrom('2 1\n3 2 1\n2 1 3');
  const links = [
    handIn(PLAN, 'S1', [true], 'a', { opened: 1 }),
    handIn(corrected, 'S1', [false, true, true], 'a', { opened: 2 }),
  ];
  assert.deepEqual([marksIn(links), marksIn(links.toReversed()), marksIn(links, 1)], [[3], [3], [2]]);
  // The row's link opens the work as it was counted.
  assert.deepEqual(marksIn([resultsOf(links.join('\n')).marks.rows[0].link]), [3]);
});

test('one student’s many hand-ins do not make their version the commonest', () => {
  const easy = [1, 2, 3].map((opened) => handIn(planFrom('1 2'), 'S3', [true], 'c', { opened }));
  assert.deepEqual(marksIn([...easy, handIn(PLAN, 'S1', [true]), handIn(PLAN, 'S2', [])]), [0, 1, 0]);
});

test('a deal that is set twice must be won twice, and keeps its win when one is removed', () => {
  const [once, twice] = [planFrom('2 1'), planFrom('2 1\n2 1')];
  const links = [handIn(once, 'S1', [true], 'a', { opened: 2 }), handIn(twice, 'S2', [false, true])];
  assert.deepEqual(
    [marksIn(links), marksIn(links, 1)],
    [
      [1, 1],
      [1, 1],
    ],
  );
});

test('the teacher’s own deals earn nothing in a lesson where each student has theirs', () => {
  const plan = planFrom('3 1 2 7 5 4 6 or similar', { different: 'yes' });
  const links = [
    handIn(plan, 'S1', [true]),
    handIn(plan, 'S2', []),
    handIn({ ...plan, different: false }, 'S3', [true]),
  ];
  assert.deepEqual(marksIn(links), [1, 0, 0]);
});

test('a lesson with another id is another lesson, though its name and games are the same', () => {
  const text = [handIn({ ...PLAN, id: 'copy' }, 'S1', [true]), handIn(PLAN, 'S2', []), handIn(PLAN, 'S3', [])].join(
    '\n',
  );
  assert.deepEqual(summaryOf(text), ['S2 0', 'S3 0', 'Line 1, S1: This link is for another lesson.']);
  assert.equal(resultsOf(text, 1).status, '1 student marked. 2 hand-ins were not counted.');
});

test('the three cards that a student picked are in the results', () => {
  const [cell] = resultsOf(handIn(planFrom('3 1 4 5 2 prove'), 'S1', [true])).marks.rows[0].cells;
  assert.deepEqual([cell.done, sayFigures(cell)], ['solved', 'picked 3 4 2, 1 move']);
});

test('names stay text in the CSV and in the copied table, which list a hand-in that was not counted', () => {
  const [changed, kept] = [
    ['=1+1', '@S', '+1', '-1', '007', '3/4', '1e5', 'TRUE'],
    ['S, "2"', 'S;=1', '1234'],
  ];
  const links = [...changed, ...kept].map((name) => handIn(PLAN, name, [true]));
  const { marks } = resultsOf([...links, handIn(PLAN, '=Cut', []).slice(0, -1)].join('\n'));
  const reason = 'Not counted. This hand-in link was cut short or changed. Ask for it again, and copy all of it.';
  for (const [text, delimiter] of [
    [csvOf(marks), ','],
    [tabbedOf(marks), '\t'],
  ]) {
    assert.deepEqual(Papa.parse(text, { delimiter }).data, [
      ['Student', 'Game 1', 'Game 2', 'Game 3', 'Solved', 'Out of', 'Note'],
      ...[...changed.map((name) => `'${name}`), ...kept].map((name) => [name, '1', '0', '0', '1', '3', '']),
      ["'=Cut", '', '', '', '', '', reason],
      ['Share solved', '100%', '0%', '0%', '', '', ''],
    ]);
    assert.deepEqual([text.startsWith('\ufeff'), text.includes('"S;=1"')], [delimiter === ',', true]);
  }
});

test('a text past the limits is refused, and a hand-in that is pasted twice counts once towards them', () => {
  const lines = Array.from({ length: 501 }, (_, n) => handIn(PLAN, `S${n}`, [])).map((link) => `${link} <${link}>`);
  assert.match(resultsOf(lines.join('\n')).status, /^There are 501 hand-ins/);
  assert.equal(resultsOf([...lines.slice(1), `> ${lines[1]}`].join('\n')).status, '500 students marked.');
  assert.match(resultsOf(' '.repeat(10_000_001)).status, /too much text/);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import Papa from 'papaparse';
import { csvOf, tabbedOf } from '../../../src/app/class/spreadsheet.ts';
import { handInLink, linkTo, readLink } from '../../../src/app/lesson/plan.ts';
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
    'S1 1: This name has more than one row, from lines 1 and 2.',
    'S1 1: This name has more than one row, from lines 1 and 2.',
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
  // Where the deals are the same for all, the id of the work still gives a copy away.
  assert.deepEqual(summaryOf(`${handIn(PLAN, 'S1', [true], 'a')}\n${handIn(PLAN, 'S2', [true], 'a')}`), [
    'S1 1: The same work is on line 2, under another name.',
    'Line 2, S2: This is the work of line 1, under another name.',
  ]);
});

test('all the versions of a lesson are marked in one table, which says where a game differed', () => {
  const table = tableOf(
    handIn(planFrom('2 1\n3 2 1\n2 1 3'), 'Corrected', [false, true]),
    handIn(PLAN, 'S1', [true]),
    handIn(PLAN, 'S2', []),
    handIn(planFrom('2 1 3\n2 1\n3 1 2'), 'Moved', [true]),
    handIn(planFrom('2 1\n1 3 2\n3 1 2\n2 1 3', { name: 'Renamed' }), 'Added', [false, true]),
    handIn(planFrom('2 1\n2 1 3', { tries: 1 }), 'Removed', [false, true]),
  );
  assert.deepEqual(
    table.slice(1).map((row) => row.join()),
    [
      'Corrected,0,1,0,,1,3,Game 2 differed: it was 3 2 1 (Stack Pops).',
      'S1,1,0,0,,1,3,',
      'S2,0,0,0,,0,3,',
      'Moved,0,0,1,,1,3,',
      'Added,0,0,0,1,1,4,Game 4 was not in most links: it was 1 3 2 (Stack Pops).',
      'Removed,0,,1,,1,2,Game 2 was not in this version of the lesson. This link allows 1 try, unlike most.',
      'Share solved,17%,20%,33%,100%,,,',
    ],
  );
});

test('a student who hands in both versions has one row', () => {
  const links = [handIn(PLAN, 'S1', [true, true]), handIn(planFrom('2 1\n3 2 1\n2 1 3'), 'S1', [true, false, true])];
  assert.deepEqual(tableOf(...links)[1].slice(0, 6), ['S1', '1', '1', '1', '3', '3']);
  const added = handIn(planFrom('2 1\n3 2 1\n2 1 3\n1 3 2'), 'S1', [true, false, false, true]);
  assert.deepEqual(tableOf(links[0], added)[1].slice(0, 7), ['S1', '1', '1', '0', '1', '3', '4']);
});

test('another lesson that was typed over this one is marked apart from it', () => {
  const text = [
    handIn(planFrom('4 3 2 1', { name: 'Week 4' }), 'S1', [true]),
    handIn(PLAN, 'S2', []),
    handIn(PLAN, 'S3', []),
  ].join('\n');
  assert.deepEqual(summaryOf(text), ['S2 0', 'S3 0', 'Line 1, S1: This link is for another lesson.']);
  assert.equal(resultsOf(text, 1).status, '1 student marked. 2 hand-ins were not counted.');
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

test('a text past the limits is refused', () => {
  assert.match(resultsOf(`${handIn(PLAN, 'S1', [])}\n`.repeat(501)).status, /^There are 501 hand-ins/);
  assert.match(resultsOf(' '.repeat(10_000_001)).status, /too much text/);
});

// The reader of hand-in links that have no code.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pops } from '../../../src/engine/index.ts';
import { fixture, progressOf, resultsOf, summaryOf } from '../../support/hand-ins.js';

const DEALS = [
  { kind: 'row', deal: '2 1 3' },
  { kind: 'ladder', deal: '4 5 | 6 | - | - | -' },
];
const LESSON =
  'https://example.com/games/lesson.html?#name=Week+3&id=0a1b&deals=row+2+1+3_ladder+4+5.6.-.-.-&tries=3&games=2';
const linkFor = (student, wins = [true, false]) =>
  `${LESSON}&${student && `${new URLSearchParams({ student })}&`}progress=${progressOf(DEALS, wins)}`;

const marksOf = (text) => resultsOf(text).marks;

test('a link is found however a list, an email or a spreadsheet carries it', () => {
  const link = linkFor('Student 1');
  for (const text of [
    link,
    `Here it is (${link}). Thanks!`,
    `> > <${link}>`,
    `${link} <${link}>`,
    `[My work](${link})`,
    `[${link}](${link})`,
    `<a href="${link.replaceAll('&', '&amp;')}">My work</a>`,
    `Time,Link,Comment\r\n10:00,${link},Done`,
    `"10:00";"${link}";"Done"`,
    `10:00\t${link}\tDone`,
    `${link}.`,
    `${link}&utm_source=mail`,
    link.replace('#', '%23'),
    link.replace('https://', ''),
    link.replace('.html', ''),
    link.replace('Student+1', 'Student 1'),
    link.replace('Student+1', 'Student%201'),
    `https://filter.example/?url=${encodeURIComponent(link)}&data=05`,
    `${link.replace(/.{60}/g, '> $&\n').replace(/\n(?=[^>])/, '\n> ')}\n> Thanks`,
  ])
    assert.deepEqual(summaryOf(text), ['Student 1 1'], text);
});

test('a name in a link comes back as it was typed', () => {
  for (const name of ['O’Student, 1 (B).', 'a&progress=1 #2 100%', 'طالب ١', '<b>/lesson.html', '=1+1'])
    assert.equal(marksOf(linkFor(name)).rows[0].name, name);
});

test('a link with no name is labelled with the rest of its line', () => {
  const link = linkFor('');
  for (const text of [
    `Student 1: ${link}`,
    `Student 1:${link}`,
    `- Student 1 – ${link}`,
    `${link} Student 1`,
    `${link},Student 1`,
    `Student 1,${link},,`,
    `"Student 1","${link}"`,
    `Student\t1\t${link}`,
    `| Student 1 | ${link} |`,
    `Student 1 <${link}>`,
    `Student 1 (${link}).`,
  ])
    assert.deepEqual(summaryOf(text), ['Student 1 1'], text);
});

test('a hand-in link with no id and no name still counts', () => {
  const { handIn } = fixture('lesson-without-id');
  assert.deepEqual(summaryOf(`Student 1 https://example.com/${handIn}`), ['Student 1 1']);
});

test('a damaged link and a link for another lesson are each pointed out', () => {
  const other = linkFor('S3').replace('0a1b', '2c3d');
  const text = [
    other,
    linkFor('S1'),
    linkFor('S2', [true, true]),
    linkFor('S4').slice(0, -2),
    `S5 ${LESSON.slice(0, 90)}`,
    `${LESSON}&student=S6&progress=1-1.zzzzzzzz-0-4p9idr`,
    `S7 ${LESSON}`,
    linkFor('S8').slice(100),
    'S9 https://example.com/games/lesson.html',
    linkFor('S10').replace('tries=3', 'tries=9'),
  ].join('\n');
  assert.deepEqual(summaryOf(text), [
    'S1 1',
    'S2 2',
    'S10 1: This link allows 9 tries, unlike most.',
    'Line 1, S3: This link is for another lesson.',
    'Line 4, S4: This hand-in link was cut short.',
    'Line 6, S6: This hand-in link is damaged: its moves do not fit its deals.',
    'Line 8, S8: This link was cut short.',
  ]);
  assert.deepEqual(
    resultsOf(text).others.map(({ line }) => line),
    [5, 7, 9],
  );
});

test('no beginning of a link is ever counted, or passed over', () => {
  const link = linkFor('S2');
  for (let length = link.indexOf('?'); length < link.length; length++) {
    const { marks, uncounted, others } = resultsOf(`${linkFor('S1')}\n${link.slice(0, length)}`);
    assert.deepEqual([marks.rows.length, uncounted.length + others.length], [1, 1], link.slice(0, length));
  }
});

test('a name that appears twice is pointed out, and only an exact copy of a named link is counted once', () => {
  assert.deepEqual(
    summaryOf([linkFor('S1'), linkFor('s1', [true, true]), linkFor('S2'), `> ${linkFor('S2')}`].join('\n')),
    [
      'S1 1: The name “S1” has more than one row, from lines 1 and 2.',
      's1 2: The name “S1” has more than one row, from lines 1 and 2.',
      'S2 1',
    ],
  );
  for (const gap of ['\n', ' ', ', ', '\t']) assert.equal(marksOf(linkFor('') + gap + linkFor('')).rows.length, 2);
});

test('each deal is solved once, however many links there are', (t) => {
  const start = t.mock.method(pops, 'start');
  const deals = [{ kind: 'two', deal: '2 3 1' }];
  const lesson = 'https://example.com/lesson.html?#deals=two+2+3+1&games=1';
  const links = [true, false, true].map((won, n) => `${lesson}&student=S${n}&progress=${progressOf(deals, [won])}`);
  assert.deepEqual([summaryOf(links.join('\n')), start.mock.callCount()], [['S0 1', 'S1 0', 'S2 1'], 1]);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealGame } from '../../../src/app/lesson/dealing.ts';
import { gamesFor } from '../../../src/app/lesson/student-games.ts';
import { jamIn } from '../../../src/engine/pops/index.ts';
import { fixture, planFrom } from '../../support/hand-ins.js';

const { plan } = fixture('link-with-notes');
const STUDENTS = Array.from({ length: 30 }, (_, index) => `Student ${index + 1}`);
const dealsOf = (plan, student) => gamesFor(plan, student).map(({ deal }) => deal);

test('a name always gives the same deals, however it is typed', () => {
  for (const [student, deals] of Object.entries(fixture('student-deals')))
    assert.deepEqual(dealsOf(plan, student), deals);
  assert.deepEqual(dealsOf(plan, ' STUDENT\u00a0 １\u200e'), dealsOf(plan, 'Student 1'));
  assert.notDeepEqual(dealsOf({ ...plan, id: 'other' }, 'Student 1'), dealsOf(plan, 'Student 1'));
});

test('students get their own deals of the teacher’s kinds, sizes and grades, where the teacher chose that', () => {
  const shapeOf = (game) => [game.kind, game.note, game.deal.match(/\w+/g).length, dealGame(game).fresh.difficulty];
  for (const student of STUDENTS) {
    assert.deepEqual(gamesFor(plan, student).map(shapeOf), plan.games.map(shapeOf));
    assert.equal(dealsOf(plan, student)[0], '2 1 3');
    assert.deepEqual(gamesFor({ ...plan, different: false }, student), plan.games);
  }
  assert.equal(new Set(STUDENTS.map((student) => dealsOf(plan, student).at(-1))).size, STUDENTS.length);
});

const [JAMS, SORTS] = ['3 1 4 5 2 7 6 or similar\n', '3 1 2 7 5 4 6 or similar\n'];
const rowsFrom = (deals) => planFrom(deals, { rules: 'any', different: 'yes' });

test('everyone has as many rows that jam, in their own order, and no row passes a note', () => {
  const rows = rowsFrom(`${JAMS}${SORTS}# This one jams.\n${JAMS}${JAMS}${SORTS}${SORTS}`);
  const orders = STUDENTS.map((student) =>
    gamesFor(rows, student)
      .map((game) => (jamIn(dealGame(game).fresh) ? 'j' : '-'))
      .join(''),
  );
  assert.deepEqual([...new Set(orders)].sort(), ['-jj--j', '-jj-j-', '-jjj--', 'j-j--j', 'j-j-j-', 'j-jj--']);
});

test('correcting, adding, moving or removing one game leaves each student’s other deals as they were', () => {
  const [first, second] = ['2 1 4 3 6 5 8 7 or similar\n', '5 1 4 2 6 3 7 or similar\n'];
  for (const student of STUDENTS) {
    const kept = dealsOf(rowsFrom(JAMS + SORTS + SORTS), student);
    for (const deals of [
      first + JAMS + SORTS + SORTS,
      SORTS + second + SORTS + JAMS,
      `${SORTS}# A note\n${JAMS}${SORTS}`,
    ])
      assert.deepEqual(
        kept.filter((deal) => !dealsOf(rowsFrom(deals), student).includes(deal)),
        [],
      );
  }
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { dealGame } from '../../../src/app/lesson/dealing.ts';
import { readLink } from '../../../src/app/lesson/plan.ts';
import { nameOf, Students } from '../../../src/app/lesson/students.ts';
import { lessonOf, triesIn, withTries } from '../../../src/progress/lesson-work.ts';
import { lessonRecord } from '../../../src/storage/lesson.ts';
import { fixture, handIn, planFrom } from '../../support/hand-ins.js';
import { Device } from '../../support/tabs.js';

const released = JSON.parse(readFileSync(new URL('fixtures/lesson-without-id.json', import.meta.url), 'utf8'));
const { plan } = readLink(new URL(released.link, 'https://example.com/'));
const tabOn = (device) => new Students(device.newStore(), plan);

test('two tabs keep each other’s students, and give one name one id', () => {
  const device = new Device();
  const tabs = [tabOn(device), tabOn(device)];
  const entered = ['Student 7', 'Student 8'].map((name, index) => tabs[index].named(name));
  entered.forEach((student, index) => tabs[index].enter(student, false));
  assert.notEqual(entered[0].id, entered[1].id);
  assert.deepEqual(
    ['student 7', 'student 8'].map((name) => tabOn(device).named(name).id),
    entered.map(({ id }) => id),
  );
});

test('work with no name is offered again if its copy could not be saved', () => {
  const device = new Device(released.storage);
  const take = (tab) => tab.enter(tab.named('Student 7'), true);
  device.refuses = (key) => key.startsWith('topcard:work:');
  take(tabOn(device));
  assert.deepEqual(tabOn(device).offered, { solved: 1, total: 2 });
  device.refuses = () => false;
  take(tabOn(device));
  assert.deepEqual([tabOn(device).offered, tabOn(device).returning.length], [undefined, 1]);
});

test('the stored list of students, version 1, opens with each student’s work', () => {
  const stored = JSON.parse(readFileSync(new URL('fixtures/students-v1.json', import.meta.url), 'utf8'));
  const students = tabOn(new Device(stored));
  assert.deepEqual([students.returning.map(({ name }) => name), students.offered], [['Student 7'], undefined]);
  assert.ok(stored[`topcard:students:${plan.id}`].includes(students.named('Student 8').id));
});

test('a stored student may have a corrected name', () => {
  const { returning } = tabOn(new Device(fixture('students-renamed')));
  assert.deepEqual(returning, [{ id: '94dbd21e1f', name: 'Studnet 7', renamed: 'Student 7' }]);
});

const ONE_TRY = planFrom('2 1 3 may jam\n2 1');
const LESSON = lessonOf(ONE_TRY.games.map(dealGame), 3);
const studentsOn = (device) => new Students(device.newStore(), ONE_TRY);
const recordOf = (device, id) => lessonRecord(device.newStore(), id, LESSON);
const resultsOf = (device, id) => LESSON.games.map((game) => triesIn(LESSON, recordOf(device, id).get(), game).done);

/** A device on which a student has lost the first game. */
function afterLoss(name) {
  const device = new Device();
  const student = studentsOn(device).enter(studentsOn(device).named(name), false);
  const [game] = LESSON.games;
  const lost = { used: 1, done: 'spent', round: game.engine.play(game.fresh, 'jam') };
  recordOf(device, student.id).set(withTries({ entries: {}, generation: 2 }, game, lost));
  return { device, student };
}

test('going on from a hand-in gives back no try, and takes away no win', () => {
  const { device, student } = afterLoss('S1');
  for (const won of [[false, true], []]) {
    assert.deepEqual(studentsOn(device).goOnFrom(handIn(ONE_TRY, 'S1', won, student.id)), student);
    assert.deepEqual(resultsOf(device, student.id), ['spent', 'solved']);
  }
});

test('a classmate’s hand-in stays their work, even under the same name', () => {
  const { device, student } = afterLoss('S1');
  assert.equal(studentsOn(device).goOnFrom(handIn(ONE_TRY, 'S1', [true, true], 'other')).id, 'other');
  assert.deepEqual([resultsOf(device, student.id), studentsOn(device).returning.length], [['spent', undefined], 2]);
});

test('only a whole hand-in of this lesson, with an id, is gone on from', () => {
  const device = new Device();
  for (const text of [
    handIn(ONE_TRY, 'S1', [true], 'a').slice(0, -1),
    handIn({ ...ONE_TRY, id: 'other' }, 'S1', [true], 'a'),
    handIn(ONE_TRY, 'S1', [true], ''),
    handIn(ONE_TRY, 'S1', [true], 'a', { progress: '2-abc' }),
    'https://example.com/',
  ])
    assert.deepEqual([studentsOn(device).goOnFrom(text), studentsOn(device).returning], [undefined, []]);
});

test('a corrected name outlasts an older hand-in and another tab, and comes with a newer hand-in', () => {
  const { device, student } = afterLoss('Studnet');
  const otherTab = studentsOn(device);
  const [stale] = otherTab.returning;
  studentsOn(device).rename(student, 'Student');
  const corrected = { ...student, renamed: 'Student' };
  assert.deepEqual(otherTab.enter(stale, false), corrected);
  assert.deepEqual(otherTab.goOnFrom(handIn(ONE_TRY, 'Studnet', [], student.id)), corrected);

  const school = afterLoss('Studnet');
  const link = handIn(ONE_TRY, 'Studnet', [], school.student.id, { renamed: 'Student' });
  assert.equal(nameOf(studentsOn(school.device).goOnFrom(link)), 'Student');
});

test('no name that has work here can be taken, however it is typed or has been corrected', () => {
  const { device, student } = afterLoss("O'Test");
  const students = studentsOn(device);
  students.rename(student, 'Moved aside');
  const other = students.enter(students.named('S2'), false);
  for (const name of ['O’TEST', 'moved aside'])
    assert.deepEqual([students.named(name), students.rename(other, name)], [undefined, undefined]);
  assert.equal(nameOf(students.rename(student, 'O’Test')), 'O’Test');
});

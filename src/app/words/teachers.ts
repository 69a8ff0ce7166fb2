// The words of the pages for teachers that change with a number or hold a list. These pages are in English only.
import { wording } from '../shared/wording.js';

export const say = wording({
  assists: { one: '{count} assist', other: '{count} assists' },
  deals: { one: '{count} deal', other: '{count} deals' },
  games: { one: '{count} game', other: '{count} games' },
  handIns: { one: '{count} hand-in', other: '{count} hand-ins' },
  moves: { one: '{count} move', other: '{count} moves' },
  students: { one: '{count} student', other: '{count} students' },
  tries: { one: '{count} try', other: '{count} tries' },
  notCounted: { one: '{count} hand-in was not counted.', other: '{count} hand-ins were not counted.' },
  otherLines: { one: '{count} line has no hand-in', other: '{count} lines have no hand-in' },
  namesListed: { one: '{count} name', other: '{count} names' },
  names: 'This one piece of work has had the names {items}.',
  missing: {
    one: 'Game {items} was not in this student’s version of the lesson.',
    other: 'Games {items} were not in this student’s version of the lesson.',
  },
  otherDeals: {
    one: 'Work on another deal is not counted: {items}.',
    other: 'Work on other deals is not counted: {items}.',
  },
  retaken: {
    one: 'Game {items} is counted, though another hand-in had run out of tries on it or given it up.',
    other: 'Games {items} are counted, though another hand-in had run out of tries on them or given them up.',
  },
  lines: { one: 'line {items}', other: 'lines {items}' },
});

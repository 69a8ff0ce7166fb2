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
  lines: { one: 'line {items}', other: 'lines {items}' },
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { addDays, calendarIn, minutesLeftToday } from '../../src/progress/days.ts';
import { IN_STREAK, markOf, statsOf } from '../../src/progress/history.ts';

test('a day lasts until its zone’s midnight, also one of 23 or 25 hours or one whose midnight is skipped', () => {
  for (const [zone, time, day, hours] of [
    ['Europe/London', '2027-03-28T00:00Z', '2027-03-28', 23],
    ['Europe/London', '2027-10-30T23:00Z', '2027-10-31', 25],
    ['America/Havana', '2027-03-13T05:00Z', '2027-03-13', 24],
    ['Asia/Kathmandu', '2027-01-01T18:00Z', '2027-01-01', 0.25],
  ]) {
    const now = Date.parse(time);
    assert.deepEqual([calendarIn(zone)(now), minutesLeftToday(calendarIn(zone), now)], [day, hours * 60], zone);
  }
});

test('the streaks are those that a walk through the calendar finds', () => {
  const mark = fc.constantFrom(
    0,
    markOf(false),
    markOf(true, true, true),
    markOf(true, false, true),
    markOf(true, true, false),
  );
  fc.assert(
    fc.property(fc.array(mark, { minLength: 12, maxLength: 12 }), (list) => {
      const marks = Object.fromEntries(
        list.flatMap((mark, index) => (mark ? [[addDays('2028-02-24', index), mark]] : [])).reverse(),
      );
      // The last two days are still to come.
      const past = list.slice(0, list[9] ? 10 : 9);
      const runs = past
        .map((mark) => (mark & IN_STREAK ? 'x' : ' '))
        .join('')
        .split(' ')
        .map((run) => run.length);
      const { streak, bestStreak } = statsOf(marks, '2028-03-04');
      assert.deepEqual([streak, bestStreak], [runs.at(-1), Math.max(...runs)]);
    }),
    { seed: 1 },
  );
});

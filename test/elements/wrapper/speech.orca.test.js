import assert from 'node:assert/strict';
import { assertBrief, testByEar } from '../../support/orca/enter.js';
import { keysToSort } from '../../support/orca/row.js';

/** Wins the row that Orca reads out, and gives the last thing said. */
async function winByEar(once) {
  const deal = /^Row: ([^.]*)\./.exec(await once('l'))[1];
  let last;
  for (const key of keysToSort(deal)) last = await once(key);
  return last;
}

/** Tabs to a button, through the menu if need be, and presses it. Gives all that is then said. */
async function choose(press, name) {
  for (let count = 0; count < 12; count++) {
    const lines = await press('Tab');
    if (lines.some((line) => line.startsWith(name))) return (await press('Return')).join(' ');
    if (lines.some((line) => line.startsWith('Menu'))) await press('Return');
  }
  return assert.fail(`No button is called ${name}.`);
}

testByEar(
  'a daily is won by ear, and a past day is opened from its calendar',
  '<topcard-daily tries="2"><stack-pops cards="4"></stack-pops></topcard-daily>',
  async ({ press, once, entry }) => {
    assert.match(entry, /Try 1 of 2.*Focus mode/);
    assert.match(
      await winByEar(once),
      /You won.*Solved on try 1\. Streak 1, Best streak 1\. Next puzzle in.* Tab to Share\.$/,
    );
    assert.match(await choose(press, 'Past days'), /Past days tool bar.*, solved push button.*Focus mode/);
    assert.doesNotMatch((await press('Left')).join(' '), /solved/);
    assertBrief((await press('Return')).join(' '), /\w+day\b.* moves left\./, 25);
    assert.match(await winByEar(once), /You won/);
  },
  // In Firefox, Orca often misses the focus coming back from the calendar.
  ['Chromium'],
);

const games = ['2 1', '1 3 2', '3 1 2'].map((deal) => `<stack-pops deal="${deal}"></stack-pops>`);

testByEar(
  'in a lesson, each way to another game reads its board and passes keys to it',
  `<topcard-lesson>${games.join('')}</topcard-lesson>`,
  async ({ press, once }) => {
    // Orca skips the board's name if the pressed button is already gone, and the announcement then says which game it is.
    const arrival = (number) => new RegExp(`^(?=.*Game ${number} of 3)(?=.*Send \\d push button.*Focus mode)`);

    assert.match(await winByEar(once), /1 of 3 solved\. Tab to Next game\.$/);
    assert.match(await choose(press, 'Next game'), arrival(2));
    assert.match(await choose(press, 'Next game'), arrival(3));
    assert.match(await choose(press, 'Previous game'), arrival(2));
    assert.match(await winByEar(once), /2 of 3 solved\./);
    await choose(press, 'Summary');
    assert.match(await choose(press, 'Game 3 of 3'), arrival(3));
    assert.match(await winByEar(once), /3 of 3 solved\./);
  },
);

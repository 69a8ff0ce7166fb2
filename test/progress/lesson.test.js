import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readProgress } from '../../src/progress/progress-text.ts';
import { Device, LessonTab } from '../support/tabs.js';

const [FIRST, SECOND, THIRD] = [{ deal: '2 1 3' }, { deal: '3 1 2' }, { deal: '1 3 2' }];
const GAMES = [FIRST, SECOND, THIRD];
const TIGHTENED = [{ ...FIRST, budget: 'par' }, SECOND, THIRD];
const statesOf = ({ tries }) => tries.map(({ done }) => done ?? 'open').join(' ');

/** The first game is won one move over par, and the second at par. */
const twoWon = (device) => new LessonTab(device, GAMES).play(['pop']).advance().on(1).advance();

test('tightening one game’s budget under a stored win reopens only that game, and loosening it brings the win back', () => {
  const device = new Device();
  const leftOpen = twoWon(device).set(TIGHTENED);
  const tab = new LessonTab(device, TIGHTENED);
  assert.deepEqual([statesOf(leftOpen), statesOf(tab)], ['open solved open', 'open solved open']);
  assert.equal(statesOf({ tries: readProgress(tab.lesson.games, tab.progress) }), 'open solved open');
  tab.on(2).advance();
  assert.equal(statesOf(new LessonTab(device, GAMES)), 'solved solved solved');
});

test('work that an earlier release saved beside a record that it could not read is merged with that record', () => {
  const [device, later] = [new Device(), new Device()];
  twoWon(device);
  new LessonTab(later, TIGHTENED).on(2).advance();
  const [[key, text]] = Object.entries(later.storage);
  device.storage[`${key}+`] = text;
  const tab = new LessonTab(device, TIGHTENED);
  assert.equal(statesOf(tab), 'open solved solved');
  tab.on(0).advance(2);
  assert.equal(new LessonTab(device, TIGHTENED).round.moves.length, 2);
});

test('work is kept while its game is away, and a change of games alone stores nothing', () => {
  const device = new Device();
  const tab = twoWon(device);
  assert.deepEqual([tab.set([THIRD]).solved, statesOf(tab.set([THIRD, SECOND, FIRST]))], [0, 'open solved solved']);
  assert.equal(Object.keys(device.storage).length, 1);
});

test('other deals under one storage key start afresh, and leave the old record alone', () => {
  const device = new Device();
  new LessonTab(device, GAMES)
    .advance()
    .set([FIRST, SECOND, { seed: 'week 4' }])
    .on(2)
    .advance(1);
  const tab = new LessonTab(device, GAMES);
  assert.deepEqual([tab.solved, tab.on(2).round.moves.length, Object.keys(device.storage).length], [1, 0, 2]);
  assert.equal(new LessonTab(device, [FIRST, SECOND]).solved, 0);
});

test('lowering `tries` gives no extra try', () => {
  const tab = new LessonTab(new Device(), GAMES).on(1).lose().restart().set(GAMES, 1);
  assert.deepEqual([statesOf(tab.advance()), tab.solved], ['open spent open', 0]);
});

test('after Start again, a tab that still holds the old work cannot bring it back', () => {
  const device = new Device();
  const [first, second] = [twoWon(device), new LessonTab(device, GAMES)];
  device.refuses = () => true;
  second.on(2).advance();
  device.refuses = () => false;
  first.request({ kind: 'start-again' });
  second.store.refresh();
  second.on(0).advance(1);
  for (const tab of [first.refresh(), second, new LessonTab(device, GAMES)])
    assert.deepEqual([statesOf(tab), tab.on(0).round.moves.length], ['open open open', 1]);
});

test('restore replaces stored work, also with less', () => {
  const device = new Device();
  const { progress } = new LessonTab(new Device(), GAMES).on(2).advance();
  twoWon(device).request({ kind: 'restore', progress });
  assert.equal(statesOf(new LessonTab(device, GAMES)), 'open open solved');
});

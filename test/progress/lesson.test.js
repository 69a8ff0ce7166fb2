import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ladder, pops } from '../../src/engine/index.ts';
import { handInProgressOf, lessonOf, progressOf, triesIn, withTries } from '../../src/progress/lesson-work.ts';
import { dealForLesson, fingerprintOf, readProgress, writeEntry } from '../../src/progress/progress-text.ts';
import { earlierWork, lessonRecord } from '../../src/storage/lesson.ts';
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

/** What release 0.1.0 stored for a tab's work. */
function asVersion1({ lesson: { games }, tries }, ending = '') {
  const entries = games.map((game, index) => writeEntry(game, tries[index]));
  const progress = [1, ...entries, fingerprintOf(...games)].join('-');
  return { [`topcard:lesson:k:${fingerprintOf(...games)}${ending}`]: JSON.stringify({ version: 1, progress }) };
}

test('the stored work of either version opens whole', () => {
  for (const version of [1, 2]) {
    const url = new URL(`../storage/fixtures/progress-v${version}.json`, import.meta.url);
    const { games, storage } = JSON.parse(readFileSync(url, 'utf8'));
    const dealt = games.map(({ tag, settings }) => dealForLesson(tag === 'stack-pops' ? pops : ladder, settings));
    const place = [new Device(storage).newStore(), 'week-3', lessonOf(dealt, 2)];
    const work = version === 1 ? earlierWork(...place) : lessonRecord(...place).get();
    assert.deepEqual(
      place[2].games
        .map((game) => triesIn(place[2], work, game))
        .map(({ used, done, round }) => [used, done, round.moves]),
      games.map(({ used, done, moves }) => [used, done, moves]),
    );
  }
});

test('work that an earlier release saved beside a record that it could not read is merged with that record', () => {
  const later = new LessonTab(new Device(), TIGHTENED).on(2).advance();
  const device = new Device({ ...asVersion1(twoWon(new Device())), ...asVersion1(later, '+') });
  const tab = new LessonTab(device, TIGHTENED);
  assert.equal(statesOf(tab), 'open solved solved');
  tab.on(0).advance(2);
  assert.equal(new LessonTab(device, TIGHTENED).round.moves.length, 2);
});

test('work of an earlier release does not come back after Start again', () => {
  const device = new Device(asVersion1(twoWon(new Device())));
  new LessonTab(device, GAMES).request({ kind: 'start-again' });
  assert.equal(statesOf(new LessonTab(device, GAMES)), 'open open open');
});

const OTHER = { deal: '2 1' };
const CORRECTIONS = [
  [[FIRST, OTHER, THIRD], 'solved open open'],
  [[OTHER, ...GAMES], 'open solved solved open'],
  [[SECOND, THIRD], 'solved open'],
  [[THIRD, SECOND, FIRST], 'open solved solved'],
  [TIGHTENED, 'open solved open'],
];

test('changing, adding, removing or moving one game keeps the work on the others, and so does putting it back', () => {
  for (const [games, states] of CORRECTIONS) {
    const device = new Device();
    const leftOpen = twoWon(device);
    const { progress } = leftOpen;
    const restored = new LessonTab(new Device(), games).request({ kind: 'restore', progress });
    const tabs = [leftOpen.set(games), new LessonTab(device, games), restored];
    assert.deepEqual(tabs.map(statesOf), [states, states, states]);
    tabs[1].on(games.indexOf(THIRD)).advance();
    assert.equal(statesOf(new LessonTab(device, GAMES)), 'solved solved solved');
  }
});

test('a progress carries the work on a game that has been taken away, and a hand-in does not', () => {
  const restored = (games, { progress }) => new LessonTab(new Device(), games).request({ kind: 'restore', progress });
  const without = restored([FIRST, THIRD], twoWon(new Device()));
  assert.equal(statesOf(restored(GAMES, without.on(1).advance())), 'solved solved solved');
  const work = { entries: { abcdef: ['1.2'] } };
  assert.deepEqual(
    [progressOf, handInProgressOf].map((write) => write(without.lesson, work).includes('-abcdef.1.2-')),
    [true, false],
  );
  assert.throws(() => restored([OTHER], without), { params: { field: 'deals' } });
});

test('work on games that have been taken away never takes a progress past 4,096 characters', () => {
  const lesson = lessonOf([dealForLesson(pops, FIRST)], 3);
  const old = Array.from({ length: 500 }, (_, index) => [String(index).padStart(6, '0'), ['1.abcdef']]);
  const [game] = lesson.games;
  const work = withTries({ entries: Object.fromEntries(old) }, game, { used: 2, round: game.fresh });
  const progress = progressOf(lesson, work);
  assert.ok(progress.length > 4000 && progress.length <= 4096, `${progress.length} characters`);
  assert.equal(readProgress(lesson.games, progress)[0].used, 2);
});

test('games with the same deal are played apart, and removing one of them drops the least work', () => {
  const device = new Device();
  const thrice = [FIRST, FIRST, SECOND, FIRST];
  const tab = new LessonTab(device, thrice).on(1).giveUp().on(3).advance();
  assert.equal(statesOf(tab), 'open gave-up open solved');
  assert.equal(statesOf(new LessonTab(device, [FIRST, SECOND, FIRST])), 'gave-up open solved');
  assert.equal(statesOf(new LessonTab(device, [SECOND, FIRST]).on(0).advance()), 'solved solved');
  assert.equal(statesOf(new LessonTab(device, thrice)), 'open gave-up solved solved');
});

test('two tabs with two versions of a lesson keep each other’s work', () => {
  const device = new Device();
  const [older, newer] = [new LessonTab(device, GAMES).on(1).advance(1), new LessonTab(device, [FIRST, OTHER])];
  older.advance();
  newer.on(1).advance();
  older.on(2).advance();
  assert.equal(statesOf(new LessonTab(device, [...GAMES, OTHER])), 'open solved solved solved');
});

test('raising `tries` reopens a game that ran out of them, but not one that was given up', () => {
  const device = new Device();
  new LessonTab(device, GAMES, 1).advance(1).restart().on(1).lose().on(2).giveUp();
  assert.equal(statesOf(new LessonTab(device, GAMES, 1)), 'spent spent gave-up');
  const tab = new LessonTab(device, GAMES, 2);
  assert.deepEqual([statesOf(tab), tab.round.moves], ['open open gave-up', []]);
  tab.advance().on(1).restart().advance(1);
  const { tries } = new LessonTab(device, GAMES, 2);
  assert.deepEqual([tries[0].done, tries[0].used, tries[1].used, tries[1].round.moves.length], ['solved', 2, 1, 1]);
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

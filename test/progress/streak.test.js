import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ladder, pops } from '../../src/engine/index.ts';
import { readDaily } from '../../src/storage/daily-summary.ts';
import { DailyTab, Device } from '../support/tabs.js';

// Version 1.0.0 wrote these in a browser. Card Ladder was won from 5 to 7 March as it comes, and on 8 and 9 March with
// `budget="par+2"`, under which 10 March has two moves. The other three backups are of other puzzles.
const { storage, backups } = JSON.parse(
  readFileSync(new URL('../storage/fixtures/daily-1.0.0.json', import.meta.url), 'utf8'),
);
const TODAY = '2027-03-10';
const keyless = (device, dealSettings = {}, engine = ladder) =>
  new DailyTab(device, { name: '', engine, dealSettings });
const summaryOf = (tab) => readDaily(tab.store, tab.snapshot.settings.name, tab.device.today);
const streakOf = (tab) => summaryOf(tab).stats.streak;

test('the streaks that 1.0.0 kept for each choice of settings become one, which survives a weekly level', () => {
  const device = new Device(storage);
  const tab = keyless(device, { level: 'weekly' });
  assert.deepEqual([tab.stats, tab.advance().stats], ['5 5 5 5 5', '6 6 6 6 6']);
  assert.equal(keyless(device, { cards: 8 }).stats, '6 6 6 6 6');
  for (const key of Object.keys(storage)) assert.equal(device.storage[key], storage[key], key);
});

test('each series and each kind of game has its own streak', () => {
  const device = new Device(storage);
  const tabs = [
    keyless(device, { series: 'north #1', level: 'weekly' }),
    keyless(device, { series: 'north #2' }),
    keyless(device, { rows: 'prove' }, pops),
    keyless(device, { piles: 2, level: 'weekly' }, pops),
  ];
  assert.deepEqual(tabs.map(streakOf), [1, 0, 2, 1]);
});

test('two dailies with different settings keep their own tries', () => {
  const device = new Device(storage);
  const [tight, weekly] = [keyless(device, { budget: 'par+2' }), keyless(device, { level: 'weekly' })];
  assert.deepEqual([tight.round.moves.length, weekly.round.moves.length], [2, 0]);
  weekly.advance();
  assert.deepEqual(
    [tight.refresh().onShow.practice, tight.round.moves.length, tight.stats],
    [undefined, 2, '6 6 6 6 6'],
  );
});

test('keys keep two dailies apart, and each starts from the streak that it had', () => {
  const device = new Device(storage);
  const keyed = (name, dealSettings) => new DailyTab(device, { name, engine: ladder, dealSettings });
  const [usual, tight] = [keyed('usual', {}), keyed('tight', { budget: 'par+2' })];
  assert.deepEqual(
    [usual.stats, tight.stats, keyed('new', { cards: 8 }).stats],
    ['3 3 3 0 3', '2 2 2 2 2', '0 0 0 0 0'],
  );
  tight.set({ dealSettings: { level: 'weekly' } }).advance();
  assert.deepEqual([usual.reload().stats, tight.reload().stats], ['3 3 3 0 3', '3 3 3 3 3']);
  tight
    .set({ dealSettings: { budget: 'par+2' } })
    .reload()
    .snapshot.storage.forget();
  assert.deepEqual([usual.reload().stats, tight.reload().stats], ['3 3 3 0 3', '0 0 0 0 0']);
});

test('a key that is added later takes up the joined streak, and has its own tries', () => {
  const tab = keyless(new Device(storage), { level: 'weekly' }).advance();
  const keyed = tab.set({ name: 'ladder' }).reload();
  assert.deepEqual([keyed.stats, keyed.onShow.practice], ['6 6 6 6 6', undefined]);
});

test('the backups of 1.0.0 restore under other settings, and those of other puzzles do not', () => {
  const device = new Device();
  const tab = keyless(device, { level: 'weekly' }).restore(Object.values(backups).join('\n'));
  assert.deepEqual([tab.stats, tab.round.level, tab.round.moves], ['5 5 5 5 5', 3, []]);
  assert.equal(keyless(device, { budget: 'par+2' }).round.moves.length, 2);
  for (const other of [backups.series, backups.pops])
    assert.throws(() => tab.restore(other), { params: { field: 'puzzle' } });
  assert.equal(new DailyTab(new Device(), { engine: ladder }).restore(backups.usual).stats, '3 3 3 0 3');
});

test('forgetting a puzzle removes what every release stored of it, and nothing else', () => {
  const device = new Device({ ...storage, other: '1' });
  keyless(device).snapshot.storage.forget();
  const others = Object.keys(storage).filter((key) => /stack-pops|north/.test(key));
  assert.deepEqual(Object.keys(device.storage), [...others, 'other']);
});

test('a streak stands while yesterday’s round can save it', () => {
  for (const [finish, streak] of [
    [(tab) => tab.open(TODAY).advance(), 7],
    [(tab) => tab.open(TODAY).giveUp(), 1],
    [(tab) => ((tab.device.today = '2027-03-12'), tab), 1],
  ]) {
    const device = Object.assign(new Device(storage), { today: '2027-03-11' });
    const tab = keyless(device, { budget: 'par+2' });
    assert.deepEqual([tab.day, summaryOf(tab).waiting, streakOf(tab)], [TODAY, TODAY, 5]);
    tab.open(device.today).advance();
    assert.deepEqual([summaryOf(tab).waiting, streakOf(tab)], [device.today, 5]);
    assert.equal(streakOf(finish(tab)), streak);
  }
});

test('a win counts only within a day of its date, also after a backup', () => {
  const tab = new DailyTab(new Device());
  for (const day of ['2027-03-11', '2027-03-12', '2027-03-13']) tab.open(day).advance();
  const moved = new DailyTab(new Device()).restore(tab.backup);
  for (const one of [tab, moved]) {
    one.device.today = '2027-03-13';
    assert.equal(one.reload().open('2027-03-12').stats, '3 3 3 0 1');
  }
});

test('the summary covers every size under one key, counts a day once, and stores nothing', () => {
  const device = new Device();
  new DailyTab(device, { name: 'k#a' }).lose().restart().advance().open('2027-03-08').advance(1);
  new DailyTab(device, { name: 'k#b', dealSettings: { cards: 5 } }).advance().open('2027-03-09').giveUp();
  device.written.length = 0;
  const { history, winsByTry } = readDaily(device.newStore(), 'k', TODAY);
  assert.deepEqual(history, { '2027-03-08': 'under-way', '2027-03-09': 'unsolved', [TODAY]: 'solved' });
  assert.deepEqual([winsByTry, device.written], [[1, 0, 0, 0, 0, 0], []]);
});

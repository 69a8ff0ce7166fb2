import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ladder, pops } from '../../src/engine/index.ts';
import { addDays } from '../../src/progress/days.ts';
import { dayFormat } from '../../src/storage/daily.ts';
import { DailyTab, Device } from '../support/tabs.js';

const refused = (field) => ({ name: 'SettingsError', setting: 'backup', code: 'bad-round', params: { field } });

/** Today is solved on its second try, two past days are done, and two are under way, one of them at another size. */
function played() {
  const tab = new DailyTab(new Device()).lose().restart().advance();
  tab.open('2027-03-08').advance().open('2027-03-07').giveUp();
  tab.open('2027-03-06').lose().restart().advance(2);
  return tab
    .set({ dealSettings: { cards: 9, piles: 2 } })
    .open('2027-03-05')
    .advance(3)
    .set({ dealSettings: {} });
}

test('a backup gives another device the same history, figures and rounds, and today cannot be won twice', () => {
  const first = played();
  const second = new DailyTab(new Device()).restore(first.backup);
  assert.deepEqual([second.history, second.stats, second.backup], [first.history, '3 2 2 1 1', first.backup]);
  for (const day of ['2027-03-10', '2027-03-06', '2027-03-05']) {
    const [ours, theirs] = [first, second].map((tab) => tab.open(day).onShow.record);
    assert.deepEqual(
      [theirs.round, theirs.used, theirs.lines, theirs.done],
      [ours.round, ours.used, ours.lines, ours.done],
    );
  }
  for (const day of ['2027-03-10', '2027-03-08', '2027-03-07']) second.open(day).restart().advance();
  assert.deepEqual([second.stats, second.finished], ['3 2 2 1 1', []]);
});

test('a backup of version 1 restores whole', () => {
  const backup = readFileSync(new URL('fixtures/backup-v1.txt', import.meta.url), 'utf8');
  const tab = new DailyTab(new Device()).restore(backup);
  assert.deepEqual(tab.history, {
    '2027-03-05': 'under-way',
    '2027-03-06': 'under-way',
    '2027-03-07': 'unsolved',
    '2027-03-08': 'solved',
    '2027-03-10': 'solved',
  });
  const { piles, moves } = tab.open('2027-03-05').round;
  assert.deepEqual([tab.stats, piles, moves.length], ['3 2 2 1 1', 2, 3]);
});

test('restoring merges, and never loses a solved day or a round that is further on', () => {
  const here = new DailyTab(new Device()).giveUp();
  here.open('2027-03-07').advance().open('2027-03-06').advance().open('2027-03-04').advance(3);
  const there = played().open('2027-03-04').advance(1);
  const [ours, theirs] = [here.backup, there.backup];
  for (const tab of [here.restore(theirs).restore(theirs), there.restore(ours)]) {
    assert.deepEqual(Object.values(tab.history), ['under-way', 'under-way', 'solved', 'solved', 'solved', 'solved']);
    assert.deepEqual([tab.stats, tab.open('2027-03-04').round.moves.length], ['4 4 4 1 1', 3]);
  }
});

const WAYS = { restore: (tab) => tab.backup, import: (tab) => tab.exported };

test('an older account of try 1 does not erase try 2, on either device and in either order', () => {
  for (const [way, take] of Object.entries(WAYS)) {
    const here = new DailyTab(new Device()).lose();
    const older = take(here);
    const newer = take(here.restart().advance(5));
    const others = [
      new DailyTab(new Device())[way](older)[way](newer),
      new DailyTab(new Device())[way](newer)[way](older),
    ];
    for (const tab of [here[way](older), ...others]) {
      const { used, round } = tab.reload().onShow.record;
      assert.deepEqual([used, round.status, round.moves.length], [1, 'playing', 5], way);
    }
  }
});

test('restoring says that nothing was saved while storage refuses it, however often it is tried', () => {
  const { backup, history } = played();
  for (const refuses of [() => true, (key) => key.includes('history')]) {
    const device = Object.assign(new Device(), { refuses });
    const tab = new DailyTab(device);
    assert.deepEqual([tab.restore(backup).wasSaved, tab.restore(backup).wasSaved], [false, false]);
    device.refuses = () => false;
    assert.deepEqual([tab.restore(backup).wasSaved, tab.reload().history], [true, history]);
  }
});

test('every backup in a paste is merged, and another puzzle’s is passed over', () => {
  const [one, two, other] = [
    ['k', '2027-03-10'],
    ['k', '2027-03-09'],
    ['other', '2027-03-08'],
  ].map(([name, day]) => new DailyTab(new Device(), { name, day }).advance().backup);
  for (const text of [`${one}\n${two}`, `Phone: ${two}. Work: ${other}\n> Tablet: ${one}`])
    assert.deepEqual(new DailyTab(new Device()).restore(text).history, {
      '2027-03-09': 'solved',
      '2027-03-10': 'solved',
    });
  assert.throws(() => new DailyTab(new Device()).restore(`${one} ${two.slice(0, -9)}`), refused('format'));
});

test('a day that was given up here and solved there is solved, even if only its mark arrives', () => {
  for (const day of ['2027-03-10', '2027-03-01']) {
    const here = new DailyTab(new Device(), { day }).advance(1).giveUp();
    const there = new DailyTab(new Device(), { day }).advance();
    const [ours, theirs] = [here.backup, there.backup];
    for (const tab of [here.restore(theirs), there.restore(ours)]) {
      assert.deepEqual(tab.history, { [day]: 'solved' });
      assert.notEqual(tab.onShow.record.done, 'gave-up');
    }
  }
});

test('a replay of a day that was moved counts for nothing, and a day that was won twice counts once', () => {
  const win = () => new DailyTab(new Device(), { day: '2027-03-01' }).advance();
  const moved = new DailyTab(new Device(), { day: '2027-03-01' }).restore(win().backup).lose().restart().giveUp();
  assert.deepEqual([moved.stats, moved.finished, win().import(win().exported).stats], ['1 1 1 0 0', [], '1 1 1 0 0']);
});

test('a day’s record is refused unless every field of it is sound', () => {
  const { days } = JSON.parse(new DailyTab(new Device()).lose().exported);
  const sound = days['2027-03-10'];
  const isRead = (fields) => {
    try {
      return !!dayFormat(pops).read({ ...sound, ...fields });
    } catch {
      return false;
    }
  };
  const unsound = [
    ...[[['nope']], [[...sound.lines[0], 'push']], Array(10).fill([]), ['push'], null].map((lines) => ({ lines })),
    ...[{ used: -1 }, { used: 1e300 }, { done: 'maybe' }, { begun: 'soon' }],
  ];
  assert.deepEqual([isRead({}), unsound.filter(isRead)], [true, []]);
});

test('a backup carries the level of each day, also to a page that has since changed its settings', () => {
  const first = new DailyTab(new Device(), { dealSettings: { level: 'weekly', series: 'a: b, c~' } });
  first.advance(1).open('2027-03-07').advance(2);
  first
    .set({ dealSettings: { level: 2, series: 'a: b, c~' } })
    .open('2027-03-06')
    .advance(1);
  const second = new DailyTab(new Device(), { dealSettings: { series: 'a: b, c~' } }).restore(first.backup);
  const rounds = (tab) => ['2027-03-10', '2027-03-07', '2027-03-06'].map((day) => tab.open(day).round);
  assert.deepEqual([rounds(second), rounds(second).map(({ level }) => level)], [rounds(first), [3, 7, 2]]);
});

test('a round that was begun yesterday on one device can be finished for the streak on another', () => {
  const { backup } = new DailyTab(new Device()).advance(2);
  const tab = new DailyTab(Object.assign(new Device(), { today: '2027-03-11' })).restore(backup);
  assert.equal(tab.open('2027-03-10').advance().stats, '1 1 1 1 1');
});

test('a backup restores under other settings of the same puzzle, with the deals that were played', () => {
  const first = played();
  const second = new DailyTab(new Device(), { dealSettings: { cards: 12 } }).restore(first.backup);
  assert.deepEqual(second.open('2027-03-06').round, first.open('2027-03-06').round);
});

test('a backup is read as mail programs and people pass it on', () => {
  const { backup, history } = played();
  for (const text of [
    ` ${backup}\r\n`,
    `Here it is: “${backup}”. See you!`,
    backup.replace(/.{30}/g, '$&\r\n> '),
    backup.replace('t', 'T'),
  ])
    assert.deepEqual(new DailyTab(new Device()).restore(text).history, history, text);
});

test('a backup that is damaged, newer or for another puzzle is refused, and changes nothing', () => {
  const { backup } = played();
  const device = new Device();
  for (const [text, field] of [
    ['', 'format'],
    [null, 'format'],
    [backup.slice(0, -1), 'format'],
    [backup.slice(0, 40), 'format'],
    [backup.replace('2027', '2026'), 'format'],
    [backup + ' '.repeat(100_000), 'format'],
    [backup.replace('topcard1', 'topcard2'), 'version'],
    [new DailyTab(new Device(), { name: 'other' }).advance().backup, 'puzzle'],
  ])
    assert.throws(() => new DailyTab(device).restore(text), refused(field));
  assert.deepEqual({ ...device.storage }, {});
});

test('ten years fit in 8,000 characters, with a round left unfinished every two weeks', () => {
  const days = Array.from({ length: 3653 }, (_, back) => addDays('2027-03-10', -back));
  const done = days.flatMap((day, index) => (index % 14 ? [[day, [1, 3, 7, 11, 15][index % 5]]] : []));
  const device = new Device({ 'topcard:history:k': JSON.stringify({ version: 1, marks: Object.fromEntries(done) }) });
  const tab = new DailyTab(device, { engine: ladder });
  for (const day of days.filter((_, index) => index % 14 === 0)) tab.open(day).advance(5);
  const { backup, history, stats } = tab;
  assert.ok(backup.length <= 8000, `It has ${backup.length} characters.`);
  const other = new DailyTab(new Device(), { engine: ladder }).restore(backup);
  assert.deepEqual([Object.keys(history).length, other.history, other.stats], [3653, history, stats]);
});

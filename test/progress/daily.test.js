import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { withDayParameter } from '../../src/browser/share-url.ts';
import { linkTo } from '../../src/elements/daily/link.ts';
import { DailyTab, Device } from '../support/tabs.js';

const on = (device, day) => Object.assign(device, { today: day });
const link = (day, name = 'k') => linkTo(withDayParameter('https://example.com/?p=1#top'), name, day);
const keysOf = ({ storage }, kind) => Object.keys(storage).filter((key) => key.startsWith(`topcard:${kind}:`));

/** Takes out of storage the fields that the first release of the daily did not write. */
function asEarlierRelease(device) {
  for (const key of keysOf(device, 'day'))
    device.storage[key] = JSON.stringify({ ...JSON.parse(device.storage[key]), begun: undefined, ended: undefined });
  return device;
}

test('pressing Today with no move does not make a later win count for the streak', () => {
  const device = on(new Device(), '2027-01-05');
  new DailyTab(device).open('2027-01-02').open('2027-01-05');
  assert.equal(new DailyTab(on(device, '2027-01-06')).open('2027-01-05').advance().stats, '1 1 1 0 0');
});

test('pressing Today forfeits nothing: yesterday’s round can still be finished for the streak', () => {
  const device = new Device();
  new DailyTab(device).advance(2);
  assert.equal(new DailyTab(on(device, '2027-03-11')).open('2027-03-11').day, '2027-03-11');
  const tab = new DailyTab(device);
  assert.deepEqual([tab.day, tab.open('2027-03-10').round.moves.length], ['2027-03-11', 2]);
  assert.equal(tab.advance().stats, '1 1 1 1 1');
});

test('a round older than yesterday waits in the calendar, and no longer counts for the streak', () => {
  const device = on(new Device(), '2026-12-27');
  const leftOpen = new DailyTab(device).advance(2);
  const tab = new DailyTab(on(device, '2027-01-05'));
  assert.deepEqual([tab.day, leftOpen.refresh().day], ['2027-01-05', '2027-01-05']);
  assert.deepEqual(tab.history, { '2026-12-27': 'under-way' });
  assert.equal(tab.open('2026-12-27').advance().stats, '1 1 1 0 0');
});

test('a round that an earlier release left unfinished was begun in time only if `latest` names it', () => {
  for (const [latest, stats] of [
    ['2027-03-10', '1 1 1 1 1'],
    ['2027-03-09', '1 1 1 0 0'],
  ]) {
    const device = new Device();
    new DailyTab(device).advance(2);
    asEarlierRelease(device).storage['topcard:latest:k'] = JSON.stringify({ version: 1, day: latest });
    // Taking up today's deal moves `latest` on, and must not lose what it said.
    new DailyTab(on(device, '2027-03-11')).open('2027-03-11').advance(1);
    assert.equal(new DailyTab(device).open('2027-03-10').advance().stats, stats);
  }
});

test('a day is stored as version 1, with the fields that the manual lists', () => {
  const device = new Device();
  const { round } = new DailyTab(device).lose();
  assert.deepEqual(JSON.parse(device.storage['topcard:day:k:2027-03-10']), {
    version: 1,
    used: 1,
    round,
    lines: [round.moves],
    begun: '2027-03-10',
  });
});

test('opening what an earlier release stored rewrites none of it, and its marks keep their meaning', () => {
  const fixture = JSON.parse(readFileSync(new URL('../storage/fixtures/daily-v1.json', import.meta.url), 'utf8'));
  const [historyKey] = keysOf({ storage: fixture }, 'history');
  for (const [mark, stats] of [
    [15, '1 1 1 1 1'],
    [7, '1 1 1 0 0'],
  ]) {
    const stored = { ...fixture, [historyKey]: fixture[historyKey].replace('15', mark) };
    const device = new Device(stored);
    const joined = { ...stored, 'topcard:history:Kind:stack-pops::': stored[historyKey] };
    assert.deepEqual([new DailyTab(device, { name: '' }).stats, { ...device.storage }], [stats, joined]);
  }
});

test('a win whose mark did not fit in storage is counted at a later visit', () => {
  for (const day of ['2027-03-10', '2027-03-11', '2027-04-01']) {
    const device = new Device();
    device.refuses = (key) => key.includes('history');
    new DailyTab(device).advance();
    device.refuses = () => false;
    const tab = new DailyTab(on(device, day));
    assert.deepEqual(
      [tab.stats, tab.finished, keysOf(device, 'history').length],
      [`1 1 1 ${day < '2027-04' ? 1 : 0} 1`, [], 1],
    );
  }
});

test('a win whose moves did not fit in storage cannot be won again', () => {
  const device = new Device();
  const first = new DailyTab(device).advance(2);
  device.refuses = (key) => key.includes(':day:');
  first.advance();
  device.refuses = () => false;
  const tab = new DailyTab(device).advance();
  assert.deepEqual([tab.stats, tab.finished], ['1 1 1 1 1', []]);
});

test('lowering `tries` in mid-day gives no extra try, and raising it again reopens nothing', () => {
  const tab = new DailyTab(new Device()).lose().restart().set({ limit: 1 });
  assert.deepEqual([tab.onShow.record.done, tab.finished, tab.stats], ['spent', ['2027-03-10'], '1 0 0 0 0']);
  assert.deepEqual([tab.set({ limit: 3 }).advance().stats, tab.finished.length], ['1 0 0 0 0', 1]);
});

test('names that agree up to a # have their own tries and share one streak', () => {
  const device = new Device();
  new DailyTab(device, { name: 'k#easy' }).lose().giveUp();
  for (const name of ['k#hard', 'k']) {
    const tab = new DailyTab(device, { name }).advance();
    assert.deepEqual([tab.finished, tab.stats], [['2027-03-10'], '1 1 1 1 1']);
  }
});

test('an old day loses its moves and keeps its mark, and is then only practice', () => {
  const device = new Device();
  const tab = new DailyTab(device).advance();
  on(device, '2027-09-01');
  tab.refresh().advance();
  assert.equal(keysOf(device, 'day').length, 1);
  tab.set({ day: '2027-03-10' });
  assert.deepEqual([tab.onShow.practice.seed, tab.advance().stats], ['2027-03-10', '2 2 2 1 1']);
});

test('what cannot be read is left as it is, and play is saved beside it', () => {
  const rubbish = {
    'topcard:day:k:2027-03-10': '{"version":1,"used":0,"lines":[],"round":{"moves":["fly"]}}',
    'topcard:history:k': '{"version":2}',
    'topcard:latest:k': '{',
  };
  const device = new Device(rubbish);
  new DailyTab(device).advance();
  const after = { ...device.storage };
  assert.deepEqual([new DailyTab(device).stats, { ...after, ...rubbish }], ['1 1 1 1 1', after]);
});

test('a shared link opens its day only in its own daily, and only if the day is in the archive and not done', () => {
  const device = new Device();
  new DailyTab(device).open('2027-03-01').advance();
  for (const [page, settings, shown] of [
    [link('2027-03-08'), {}, '2027-03-08'],
    [link('2027-03-08').replace('#top', ').'), {}, '2027-03-08'],
    ['https://example.com/?topcard-day=2027-03-08', {}, '2027-03-08'],
    [link('2027-03-08', 'another'), {}, '2027-03-10'],
    [link('2027-03-08'), { day: '2027-03-05' }, '2027-03-05'],
    [link('2027-03-08'), { since: '2027-03-09' }, '2027-03-10'],
    ...['2027-03-01', '2027-03-11', '2027-01-01', '2027-02-30', 'soon', ''].map((day) => [link(day), {}, '2027-03-10']),
  ])
    assert.equal(new DailyTab(device, { page, ...settings }).day, shown, page);
});

test('after the player has left a linked day, a reload stays away from it, and a new tab follows the link again', () => {
  const device = new Device();
  const page = link('2027-03-09');
  const tab = new DailyTab(device, { page }).advance(1);
  assert.equal(tab.reload().day, '2027-03-09');
  const reloaded = tab.open('2027-03-10').advance(1).reload();
  assert.deepEqual([reloaded.day, reloaded.round.moves.length], ['2027-03-10', 1]);
  assert.equal(new DailyTab(device, { page }).day, '2027-03-09');
});

test('a `share-url` has each {day} filled in, and names the daily only in the daily’s own parameter', () => {
  assert.equal(linkTo('https://example.com/p', 'k', '2027-03-08'), 'https://example.com/p');
  assert.match(
    linkTo('https://example.com/{day}?d={day}&topcard-day={day}#top', 'k', '2027-03-08'),
    /^https:\/\/example\.com\/2027-03-08\?d=2027-03-08&topcard-day=2027-03-08\.\w{6}#top$/,
  );
});

test('a move lists no keys of storage, even beside a day that came from another device', () => {
  const device = new Device({ 'topcard:history:k': JSON.stringify({ version: 1, marks: { '2027-03-09': 15 } }) });
  const tab = new DailyTab(device);
  let listings = 0;
  device.storage = new Proxy(device.storage, { ownKeys: (storage) => (listings++, Reflect.ownKeys(storage)) });
  assert.deepEqual([tab.advance(3).round.moves.length, listings], [3, 0]);
  assert.ok(Object.keys(tab.history).length && listings > 0);
});

test('a weekly daily opens each day at its own level', () => {
  const tab = new DailyTab(new Device(), { dealSettings: { level: 'weekly' } });
  const levels = ['2027-03-10', '2027-03-08', '2027-03-07'].map((day) => tab.open(day).advance(1).round.level);
  assert.deepEqual([levels, tab.reload().round.level], [[3, 1, 7], 3]);
});

test('each series has its own record, with a `storage-key` or without', () => {
  for (const name of ['k', '']) {
    const device = new Device();
    const statsIn = (series) => new DailyTab(device, { name, dealSettings: { series } }).stats;
    new DailyTab(device, { name, dealSettings: { series: 'Puzzle #1' } }).advance();
    assert.deepEqual([' puzzle #1', 'Puzzle #2', ''].map(statsIn), ['1 1 1 1 1', '0 0 0 0 0', '0 0 0 0 0']);
  }
});

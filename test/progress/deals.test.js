import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder, pops } from '../../src/engine/index.ts';
import { addDays } from '../../src/progress/days.ts';
import { DailyTab, Device } from '../support/tabs.js';

const TODAY = '2027-03-10';
const ladderWith = (deals, dealSettings = {}) => new DailyTab(new Device(), { engine: ladder, deals, dealSettings });
const refusalsIn = ({ snapshot }) => [...snapshot.settings.badEntries, snapshot.refusal].filter(Boolean);

test('a chosen day has its own deal, tries and streak, and the other days are dealt as ever', () => {
  const tab = new DailyTab(new Device(), { deals: `${TODAY}: 3 1 2`, dealSettings: { level: 'weekly', series: 'a' } });
  assert.deepEqual([tab.round.deal, tab.round.seed, tab.round.level], ['3 1 2', TODAY, undefined]);
  assert.deepEqual([tab.lose().restart().advance().stats, tab.onShow.record.used], ['1 1 1 1 1', 2]);
  assert.deepEqual(tab.open('2027-03-09').round, pops.start({ level: 'weekly', series: 'a', seed: '2027-03-09' }));
});

test('`deals` is read as people type and paste it', () => {
  for (const deals of [
    '2027-03-10: 5 3 | 4 | 2 | 6; 2027-03-09: J Q | K',
    '\n  2027-03-10: 5 3 | 4 | 2 | 6\r\n  2027-03-09: j q | k;\n',
    '2027-03-10: 5 3; 4; 2; 6; 2027-03-09: J Q; K',
    'Date\tDeal\n2027-03-10\t5 3 | 4 | 2 | 6\t\n\n2027-03-09:\tJ Q | K\nThe end',
    '"2027-03-10","5 3 | 4 | 2 | 6"\r\n"2027-03-09","J Q | K"',
    '2027/3/10 : 5 3 | 4 | 2 | 6, 2027.3.9: J Q | K.',
    '2027-03-10\t5 3 | 4 | 2 | 6 2027-03-09\tJ Q | K',
    '２０２７－０３－１０：５ ３｜４｜２｜６；2027–03–09:\u00a0“J Q | K”',
    '2027-03-10: 5 3 | 4 | 2 | 6; 2027-03-09: J Q | K; 2027-03-09: j q | k',
  ]) {
    const tab = ladderWith(deals);
    assert.deepEqual(
      [tab.round.deal, tab.open('2027-03-09').round.deal],
      ['5 3 | 4 | 2 | 6 | -', 'J Q | K | - | - | -'],
      deals,
    );
  }
});

test('a bad entry is reported with its date, and its day is dealt as usual', () => {
  for (const [entry, code, named, settings] of [
    ['2027-12-25: 5 X | 4', 'bad-entry', '2027-12-25'],
    ['2027-12-25:', 'bad-entry', '2027-12-25'],
    ['2027-01-01: 3 | 4', 'bad-entry', '2027-01-01'],
    ['2027-02-30: 5 | 4', 'bad-date', '2027-02-30'],
    ['25/12/2027: 5 | 4', 'bad-date', '25/12/2027'],
    [`${TODAY}: 2 | 9`, 'bad-entry', TODAY],
    [`${TODAY}: 2 | 3 | 4 | 5 | 6 7 8 9 10 J Q K 7`, 'bad-entry', TODAY, { budget: 9 }],
    [`${TODAY}\t5 3 | 4 | 2 | 6\t4`, 'bad-entry', TODAY],
    [`${TODAY}\t\t5 | 4`, 'bad-entry', TODAY],
    [`${TODAY}, 5 3 | 4 | 2 | 6, 4`, 'bad-entry', TODAY],
    [`${TODAY};5 3 | 4 | 2 | 6;4`, 'bad-entry', TODAY],
    [`${TODAY}: 5 3 | 4\n2 | 6`, 'bad-entry', TODAY],
    [`${TODAY}:\n5 | 4`, 'bad-entry', TODAY],
    [`${TODAY}: 5 | 4; ${TODAY}: 4 | 5`, 'bad-entry', TODAY],
  ]) {
    const tab = ladderWith(`2027-03-09: 4 | 5; 2027-01-01: 4 | 5; ${entry}`, settings);
    const [error, ...more] = refusalsIn(tab);
    assert.deepEqual(
      [error.setting, error.code, error.message.includes(named), more],
      ['deals', code, true, []],
      entry,
    );
    assert.deepEqual([tab.error, tab.round], [null, ladder.start({ ...settings, seed: TODAY })], entry);
    assert.equal(tab.open('2027-03-09').round.deal, '4 | 5 | - | - | -');
  }
});

test('`deals` takes 400 dates and no more, and only the day on show is dealt, once', () => {
  const list = (count) => Array.from({ length: count }, (_, index) => `${addDays(TODAY, index)}: 2 1 3`).join(';');
  let deals = 0;
  const engine = { ...pops, start: (settings) => (deals++, pops.start(settings)) };
  const tab = new DailyTab(new Device(), { engine, deals: list(400) }).set({ limit: 2 }).advance();
  assert.deepEqual([tab.stats, deals], ['1 1 1 1 1', 1]);
  assert.equal(refusalsIn(tab.set({ deals: list(401) }))[0].code, 'too-many-dates');
  assert.equal(refusalsIn(tab.set({ deals: '; '.repeat(1e6) }))[0].code, 'too-long');
});

test('editing the list changes only the days that nobody has begun', () => {
  const tab = new DailyTab(new Device(), { name: '', deals: '2027-03-09: 2 1 3; 2027-03-08: 3 1 2; 2027-03-07: 1 2' });
  const days = [TODAY, '2027-03-09', '2027-03-08'];
  const rounds = [tab.advance(2).round, tab.open(days[1]).advance().round, tab.open(days[2]).advance(1).round];
  assert.equal(
    tab.open('2027-03-07').set({ deals: `${TODAY}: 1 2 3; 2027-03-08: 2 1; 2027-03-07: 2 1` }).round.deal,
    '2 1',
  );

  const moved = new DailyTab(new Device(), { name: '' }).restore(tab.backup);
  for (const one of [tab, tab.reload(), moved])
    assert.deepEqual(
      days.map((day) => one.open(day).round),
      rounds,
    );
  assert.deepEqual([tab.restart().round.deal, tab.open(TODAY).advance().stats], ['3 1 2', '2 2 2 1 1']);
});

// Seeded random walks, which check the daily and the lesson against models that are too simple to be wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { addDays } from '../../src/progress/days.ts';
import { DailyTab, Device, LessonTab, losingLine } from '../support/tabs.js';

const LIMIT = 2;
const RUNS = { seed: 1, numRuns: 150 };
const PLAYS = ['move', 'move', 'win', 'win', 'lose', 'restart', 'give up'];
const walks = (...others) =>
  fc.array(fc.tuple(fc.constantFrom(...PLAYS, ...others), fc.nat(2)), { minLength: 10, maxLength: 50, size: 'max' });

/** The model of one deal is its counts of moves and tries, whether its round is lost, and how it is done. */
const untouched = () => ({ moves: 0, used: 0, isLost: false, done: undefined });
const countsOf = ({ round, used, done }) => ({
  moves: round.moves.length,
  used,
  isLost: round.status === 'lost',
  done,
});

/** Does the same to a tab and to the model of its deal. Returns whether that was a move that counts. */
function playBoth(tab, deal, action) {
  const endTry = (done) =>
    Object.assign(deal, { used: deal.used + 1, done: done ?? (deal.used + 1 < LIMIT ? undefined : 'spent') });
  if (deal.done) {
    // A replay is practice, and must change nothing.
    if (action === 'win') tab.restart().advance();
    return false;
  }
  if (action === 'restart') {
    tab.restart();
    if (deal.moves && !deal.isLost) endTry();
    if (!deal.done) Object.assign(deal, { moves: 0, isLost: false });
    return false;
  }
  if (action === 'give up') {
    tab.giveUp();
    Object.assign(deal, { used: deal.used + Number(deal.moves > 0 && !deal.isLost), done: 'gave-up' });
    return false;
  }
  if (deal.isLost) return false;
  const shortest = tab.engine.solve(tab.round);
  const line = { move: shortest.slice(0, 1), win: shortest, lose: losingLine(tab.engine, tab.round) }[action];
  if (!line) return false;
  tab.play(line);
  deal.moves += line.length;
  deal.isLost = action === 'lose';
  if (deal.isLost) endTry();
  else if (line.length === shortest.length) endTry('solved');
  return true;
}

/** Two tabs. While storage is full the player stays in one of them, which is the only one that knows of the play. */
class TwoTabs {
  device = new Device();
  active = 0;
  isFull = false;

  constructor(open) {
    this.open = () => open(this.device);
    this.tabs = [this.open(), this.open()];
    this.device.refuses = () => this.isFull;
  }

  /** Returns the index of a tab that has been opened afresh, if one has. */
  step(action) {
    if (action === 'fill storage') this.isFull = true;
    if (action === 'switch tab' && !this.isFull) this.active = 1 - this.active;
    if (action === 'reload' && !this.isFull) return this.#reload(this.active);
    if (action !== 'make room' || !this.isFull) return undefined;
    this.isFull = false;
    this.tabs[this.active].store.refresh();
    return this.#reload(1 - this.active);
  }

  /** The indexes of the tabs that should agree with the model. */
  get informed() {
    return this.isFull ? [this.active] : [0, 1];
  }

  #reload(index) {
    this.tabs[index] = this.open();
    return index;
  }
}
const TAB_ACTIONS = ['switch tab', 'reload', 'fill storage', 'make room', 'make room'];

test('a daily agrees with a simple model through moves, tries, reloads, two tabs, midnight and full storage', () => {
  const seen = new Set();
  const property = fc.property(walks('midnight', 'midnight', 'open', ...TAB_ACTIONS), (steps) => {
    const world = new TwoTabs((device) => new DailyTab(device, { limit: LIMIT, dealSettings: { cards: 5 } }));
    const { device, tabs } = world;
    const [days, begun, ended, takenUp] = [{}, {}, {}, new Set()];
    const yesterday = () => addDays(device.today, -1);
    const isUnfinished = (day) => day in begun && !days[day].done;
    const counts = (day) => days[day]?.done === 'solved' && begun[day] <= day && ended[day] <= addDays(day, 1);
    const opened = () => {
      const reopens = isUnfinished(yesterday()) && begun[yesterday()] <= yesterday() && !takenUp.has(device.today);
      return { day: reopens ? yesterday() : device.today, followsToday: true };
    };
    const runTo = (day) => (counts(day) ? 1 + runTo(addDays(day, -1)) : 0);
    const places = [opened(), opened()];

    for (const [action, number] of steps) {
      const [tab, { day }] = [tabs[world.active], places[world.active]];
      if (PLAYS.includes(action)) {
        const deal = (days[day] ??= untouched());
        const [wasDone, finishedBefore] = [!!deal.done, tab.finished.length];
        if (playBoth(tab, deal, action)) begun[day] ??= device.today;
        if (day === device.today && (day in begun || deal.done)) takenUp.add(day);
        if (deal.done) ended[day] ??= device.today;
        assert.deepEqual(tab.finished.slice(finishedBefore), deal.done && !wasDone ? [day] : []);
      } else if (action === 'open') {
        const chosen = addDays(device.today, -number);
        tab.open(chosen);
        if (chosen !== day) places[world.active] = { day: chosen, followsToday: !number };
        if (chosen !== day && !number) takenUp.add(chosen);
      } else if (action === 'midnight') {
        device.today = addDays(device.today, number === 2 ? 2 : 1);
        places.forEach((place, index) => {
          if (place.followsToday && !(isUnfinished(place.day) && place.day >= yesterday())) places[index] = opened();
        });
      } else {
        const reloaded = world.step(action);
        if (reloaded !== undefined) places[reloaded] = opened();
      }

      const done = Object.keys(days).filter((one) => days[one].done);
      const solved = done.filter((one) => days[one].done === 'solved').length;
      const streak = runTo(done.includes(device.today) ? device.today : yesterday());
      const stats = [done.length, solved, solved, streak, Math.max(0, ...done.map(runTo))].join(' ');
      for (const index of world.informed) {
        const { day: shown, onShow, stats: figures } = tabs[index].refresh();
        assert.deepEqual(
          [shown, countsOf(onShow.record), figures],
          [places[index].day, days[shown] ?? untouched(), stats],
        );
      }
      for (const one of done) seen.add(`${days[one].done}, ${counts(one)}, ${ended[one] === one}`);
    }
  });
  fc.assert(property, RUNS);
  // The walks are worth something only if they reach each way to end a day.
  for (const kind of ['solved, true, true', 'solved, true, false', 'solved, false, false', 'spent, false, true'])
    assert.ok(seen.has(kind), kind);
});

const GAMES = [{ deal: '3 1 2 5 4' }, { deal: '2 1 4 3' }, { deal: '3 1 2 5 4' }];

test('a lesson agrees with a simple model through moves, tries, reloads, two tabs, starting again and full storage', () => {
  const property = fc.property(walks('start again', ...TAB_ACTIONS), (steps) => {
    const world = new TwoTabs((device) => new LessonTab(device, GAMES, LIMIT));
    let deals = GAMES.map(untouched);
    for (const [action, number] of steps) {
      const tab = world.tabs[world.active];
      if (PLAYS.includes(action)) playBoth(tab.on(number), deals[number], action);
      else if (action === 'start again') {
        tab.request({ kind: 'start-again' });
        deals = GAMES.map(untouched);
      } else world.step(action);
      for (const index of world.informed) assert.deepEqual(world.tabs[index].refresh().tries.map(countsOf), deals);
    }
  });
  fc.assert(property, RUNS);
});

/** The stages of the model of one deal, in the order that play passes through them. */
const stageOf = ({ done, used, isLost, moves }) =>
  [done === 'solved', !!done, used, !isLost && !done, moves].map(Number);
function furtherDeal(one, other) {
  if (one.done === 'solved' && other.done === 'solved') return other.used < one.used ? other : one;
  const lead = stageOf(other).map((value, index) => value - stageOf(one)[index]);
  return lead.find(Boolean) > 0 ? other : one;
}

test('restoring and importing, from however long ago, leave each day at the further of the two accounts', () => {
  const seen = new Set();
  const MOVING = ['switch device', 'switch device', 'reload', 'copy', 'copy', 'restore', 'import'];
  const property = fc.property(walks(...MOVING), (steps) => {
    const open = () => new DailyTab(new Device(), { limit: LIMIT, dealSettings: { cards: 5 } });
    const devices = [0, 1].map(() => ({ tab: open(), days: { '2027-03-09': untouched(), '2027-03-10': untouched() } }));
    const copies = [];
    // Of two accounts that are both done, the model follows only the outcome and the tries.
    const essence = ({ done, ...counts }) => (done ? [done === 'solved', counts.used] : counts);
    for (const [action, number] of steps) {
      const [here] = action === 'switch device' ? devices.reverse() : devices;
      const copy = copies.at(-1 - number) ?? copies[0];
      const day = number ? '2027-03-10' : '2027-03-09';
      if (PLAYS.includes(action)) playBoth(here.tab.open(day), here.days[day], action);
      else if (action === 'reload') here.tab = here.tab.reload();
      else if (action === 'copy')
        copies.push({ restore: here.tab.backup, import: here.tab.exported, days: structuredClone(here.days) });
      else if (copy?.[action]) {
        here.tab[action](copy[action]);
        for (const [date, theirs] of Object.entries(copy.days)) {
          const kept = furtherDeal(here.days[date], theirs);
          if (theirs.moves) seen.add(`${action} ${kept === theirs}`);
          here.days[date] = { ...kept };
        }
      }
      for (const [date, deal] of Object.entries(here.days))
        assert.deepEqual(essence(countsOf(here.tab.open(date).onShow.record)), essence(deal));
    }

    const [one, other] = devices.map(({ tab }) => tab);
    const [ours, theirs] = [one.backup, other.exported];
    assert.equal(one.import(theirs).backup, other.restore(ours).backup);
  });
  fc.assert(property, { ...RUNS, numRuns: 80 });
  assert.equal(seen.size, 4);
});

test('whatever two tabs do while storage is full, every win is kept once there is room', () => {
  const property = fc.property(walks('switch tab', 'switch tab'), fc.boolean(), (steps, isReversed) => {
    const device = new Device();
    const open = () => ({ lesson: new LessonTab(device, GAMES, LIMIT), daily: new DailyTab(device, { limit: LIMIT }) });
    const tabs = [0, 1].map(() => ({ ...open(), games: GAMES.map(untouched), days: GAMES.map(untouched) }));
    const dayOf = (number) => addDays(device.today, -number);
    device.refuses = () => true;
    for (const [action, number] of steps) {
      const [{ lesson, daily, games, days }] = action === 'switch tab' ? tabs.reverse() : tabs;
      if (!PLAYS.includes(action)) continue;
      playBoth(lesson.on(number), games[number], action);
      playBoth(daily.open(dayOf(number)), days[number], action);
    }
    device.refuses = () => false;
    for (const { lesson, daily } of isReversed ? tabs.toReversed() : tabs)
      [lesson, daily].forEach(({ store }) => store.refresh());

    const { lesson, daily } = open();
    const won = GAMES.map((_, number) => tabs.some(({ games }) => games[number].done === 'solved'));
    const daysWon = GAMES.map((_, number) => tabs.some(({ days }) => days[number].done === 'solved'));
    assert.deepEqual(
      [
        lesson.tries.map(({ done }) => done === 'solved'),
        GAMES.map((_, number) => daily.history[dayOf(number)] === 'solved'),
      ],
      [won, daysWon],
    );
  });
  fc.assert(property, { ...RUNS, numRuns: 60 });
});

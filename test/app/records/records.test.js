// The site's records: what they say of a puzzle, and how they move to another device.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { GAMES } from '../../../src/app/games/index.ts';
import { dailyName, PUZZLES, settingsOn } from '../../../src/app/games/puzzles.ts';
import { Records } from '../../../src/app/records/index.ts';
import { allOrNothing, MemoryBacking } from '../../../src/app/records/memory.ts';
import { migrate } from '../../../src/app/records/migrate.ts';
import { addTransfer, writeTransfer } from '../../../src/app/records/transfer.ts';
import { fingerprint } from '../../../src/progress/codes.ts';
import { dailyAfter, openDaily } from '../../../src/progress/daily.ts';
import { DailyStorage } from '../../../src/storage/daily.ts';
import { Store } from '../../../src/storage/store.ts';

const TODAY = '2027-03-10';
const [LADDER, POPS, TWO_PILES] = PUZZLES;
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

function device(entries) {
  const backing = new MemoryBacking(entries);
  const records = new Records(new Store(() => backing));
  migrate(records, TODAY);
  return Object.assign(records, { backing });
}
const take = ({ backing }, text) => allOrNothing(backing, (draft) => addTransfer(new Records(draft), text, TODAY));
const send = (from, to) => take(to, writeTransfer(from, TODAY));
const summaryOf = (records, puzzle) => records.summaryOf(puzzle, TODAY);
/** The stored days of a puzzle at some settings, by their dates. */
const daysOf = (records, { game }, settings) =>
  records.dailies.all(TODAY).find(({ name }) => name === dailyName(game, settings)).days;

/** Played, solved, at par, the streak and the best streak, and then the wins on each try. */
const figuresOf = (records, puzzle) =>
  `${Object.values(summaryOf(records, puzzle).stats).join(' ')} | ${summaryOf(records, puzzle).winsByTry.join('')}`;

/** Plays a day's deal on its own date, as a daily does. A step is `win`, `lose`, `restart`, `give-up` or a count of moves. */
function play({ store }, puzzle, day, steps, settings = puzzle.settings, name = dailyName(puzzle.game, settings)) {
  const rules = { engine: GAMES[puzzle.game].rules, limit: Infinity };
  const { engine } = rules;
  const storage = new DailyStorage(store, name, engine);
  const fresh = engine.start({ ...settings, seed: day });
  let state = openDaily(rules, storage.load(day), day, day);
  let round = fresh;
  const request = (kind, after) => (state = dailyAfter(rules, state, { kind, round: (round = after) }, day));
  for (const step of steps) {
    if (step === 'restart' || step === 'give-up') request(step, step === 'restart' ? fresh : round);
    else if (step === 'lose') while (round.status === 'playing') request('play', engine.play(round, 'pop'));
    else
      for (const move of engine.solve(round).slice(0, step === 'win' ? Infinity : step))
        request('play', engine.play(round, move));
    storage.save(state.records, day);
  }
}

test('three days’ wins, at any size, give the same figures on another device, and a second import adds nothing', () => {
  const [home, away] = [device(), device()];
  play(home, POPS, '2027-03-08', ['win']);
  play(home, POPS, '2027-03-09', ['lose', 'restart', 'win'], { cards: '9' });
  play(home, POPS, TODAY, ['win']);
  assert.deepEqual([send(home, away), send(home, away)], [true, false]);
  for (const one of [home, away]) assert.equal(figuresOf(one, POPS), '3 3 3 3 3 | 210000');
});

test('a replay of a day that was moved counts for nothing, and a day that was won twice counts once', () => {
  const [home, away] = [device(), device()];
  play(home, POPS, '2027-03-09', ['win']);
  send(home, away);
  play(away, POPS, '2027-03-09', ['restart', 'lose']);
  play(home, POPS, TODAY, ['lose', 'restart', 'win']);
  play(away, POPS, TODAY, ['win'], { cards: '5' });
  send(home, away);
  send(away, home);
  for (const one of [home, away]) assert.equal(figuresOf(one, POPS), '2 2 2 2 2 | 200000');
});

test('an older export erases no later try, and a win elsewhere replaces giving up, in either order', () => {
  const [home, away] = [device(), device()];
  play(home, POPS, TODAY, ['lose']);
  const early = writeTransfer(home, TODAY);
  play(home, POPS, TODAY, ['restart', 5]);
  play(home, POPS, '2027-03-09', [1, 'give-up']);
  play(away, POPS, '2027-03-09', ['win']);
  take(home, early);
  take(away, early);
  send(home, away);
  send(away, home);
  for (const one of [home, away]) {
    const days = Object.entries(daysOf(one, POPS, {})).map(([day, { used, done, round }]) => [
      day,
      [used, done ?? round.moves.length],
    ]);
    assert.deepEqual(Object.fromEntries(days), { '2027-03-09': [1, 'solved'], [TODAY]: [1, 5] });
  }
});

test('the record of a series moves too, and stays apart from the puzzle’s', () => {
  const [home, away] = [device(), device()];
  const settings = { series: 'club' };
  play(home, POPS, TODAY, ['win'], settings, `series:${fingerprint('club')}:${dailyName(POPS.game, settings)}`);
  send(home, away);
  assert.deepEqual([writeTransfer(away, TODAY), summaryOf(away, POPS).history], [writeTransfer(home, TODAY), {}]);
  assert.match(writeTransfer(away, TODAY), /"solved"/);
});

test('a round left before midnight keeps the streak in view, and waits until today’s is taken up', () => {
  const records = device();
  play(records, LADDER, '2027-03-08', ['win']);
  play(records, LADDER, '2027-03-09', [2]);
  const morning = summaryOf(records, LADDER);
  assert.deepEqual([morning.waiting, morning.stats.streak], ['2027-03-09', 1]);
  play(records, LADDER, TODAY, [1]);
  const later = summaryOf(records, LADDER);
  assert.deepEqual([later.waiting, later.stats.streak], [TODAY, 1]);
});

test('a day that was left unfinished opens at its own size, level and variant', () => {
  for (const [puzzle, settings] of [
    [LADDER, { cards: '14', difficulty: 'hard' }],
    [LADDER, { level: '2' }],
    [POPS, { rows: 'any', cards: '9' }],
    [POPS, { rows: 'prove', level: '3' }],
    [POPS, { level: 'weekly' }],
    [POPS, { cards: '9' }],
    [TWO_PILES, { piles: '2', cards: '9', difficulty: 'medium' }],
  ]) {
    const records = device();
    const { rules } = GAMES[puzzle.game];
    const start = rules.start({ ...settings, seed: TODAY });
    const round = rules.play(start, rules.legalMoves(start)[0]);
    const days = { [TODAY]: { round, used: 0, lines: [], begun: TODAY } };
    records.dailies.add({ name: dailyName(puzzle.game, settings), days, marks: {} });
    assert.deepEqual(settingsOn(puzzle, summaryOf(records, puzzle), TODAY), settings);
    assert.equal(settingsOn(puzzle, summaryOf(records, puzzle), '2027-03-09'), puzzle.settings);
  }
});

test('a day that was left with a budget of its own, or is damaged, opens as the puzzle usually does', () => {
  const round = GAMES[LADDER.game].rules.start({ cards: '14', seed: TODAY });
  for (const [settings, stored] of [
    [{ cards: '14', budget: '40' }, round],
    [{ cards: '14' }, { ...round, deal: 7 }],
    [{ cards: '14' }, { ...round, deal: '1 2' }],
  ]) {
    const unfinished = { [TODAY]: { [dailyName(LADDER.game, settings)]: stored } };
    assert.equal(settingsOn(LADDER, { history: { [TODAY]: 'under-way' }, unfinished }, TODAY), LADDER.settings);
  }
});

for (const [source, open] of Object.entries({
  stored: () => device(JSON.parse(fixture('storage-c7f6e1e.json'))),
  exported: () => {
    const records = device();
    take(records, fixture('results-c7f6e1e.json'));
    return records;
  },
})) {
  test(`what the release before levels ${source} keeps its days, streaks, results and rounds under way`, () => {
    const records = open();
    assert.equal(figuresOf(records, LADDER), '3 3 3 3 3 | 210000');
    assert.equal(summaryOf(records, LADDER).history[TODAY], 'under-way');
    assert.equal(daysOf(records, LADDER, {})[TODAY].round.moves.length, 2);
    assert.equal(daysOf(records, TWO_PILES, { piles: '2' })['2027-03-09'].round.moves.length, 4);
    const byId = (text) => JSON.parse(text).results.toSorted((one, other) => one.id.localeCompare(other.id));
    assert.deepEqual(byId(writeTransfer(records, TODAY)), byId(fixture('results-c7f6e1e.json')));
    play(records, LADDER, TODAY, ['win']);
    assert.equal(summaryOf(records, LADDER).stats.streak, 4);
  });
}

test('a backup text that the released site made on Hard imports, also from a quoted mail', () => {
  const records = device();
  take(records, `Here it is:\n> ${fixture('backup-c7f6e1e.txt').replace(/.{40}/, '$&\n> ')}`);
  assert.equal(figuresOf(records, LADDER), '3 3 3 3 3 | 100000');
});

test('a damaged export is refused with its cause', () => {
  const spoil = (change) => {
    const file = JSON.parse(fixture('results-c7f6e1e.json'));
    const daily = file.dailies.find(({ days }) => Object.keys(days).length);
    change(file, daily, Object.values(daily.days)[0]);
    return JSON.stringify(file);
  };
  for (const [text, reason] of [
    ['', 'cutShort'],
    [fixture('backup-c7f6e1e.txt').slice(0, -9), 'cutShort'],
    ['null', 'notAnExport'],
    [spoil((file) => delete file.dailies), 'notAnExport'],
    [spoil((file) => (file.version = 99)), 'tooNew'],
    [spoil((file) => (file.results[0].day = '2027-02-30')), 'badResult'],
    [spoil((file, daily, day) => (day.lines = [['nope']])), 'badDaily'],
    [spoil((file, daily, day) => (day.round.moves = ['fly'])), 'badDaily'],
    [spoil((file, daily) => (daily.name += 'x'.repeat(1_000_000))), 'badDaily'],
  ])
    assert.throws(() => take(device(), text), { reason }, text.slice(0, 80));
});

test('an export of version 3 imports whole, with its levels and its rounds of free play', () => {
  const records = device();
  take(records, fixture('results-v3.json'));
  assert.deepEqual(JSON.parse(writeTransfer(records, TODAY)), JSON.parse(fixture('results-v3.json')));
  assert.deepEqual(
    [records.rounds.all().length, summaryOf(records, TWO_PILES).history[TODAY], figuresOf(records, LADDER)],
    [2, 'under-way', '4 4 4 4 4 | 310000'],
  );
});

test('a deal of free play keeps one round, the further one, and a solution seen on either device counts', () => {
  const { rules } = GAMES[POPS.game];
  const fresh = rules.start({ seed: 'a' });
  const withRound = (id, round, more) => {
    const records = device();
    records.rounds.put({ version: 1, id, saved: 1, began: TODAY, address: 'seed=a', round, ...more });
    return records;
  };
  const home = withRound('h', rules.solve(fresh).slice(0, 5).reduce(rules.play, fresh));
  const away = withRound('a', { ...fresh, assists: 1 }, { sawSolution: true });
  send(withRound('lost', Array(fresh.budget).fill('pop').reduce(rules.play, fresh)), home);
  send(home, away);
  send(away, home);
  for (const { rounds } of [home, away])
    assert.deepEqual(
      rounds.all().map(({ round, sawSolution }) => [round.moves.length, round.assists, sawSolution]),
      [[5, 1, true]],
    );
  assert.throws(() => take(device(), writeTransfer(home, TODAY).replace('"push"', '"fly"')), { reason: 'badRound' });
});

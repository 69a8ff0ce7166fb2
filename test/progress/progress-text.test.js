import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { ladder, pops } from '../../src/engine/index.ts';
import { MOST_GAMES, readProgress, dealForLesson, writeProgress } from '../../src/progress/progress-text.ts';

const ENGINES = { 'card-ladder': ladder, 'stack-pops': pops };
const [first, fixture] = [1, 2].map((version) =>
  JSON.parse(readFileSync(new URL(`../storage/fixtures/progress-v${version}.json`, import.meta.url), 'utf8')),
);
const dealAll = (games) => games.map(({ tag, settings }) => dealForLesson(ENGINES[tag], settings));
const tasks = dealAll(fixture.games);
const untouched = (some) =>
  writeProgress(
    some,
    some.map(({ fresh }) => ({ used: 0, round: fresh })),
  );
const refused = (field) => ({ name: 'SettingsError', setting: 'progress', code: 'bad-round', params: { field } });

test('a progress of either version opens whole', () => {
  for (const [games, progress] of [
    [first.games, first.progress],
    [[...fixture.games, fixture.removed], fixture.progress],
  ]) {
    const all = readProgress(dealAll(games), progress);
    assert.deepEqual(
      all.map(({ used, done, round }) => [used, done, round.moves, round.assists]),
      games.map(({ used, done, moves, assists }) => [used, done, moves, assists]),
    );
    assert.deepEqual(readProgress(dealAll(games), ` ${progress.toUpperCase()}\r\n`), all);
  }
});

test('a progress of version 2 is written again as it was', () => {
  const games = dealAll([...fixture.games, fixture.removed]);
  assert.equal(writeProgress(games, readProgress(games, fixture.progress)), fixture.progress);
});

test('any round of any variant comes back exactly, refused moves and assists too', () => {
  const kinds = [
    [ladder, {}, (round) => ladder.legalMoves(round)],
    [pops, {}, () => ['send', 'push', 'pop']],
    [pops, { piles: 2 }, () => ['send', 'push', 'push2', 'pop']],
    [pops, { rows: 'any' }, () => ['send', 'push', 'pop', 'jam']],
  ];
  const choices = fc.array(fc.nat(), { maxLength: 64, size: 'max' });
  fc.assert(
    fc.property(
      fc.constantFrom(...kinds),
      fc.nat(),
      choices,
      fc.nat(50),
      ([engine, settings, movesIn], seed, picks, assists) => {
        const task = dealForLesson(engine, { ...settings, seed, budget: 'none' });
        let round = engine.rewind({ ...task.fresh, assists }, 0);
        for (const pick of picks)
          if (round.status === 'playing') round = engine.play(round, movesIn(round)[pick % movesIn(round).length]);
        const tries = { used: 3, round, done: round.status === 'won' ? 'solved' : undefined };
        assert.deepEqual(readProgress([task], writeProgress([task], [tries])), [tries]);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test('a budget is capped at 64 moves, and a row that may jam still has none', () => {
  const budgets = ['none', 999, 64, 63, 'par'].map(
    (budget) => dealForLesson(pops, { deal: '2 1', budget }).fresh.budget,
  );
  assert.deepEqual(budgets, [64, 64, 64, 63, 3]);
  assert.equal(dealForLesson(pops, { deal: '2 1', rows: 'any' }).fresh.budget, null);
});

test('50 games of 64 moves fit in 4,096 characters, after a million tries and assists', () => {
  // Five tops of two neighbouring ranks give the most moves to choose from.
  const widest = dealForLesson(ladder, { deal: '5 6 5 | 7 6 | 4 5 | 6 | 4 5 6', budget: 'none' });
  const widestMove = (round) =>
    ladder
      .legalMoves(round)
      .map((move) => [move, ladder.legalMoves(ladder.play(round, move)).length])
      .sort((one, other) => other[1] - one[1])[0][0];
  for (const [task, choose] of [
    [widest, widestMove],
    [dealForLesson(pops, { deal: '2 1', piles: 2, budget: 'none' }), () => 'pop'],
  ]) {
    let round = task.engine.rewind({ ...task.fresh, assists: 1e6 }, 0);
    while (round.status === 'playing') round = task.engine.play(round, choose(round));
    assert.equal(round.moves.length, 64);
    const many = Array(MOST_GAMES).fill(task);
    const progress = writeProgress(many, Array(MOST_GAMES).fill({ used: 1e6, round, done: 'gave-up' }));
    assert.ok(progress.length <= 4096, `${progress.length} characters`);
    assert.deepEqual(readProgress(many, progress).at(-1).round, round);
  }
});

test('a progress that is to be marked must name every deal, with its rules', () => {
  const rows = (...all) => all.map((settings) => dealForLesson(pops, settings));
  const [one, two] = [{ deal: '2 1 3' }, { deal: '3 1 2' }];
  const progress = untouched(rows(one, two));
  for (const others of [
    [one, two, two],
    [one, { deal: '1 3 2' }],
    [one, { ...two, piles: 2 }],
    [one, { ...two, rows: 'any' }],
  ])
    assert.throws(() => readProgress(rows(...others), progress), refused('deals'));
  const seeded = rows({ seed: 'x' });
  assert.equal(untouched(seeded), untouched(rows({ deal: seeded[0].fresh.deal })));
});

test('a progress that is cut short anywhere, is changed, or is none, is refused', () => {
  for (const { games, progress } of [first, fixture]) {
    const dealt = dealAll(games);
    for (let length = 0; length < progress.length; length++)
      assert.throws(() => readProgress(dealt, progress.slice(0, length)), { code: 'bad-round' });
  }
  const changed = [fixture.progress.replace(/^2/, '3'), fixture.progress.replace('.2.', '.1.')];
  for (const text of [null, undefined, 7, '{}', ...changed])
    assert.throws(() => readProgress(tasks, text), refused('format'));
  assert.throws(() => readProgress(tasks, '1'.repeat(1e6)), { code: 'too-long' });
});

test('only its moves make a game solved, and an ended round has used a try', () => {
  const task = dealForLesson(pops, { deal: '2 1' });
  const read = (round, claims) => readProgress([task], writeProgress([task], [{ round, ...claims }]))[0];
  const after = (...moves) => moves.reduce(pops.play, task.fresh);
  assert.equal(read(after('push'), { used: 1, done: 'solved' }).done, undefined);
  const won = after('push', 'send', 'pop');
  assert.deepEqual(read(won, { used: 0, done: 'gave-up' }), { used: 1, round: won, done: 'solved' });
});

test('moves past the end of a round, past the cap, or of another variant are refused', () => {
  for (const [settings, moves] of [
    [{ deal: '1 2' }, ['send', 'send', 'pop']],
    [{ deal: '1 2', rows: 'any' }, Array(65).fill('pop')],
    [{ deal: '1 2' }, ['jam']],
    [{ deal: '1 2' }, ['push2']],
  ]) {
    const task = dealForLesson(pops, settings);
    const lax = { ...task, engine: { ...pops, play: (round) => round } };
    const progress = writeProgress([lax], [{ used: 0, round: { ...task.fresh, moves } }]);
    assert.throws(() => readProgress([task], progress), refused('moves'), moves.join());
  }
});

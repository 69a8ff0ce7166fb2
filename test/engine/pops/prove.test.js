import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pops } from '../../../src/engine/index.ts';

const start = (deal) => pops.start({ deal, rows: 'prove' });
const after = (deal, ...moves) => moves.reduce(pops.play, start(deal));

test('rows to prove are the rows that may jam, for every seed, size, level and series', () => {
  for (const kind of [{}, { cards: 4 }, { cards: 13 }, { level: 1 }, { level: 7 }, { level: 'weekly' }]) {
    for (const series of [undefined, 'Class 9b']) {
      for (let day = 10; day < 17; day++) {
        const settings = { ...kind, series, seed: `2027-03-${day}` };
        const [any, prove] = ['any', 'prove'].map((rows) => pops.start({ ...settings, rows }));
        assert.deepEqual([prove.deal, prove.par, prove.rows], [any.deal, any.par, 'prove']);
        assert.equal(
          pops.next(prove, { ...settings, rows: 'prove' }).deal,
          pops.next(any, { ...settings, rows: 'any' }).deal,
        );
      }
    }
  }
});

test('exactly the threes that come as middle, high and low win, however far apart they are', () => {
  const round = start('4 1 3 7 2 6 5');
  const calls = pops.legalMoves(round).filter((move) => move.startsWith('jam'));
  assert.equal(calls.length, 35);
  assert.deepEqual(
    calls.filter((call) => pops.play(round, call).status === 'won'),
    ['jam 4 7 2', 'jam 3 7 2'],
  );
  assert.deepEqual(pops.solve(round), ['jam 4 7 2']);
});

test('a wrong call loses, and the reason says whether the row jams', () => {
  const [jams, sorts] = [after('3 1 4 5 2', 'jam 3 1 4'), after('2 1 3', 'jam 2 1 3')];
  assert.deepEqual([jams.status, jams.reason, jams.picked], ['lost', 'wrong-cards', [3, 1, 4]]);
  assert.deepEqual([sorts.status, sorts.reason], ['lost', 'wrong-jam']);
  assert.deepEqual(pops.review(jams), { turningPoint: 0, line: ['jam 3 4 2'] });
  assert.equal(after('2 1 3', 'push', 'send', 'pop', 'send').status, 'won');
});

test('a call names cards of the dealt row, wherever they are now and in any order', () => {
  for (const call of ['jam 3 4 2', 'jam 2 3 4', 'jam  4, 3, 2 ']) {
    const round = after('3 1 4 5 2', 'push', 'send', call);
    assert.deepEqual([round.status, round.moves.at(-1), round.picked], ['won', 'jam 3 4 2', [3, 4, 2]]);
    assert.deepEqual(pops.restore(JSON.parse(JSON.stringify(round))), round);
  }
});

test('a call that does not name three different cards of the row is no move', () => {
  for (const call of [
    'jam',
    'jam 3 4',
    'jam 3 4 2 1',
    'jam 3 3 2',
    'jam 3 4 9',
    'jam a b c',
    'jams 3 4 2',
    'jam-x 3 4 2',
  ])
    assert.throws(() => after('3 1 4 5 2', call), TypeError, call);
  assert.throws(() => pops.play(pops.start({ deal: '2 3 1', rows: 'any' }), 'jam 2 3 1'), TypeError);
});

test('a bare call is no proof, and a row to prove takes no second pile and no budget', () => {
  const bare = pops.play(pops.start({ deal: '2 3 1', rows: 'any' }), 'jam');
  assert.throws(() => pops.verify(bare, { deal: '2 3 1', rows: 'prove' }), { code: 'bad-round' });
  assert.notEqual(pops.dealName(bare), pops.dealName(start('2 3 1')));
  for (const more of [{ piles: 2 }, { budget: 9 }])
    assert.throws(() => pops.start({ rows: 'prove', ...more }), { code: 'not-together' });
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { pops } from '../../src/engine/index.ts';
import { further, reopened, triesAfter } from '../../src/progress/tries.ts';

const FRESH = { used: 0, round: pops.start({ deal: '3 1 2', budget: 'par+1' }) };
const ACTIONS = {
  push: (round) => ({ kind: 'play', round: pops.play(round, 'push') }),
  pop: (round) => ({ kind: 'play', round: pops.play(round, 'pop') }),
  best: (round) => ({ kind: 'play', round: pops.play(round, pops.solve(round)?.[0] ?? 'pop') }),
  undo: (round) => ({ kind: 'undo', round: round.status === 'playing' ? pops.undo(round) : round }),
  hint: (round) => ({ kind: 'hint', round: pops.hint(round).round }),
  restart: (round) => ({ kind: 'restart', round: pops.rewind(round, 0) }),
  giveUp: (round) => ({ kind: 'give-up', round }),
};
const actions = fc.array(fc.constantFrom(...Object.keys(ACTIONS), ...Array(9).fill('best')), {
  maxLength: 20,
  size: 'max',
});

/** Each account of a deal that some actions pass through. */
function accountsOf(names, start = FRESH, limit = 2) {
  const accounts = [start];
  for (const name of names) {
    const last = accounts.at(-1);
    const request = ACTIONS[name](last.round);
    if (request.round !== last.round || name === 'giveUp') accounts.push(triesAfter(last, request, limit));
  }
  return accounts;
}

test('whatever a player does, the later account has got further than every earlier one', () => {
  const property = fc.property(actions, (names) => {
    const accounts = accountsOf(names);
    for (const earlier of accounts) assert.deepEqual(further(earlier, accounts.at(-1)), accounts.at(-1));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the further of two accounts is the same in either order, and is a win if either is', () => {
  const property = fc.property(actions, actions, (...both) => {
    const [one, other] = both.map((names) => accountsOf(names).at(-1));
    assert.deepEqual(further(one, other), further(other, one));
    assert.equal(further(one, other).done === 'solved', [one.done, other.done].includes('solved'));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('play after the limit was raised has got further than running out of tries, but only under that limit', () => {
  const spent = accountsOf(['push', 'restart'], FRESH, 1).at(-1);
  const again = reopened(pops, spent, 2);
  assert.deepEqual([spent.done, again, reopened(pops, spent, 1)], ['spent', { ...FRESH, used: 1 }, spent]);
  assert.deepEqual([further(spent, again, 2), further(again, spent)], [again, spent]);
});

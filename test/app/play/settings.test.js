import assert from 'node:assert/strict';
import { test } from 'node:test';
import { puzzleOf } from '../../../src/app/games/puzzles.ts';
import { dayAskedFor, settingsIn, withDealWaiting } from '../../../src/app/play/settings.ts';

test('only an address that names no deal is weekly, and only a date or no seed is a day’s deal', () => {
  for (const [game, query, added, day] of [
    ['card-ladder', '', 'seed=daily&level=weekly', 'daily'],
    ['card-ladder', 'series=club', 'seed=daily&level=weekly', 'daily'],
    ['stack-pops', 'piles=2', 'seed=daily&level=weekly', 'daily'],
    ['stack-pops', '', 'seed=daily', 'daily'],
    ['stack-pops', 'rows=any', '', 'daily'],
    ['card-ladder', 'seed=Daily', '', 'daily'],
    ['card-ladder', 'cards=14', '', 'daily'],
    ['card-ladder', 'level=weekly', '', 'daily'],
    ['card-ladder', 'seed=２０２７-03-05', '', '2027-03-05'],
    ['card-ladder', 'seed=2027-02-30', '', undefined],
    ['card-ladder', 'level=3', '', undefined],
    ['card-ladder', 'cards=99', '', undefined],
    ['stack-pops', 'deal=3+1+2&seed=daily', '', undefined],
  ]) {
    const address = settingsIn(query);
    const settings = withDealWaiting(address, puzzleOf({ ...address, game }), { history: {}, waiting: '2027-03-10' });
    assert.deepEqual([settings, dayAskedFor(game, settings)], [{ ...address, ...settingsIn(added) }, day], query);
  }
});

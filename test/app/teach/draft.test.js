import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealGame } from '../../../src/app/lesson/dealing.ts';
import { linkTo, readLink } from '../../../src/app/lesson/plan.ts';
import { readDeals } from '../../../src/app/teach/deals.ts';
import { draftOf, lessonLinkIn, planOf } from '../../../src/app/teach/draft.ts';
import { READY_MADE } from '../../../src/app/teach/ready-made.ts';
import { jamIn } from '../../../src/engine/pops/index.ts';
import { fixture, planFrom } from '../../support/hand-ins.js';

const [LADDER, STACK, PATTERN] = READY_MADE.map(({ deals, ...fields }) => planFrom(deals, fields));
const roundsOf = ({ games }) => games.map((game) => dealGame(game).fresh);

test('a pasted link reopens the very lesson that it holds', () => {
  const odd = planFrom('2 1\n2 3 1 may jam\n2 1 3');
  const notes = ['#1: 2 1 3', ', and "so" on', '"Quoted"'];
  const noted = { ...odd, games: odd.games.map((game, index) => ({ ...game, note: notes[index] })) };
  for (const plan of [LADDER, STACK, PATTERN, fixture('link-with-notes').plan, noted]) {
    const link = linkTo(plan);
    for (const text of [
      link,
      `See ${link}.\nThanks`,
      link.replace(/.{70}/g, '$&\n> '),
      `<iframe src="${link.replaceAll('&', '&amp;')}">`,
    ]) {
      const draft = draftOf(readLink(lessonLinkIn(text)).plan);
      assert.deepEqual(planOf(draft, readDeals(draft.deals, draft.rules).games), plan, text);
    }
  }
  assert.equal(lessonLinkIn('# The lesson #2\n2 1'), undefined);
});

test('every line of a ready-made lesson is read, and each lesson has deals that can differ', () => {
  for (const { deals, rules = 'row' } of READY_MADE) {
    const { problems, games } = readDeals(deals, rules);
    assert.deepEqual([problems, games.some(({ varies }) => varies)], [[], true]);
  }
});

test('the notes of the Card Ladder lesson are true', () => {
  const { engine } = dealGame(LADDER.games[0]);
  const rounds = roundsOf(LADDER);
  const isBest = (game, from, to) =>
    engine.solve(engine.play(rounds[game], { from, to }))?.length === rounds[game].par - 1;
  // The 8 on a 7; the 6 and then the 4 on the king's 5; and the 7 aside on the 8.
  assert.deepEqual([isBest(1, 1, 0), isBest(3, 2, 1), isBest(3, 0, 1), isBest(7, 1, 2)], [true, true, false, true]);
  assert.deepEqual(
    rounds.slice(5).map(({ difficulty }) => difficulty),
    ['easy', 'medium', 'hard'],
  );
});

test('the notes of the lesson on the pattern 231 are true', () => {
  const jams = roundsOf(PATTERN).map((round) => (jamIn(round) ? 'j' : '-'));
  assert.equal(jams.join(''), '---j--j--j-j----');
  // Once the pattern has been named, a jam must be proved.
  assert.deepEqual(
    PATTERN.games.map(({ kind }) => kind),
    [...Array(6).fill('any'), ...Array(10).fill('prove')],
  );
});

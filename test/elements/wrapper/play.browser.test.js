// The main path through each wrapper, in every browser. The page tests have the rest, in Chromium.
import { expect, nextFrame, waitUntil } from '@open-wc/testing';
import { click, ENGINES, focused, mount, part, press, said } from '../../support/elements.js';
import { keysFor } from '../../support/keys.js';

const keysToWin = (game) => ENGINES['stack-pops'].solve(game.round).flatMap(keysFor);

describe('<topcard-daily>', () => {
  const markup = '<topcard-daily timezone="Asia/Tokyo"><stack-pops></stack-pops></topcard-daily>';
  afterEach(() => localStorage.clear());

  it('resumes a try in a new element, counts the win, and opens the day before from the calendar', async () => {
    const first = await mount(markup);
    first.focus();
    await press(keysToWin(first)[0]);
    const { round } = first;
    first.parentElement.remove();

    const game = await mount(markup);
    expect([game.round.deal, game.round.moves.length]).to.eql([round.deal, 1]);
    game.focus();
    await press(...keysToWin(game));
    expect(game.parentElement.stats).to.eql({ played: 1, solved: 1, atPar: 1, streak: 1, bestStreak: 1 });
    expect(part(game, 'share').textContent).to.equal('Share');

    await click(part(game, 'past-days'));
    await press('ArrowLeft', 'Enter');
    await nextFrame();
    const yesterday = new Date(Date.parse(round.seed) - 86_400_000).toISOString().slice(0, 10);
    expect([game.round.seed, game.round.moves]).to.eql([yesterday, []]);
  });
});

describe('<topcard-lesson>', () => {
  it('takes the focus from game to game, and gives a progress that another lesson restores', async () => {
    const markup =
      '<topcard-lesson><stack-pops deal="2 1 3"></stack-pops><card-ladder deal="4 | 5"></card-ladder></topcard-lesson>';
    const lesson = (await mount(markup)).parentElement;
    const [pops, ladder] = lesson.children;
    lesson.focus();
    await press(...keysToWin(pops), 'Tab', 'Enter');
    await waitUntil(() => getComputedStyle(pops).visibility === 'hidden', 'the first game stays', { timeout: 20_000 });
    expect([said(ladder), focused(ladder).dataset.place]).to.eql(['Game 2 of 2.', '0']);
    await press('1', '2');

    const other = (await mount(markup)).parentElement;
    other.restore(lesson.progress);
    expect([other.score, other.done]).to.eql([{ solved: 2, total: 2 }, true]);
  });
});

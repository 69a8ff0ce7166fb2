// Slips that need no timing. Double taps and swipes are in test/elements/game/slips.page.test.js.
import { expect } from '@open-wc/testing';
import { choose, click, drag, mountFocused, noteOf, part, parts, press, said } from '../../support/elements.js';

describe('a slip', () => {
  const STILL = 'style="--topcard-motion: 0s"';

  it('on a column that refuses the card puts it back, so that the next tap lifts', async () => {
    const game = await mountFocused('card-ladder');
    const columns = parts(game, 'column');
    await click(columns[0], columns[3]);
    expect([said(game), noteOf(game), part(game, 'lifted')]).to.eql([
      '3 goes on a 2 or a 4. 3 put back.',
      said(game),
      null,
    ]);
    columns[3].click();
    expect(said(game)).to.match(/^6 lifted/);
  });

  it('on an empty one of two piles is free, and points to Push', async () => {
    const game = await mountFocused('stack-pops', 'piles="2" deal="3 2 4 1"');
    await click(parts(game, 'pile')[1]);
    expect([game.round.moves, said(game), noteOf(game)]).to.eql([
      [],
      'Pile 2 is empty. To park 3 there, press its Push button.',
      said(game),
    ]);
  });

  it('on the board while a question is open only closes the question', async () => {
    const game = await mountFocused('stack-pops', `deal="3 2 1" ${STILL}`);
    await press('w');
    for (const slip of [
      () => click(part(game, 'push')),
      () => drag(part(game, 'front'), part(game, 'pile')),
      () => (part(game, 'front').focus(), press('w')),
    ]) {
      await choose(game, 'restart');
      expect(part(game, 'yes')).not.to.equal(null);
      await slip();
      expect([game.round.moves, part(game, 'yes')]).to.eql([['push'], null]);
    }
  });

  it('that leaves too few moves makes Hint say what to do', async () => {
    const game = await mountFocused('stack-pops', 'deal="2 1 3" budget="par" controls="hint undo restart"');
    await press('e', 'h');
    expect(noteOf(game)).to.equal('Too few moves are left to win. Undo a move, or restart.');
  });

  it('that buries a card in a row that jams is told that the row could not be sorted', async () => {
    for (const [deal, isTold] of [
      ['2 3 1', true],
      ['1 2 3', false],
    ]) {
      const game = await mountFocused('stack-pops', `rows="any" deal="${deal}"`);
      await press('w', 'w');
      expect([said(game), noteOf(game)].map((text) => /buried.*could not be sorted\. 2, 3, 1 come/.test(text))).to.eql([
        isTold,
        isTold,
      ]);
    }
  });

  it('into the help leaves the keys working, however the help is closed', async () => {
    const game = await mountFocused('stack-pops', 'deal="3 2 1"');
    const help = game.shadowRoot.querySelector('[data-button=help]');
    for (const close of [() => press('Escape'), () => press('Enter')]) {
      help.click();
      await close();
      await press('w');
    }
    expect(game.round.moves).to.eql(['push', 'push']);
  });
});

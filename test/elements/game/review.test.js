import { expect } from '@open-wc/testing';
import {
  click,
  countersOf,
  focused,
  mountFocused,
  nameOf,
  noteOf,
  part,
  parts,
  press,
  record,
  said,
  TAGS,
  win,
} from '../../support/elements.js';

describe('Review', () => {
  const ranks = (element) => [...element.querySelectorAll('[part~=card] b')].map((rank) => rank.textContent).join(' ');

  it('shows where Card Ladder was lost and steps through a shortest line by keyboard, changing nothing', async () => {
    const game = await mountFocused('card-ladder', 'deal="4 | 5 | 6"');
    await press('1', '2');
    const [{ round }, events] = [game, record(game)];
    part(game, 'review').focus();
    await press('Enter');
    expect(said(game)).to.equal('Move 1 lost it: 4 from column 1 onto 5 in column 2. A win was 2 moves away.');
    expect([noteOf(game), parts(game, 'column').map(ranks)]).to.eql([said(game), ['4', '5', '6', '', '']]);
    expect(nameOf(part(game, 'board'))).to.contain('Review. Left, Right: step back and forward.');

    await press('Enter', '2', 'ArrowRight');
    expect(said(game)).to.match(/^Step 1 of 2: 5 from column 2 onto/);
    await press('ArrowRight', 'ArrowRight');
    expect(said(game)).to.match(/^Step 2 of 2: .* That wins\.$/);
    expect(countersOf(game)).to.eql(['4', '2', '1']);
    await press('ArrowLeft', 'l');
    expect(said(game)).to.contain('Column 2 is empty.');
    await press('Escape');
    expect(parts(game, 'column').map(ranks)).to.eql(['', '5 4', '6', '', '']);
    expect([game.round === round, events, said(game)]).to.eql([true, [], 'Round lost: no card can move.']);
  });

  it('shows the wasted move of a Stack Pops win and steps by pointer', async () => {
    const game = await mountFocused('stack-pops', 'deal="2 1"');
    await press('w', 's', 'e', 's');
    await click(part(game, 'review'));
    expect(said(game)).to.equal('Move 2 cost you par: Pop 2. A win was 2 moves away.');
    const [back, forward] = [part(game, 'back'), part(game, 'forward')];
    expect(back.getAttribute('aria-disabled')).to.equal('true');
    await click(forward, forward, back);
    expect([said(game), ranks(part(game, 'run'))]).to.eql(['Step 1 of 2: Send 1.', '1']);
    await click(part(game, 'pile'));
    expect([ranks(part(game, 'run')), game.round.moves.length]).to.eql(['1', 4]);
  });

  for (const tag of TAGS) {
    it(`<${tag}> walks a win at par from the start, and a new round ends the review and keeps the focus`, async () => {
      const game = await mountFocused(tag, 'seed="1"');
      await win(game);
      await click(part(game, 'review'));
      expect(said(game)).to.equal(`No move was wasted. A shortest line takes ${game.round.par} moves.`);
      await click(part(game, 'forward'));
      await press('r');
      expect([game.shadowRoot.querySelector('.stepper'), part(game, 'board').contains(focused(game))]).to.eql([
        null,
        true,
      ]);
    });
  }
});

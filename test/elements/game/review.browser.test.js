import { expect } from '@open-wc/testing';
import {
  click,
  countersOf,
  focused,
  lose,
  mount,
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
    expect(said(game)).to.equal(
      'Move 1 lost it: you moved 4 from column 1 onto 5 in column 2. A win was 2 moves away. Left, Right: step back and forward.',
    );
    expect([`${noteOf(game)} Left, Right: step back and forward.`, parts(game, 'column').map(ranks)]).to.eql([
      said(game),
      ['4', '5', '6', '', ''],
    ]);
    expect(nameOf(part(game, 'board'))).to.contain('Review. Left, Right: step back and forward.');

    await press('Enter', '2', 'ArrowRight');
    expect(said(game)).to.match(/^Step 1 of 2: 5 from column 2 onto/);
    await press('ArrowRight', 'ArrowRight');
    expect(said(game)).to.match(/^Step 2 of 2: .* That wins\.$/);
    expect(countersOf(game)).to.eql(['2', '2']);
    await press('ArrowLeft', 'l');
    expect(said(game)).to.contain('Column 2 is empty.');
    await press('Escape');
    expect(parts(game, 'column').map(ranks)).to.eql(['', '5 4', '6', '', '']);
    expect([game.round === round, events, said(game)]).to.eql([
      true,
      [],
      'Round lost: no card can move. On this deal, one column can take every card in turn, so find it before you move. R: restart. Or tab to Review.',
    ]);
  });

  it('shows the wasted move of a Stack Pops win and steps by pointer', async () => {
    const game = await mountFocused('stack-pops', 'deal="2 1"');
    await press('w', 's', 'e', 's');
    await click(part(game, 'review'));
    expect(said(game)).to.equal(
      'Move 2 cost you par: you pressed Pop, which was refused. A win was 2 moves away. Left, Right: step back and forward.',
    );
    const [back, forward] = [part(game, 'back'), part(game, 'forward')];
    expect(back.getAttribute('aria-disabled')).to.equal('true');
    await click(forward, forward, back);
    expect([said(game), ranks(part(game, 'run'))]).to.eql(['Step 1 of 2: Send 1.', '1']);
    await click(part(game, 'pile'));
    expect([ranks(part(game, 'run')), game.round.moves.length]).to.eql(['1', 4]);
  });

  it('fires topcard-reveal only at a better move, and warns on the step before if the page words that', async () => {
    const game = await mount(
      '<topcard-settings><stack-pops piles="2" deal="5 2 4 1 6 3"></stack-pops></topcard-settings>',
    );
    game.parentNode.messages = { common: { revealWarning: 'That counts.' } };
    const seen = [];
    game.addEventListener('topcard-reveal', () => seen.push('reveal'));
    game.focus();
    await press('1', '1');
    game.review();
    for (let step = 0; step < 7; step++) {
      await press('ArrowRight');
      if (said(game).endsWith('That counts.')) seen.push(noteOf(game));
    }
    await press('ArrowLeft', 'r');
    await win(game);
    game.review();
    await press('ArrowRight');
    expect(seen).to.eql([
      'This is the board before move 2 again. A shortest line takes 9 moves. That counts.',
      'reveal',
    ]);
  });

  it('words a wrong call as something that the player did', async () => {
    const game = await mountFocused('stack-pops', 'rows="any" deal="2 1 3"');
    await press('j');
    game.review();
    expect(said(game)).to.equal(
      'Move 1 lost it: you said that the row can’t be sorted, but it can. A win was 4 moves away. Left, Right: step back and forward.',
    );
  });

  it('plays on from a loss with two piles until the card is stuck, and then shows a better move', async () => {
    const game = await mountFocused('stack-pops', 'piles="2" deal="5 2 4 1 6 3"');
    await press('1', '1');
    game.review();
    await game.updateComplete;
    const seen = [];
    for (let step = 0; step < 7; step++) {
      seen.push([noteOf(game), part(game, 'forward').textContent, ...parts(game, 'pile').map(ranks)].join(' | '));
      await press('ArrowRight');
    }
    expect(seen).to.eql([
      'Move 2 lost it: you pushed 2 onto pile 1. A win was 9 moves away. | Show what happens | 5 | ',
      'Round lost: 6 will have no room. Step forward to see why. | Step forward | 2 5 | ',
      'If you play on: Push 4 onto pile 2. | Step forward | 2 5 | 4',
      'If you play on: Send 1. | Step forward | 2 5 | 4',
      'If you play on: Pop 2. Now 6 is stuck, because both piles show a lower card. | Show a better move | 5 | 4',
      'This is the board before move 2 again. A shortest line takes 9 moves. | Step forward | 5 | ',
      'Step 1 of 9: Push 2 onto pile 2. | Step forward | 5 | 2',
    ]);
    expect(game.round.moves).to.eql(['push', 'push']);
  });

  for (const tag of TAGS) {
    it(`<${tag}> marks the losing move unlike a hint, and is closed by a button named Close`, async () => {
      const game = await mountFocused(tag, 'seed="1"');
      const marks = async () => {
        await game.updateComplete;
        const card = game.shadowRoot.querySelector('.card.marked');
        return [getComputedStyle(card).outlineColor, getComputedStyle(card, '::after').content];
      };
      game.hint();
      const [hintColour, hintSign] = await marks();
      await lose(game);
      game.review();
      const [colour, sign] = await marks();
      expect([colour === hintColour, hintSign, sign]).to.eql([false, 'none', '"✕"']);
      expect(part(game, 'review').textContent).to.equal('Close');
      await click(part(game, 'review'));
      expect([part(game, 'forward'), game.round.status]).to.eql([null, 'lost']);
    });

    it(`<${tag}> walks a win at par from the start, and a new round ends the review and keeps the focus`, async () => {
      const game = await mountFocused(tag, 'seed="1"');
      await win(game);
      await click(part(game, 'review'));
      expect(said(game)).to.equal(
        `No move was wasted. A shortest line takes ${game.round.par} moves. Left, Right: step back and forward.`,
      );
      await click(part(game, 'forward'));
      await press('r');
      expect([game.shadowRoot.querySelector('.stepper'), part(game, 'board').contains(focused(game))]).to.eql([
        null,
        true,
      ]);
    });
  }
});

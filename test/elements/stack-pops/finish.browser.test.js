import { expect, nextFrame } from '@open-wc/testing';
import { click, liveRegion, mountFocused, part, parts, press, record, said, summary } from '../../support/elements.js';

describe('Pop the rest', () => {
  async function withEmptyRow(attributes = '') {
    const game = await mountFocused('stack-pops', `deal="4 3 2 1" ${attributes}`);
    await press('w', 'w', 'w');
    expect(part(game, 'finish')).to.equal(null);
    await press('e');
    return game;
  }

  for (const attributes of ['', 'piles="2"', 'rows="any"']) {
    it(`takes the place of Push, and plays each pop as a move with one announcement (${attributes})`, async () => {
      const game = await withEmptyRow(attributes);
      expect(parts(game, 'push')).to.eql([]);
      const [events, announcements] = [record(game), []];
      new MutationObserver((changes) => announcements.push(...changes)).observe(liveRegion(game), { childList: true });
      await click(part(game, 'finish'));
      expect([summary(events), announcements.length]).to.eql([['move', 'move', 'move', 'end'], 1]);
      expect(said(game)).to.contain('You won in 7 moves, at par!');
    });
  }

  it('leaves the keys as they are, and goes when two cards are left', async () => {
    const game = await withEmptyRow();
    await press('w', 's');
    expect([game.round.moves.slice(4), game.round.pile, part(game, 'finish')]).to.eql([['push', 'pop'], [4, 3], null]);
  });

  it('stops when the moves run out, or when a listener starts another round', async () => {
    const game = await withEmptyRow('budget="par"');
    await press('w');
    part(game, 'finish').click();
    expect([game.round.pile, said(game)]).to.eql([
      [4],
      'Popped 3. Round lost: out of moves. R: restart. Or tab to Review.',
    ]);
    game.restart();
    await press('w', 'w', 'w', 'e');
    game.addEventListener('topcard-move', () => game.restart());
    part(game, 'finish').click();
    await nextFrame();
    expect(game.round.moves).to.eql([]);
  });
});

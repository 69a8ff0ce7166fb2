// What a game says of a round must be true of what this player did.
import { expect } from '@open-wc/testing';
import { ENGINES, mount, mountFocused, noteOf, part, press, said } from '../../support/elements.js';

async function played(attributes, moves, tag = 'stack-pops') {
  const game = await mount(`<${tag} ${attributes}></${tag}>`);
  for (const move of moves) game.play(move);
  await game.updateComplete;
  return game;
}
const ADVICE = {
  closest: 'closest fit',
  room: 'high cards that will need room',
  wanted: 'as soon as the run wants it',
};
const adviceIn = (game) => Object.keys(ADVICE).filter((name) => said(game).includes(ADVICE[name]));

describe('the advice after a loss', () => {
  it('does not blame the closest fit where that would have won', async () => {
    const game = await mount('<stack-pops piles="2" level="weekly" seed="2026-12-27"></stack-pops>');
    const pushes = { push: [12, 11, 9, 6, 5], push2: [13, 2, 4] };
    while (game.round.status === 'playing') {
      const move = Object.keys(pushes).find((name) => pushes[name].includes(game.round.row[0]));
      game.play(move ?? ENGINES['stack-pops'].solve(game.round)[0]);
    }
    expect([game.round.status, game.round.difficulty]).to.eql(['lost', 'hard']);
    expect(adviceIn(game)).not.to.contain('closest');
  });

  for (const [mistake, attributes, moves, advice] of [
    ['the closest fit', 'piles="2" deal="5 2 4 1 6 3"', ['push', 'push'], ['closest']],
    ['the looser fit', 'piles="2" deal="3 2 4 1"', ['push', 'push2'], ['room']],
    ['a burial beside a free pile', 'piles="2" deal="2 3 1"', ['push', 'push'], []],
    ['a push in place of a pop', 'deal="2 1 3"', ['push', 'send', 'push'], ['wanted']],
    ['a push that wastes the last move', 'deal="1 2" budget="par"', ['push', 'pop'], ['wanted']],
    ['refused presses', 'deal="1 2" budget="par"', ['pop', 'pop'], []],
    ['a wrong call', 'rows="any" deal="2 1 3"', ['jam'], []],
    ['a burial in a row that jams', 'rows="any" deal="2 1 4 5 3"', ['push', 'send', 'push'], []],
  ]) {
    it(`fits ${mistake}`, async () => {
      const game = await played(attributes, moves);
      expect([game.round.status, adviceIn(game)]).to.eql(['lost', advice]);
    });
  }

  it('says that a card must be moved aside, in a daily or not', async () => {
    const tag = '<card-ladder level="4" seed="daily"></card-ladder>';
    for (const markup of [tag, `<topcard-daily storage="none" tries="2">${tag}</topcard-daily>`]) {
      const game = await mount(markup);
      const { legalMoves, play } = ENGINES['card-ladder'];
      while (game.round.status === 'playing')
        game.play(legalMoves(game.round).find((move) => play(game.round, move).status !== 'won'));
      await game.updateComplete;
      for (const text of [said(game), noteOf(game)]) expect(text).to.match(/On this deal, .* aside/);
    }
  });
});

describe('a row that may jam', () => {
  it('leads with the finding, however late the call', async () => {
    const game = await played('rows="any" deal="3 1 4 5 2"', ['push', 'send', 'jam']);
    expect(noteOf(game)).to.equal('You’re right: this row can’t be sorted! 3, 4, 2 come as middle, high, low.');
  });

  for (const [deal, moves, named] of [
    ['4 1 3 7 2 6 5', ['push', 'send', 'push', 'push'], [2, 3, 7]],
    ['2 1 4 5 3', ['push', 'send', 'push'], [2, 3, 4, 5]],
    ['4 1 3 7 2 6 5', ['push', 'send', 'push', 'jam'], [2, 3, 7]],
  ]) {
    it(`marks the cards that its words name, after ${moves} in ${deal}`, async () => {
      const game = await played(`rows="any" deal="${deal}"`, moves);
      const marked = [...part(game, 'board').querySelectorAll('.cause [part=rank]')].map((rank) => rank.textContent);
      for (const cards of [noteOf(game).match(/\d+/g), marked])
        expect([...new Set(cards)].map(Number).sort()).to.eql(named);
    });
  }

  for (const rows of ['any', 'prove']) {
    it(`has help that says what loses, and that the cards may be apart (${rows})`, async () => {
      const game = await played(`rows="${rows}"`, []);
      game.shadowRoot.querySelector('[data-button=help]').click();
      expect(part(game, 'help').textContent).to.match(/even far apart\. .*(wrong call loses|other three lose)/);
    });
  }
});

describe('<card-ladder>', () => {
  it('says once, and then shows, that more cards lie outside the tallest column than moves are left', async () => {
    const game = await mountFocused('card-ladder', 'deal="5 3 | 4 | 2 | 6" budget="par+1"');
    const heard = [];
    for (const move of ['13', '32', '23', '32']) {
      await press(...move);
      heard.push([said(game), noteOf(game)].map((text) => text.includes('Too few moves are left to win.')));
    }
    expect(heard).to.eql([
      [false, false],
      [false, false],
      [true, true],
      [false, true],
    ]);
  });

  it('does not give away a loss that only the solver can see', async () => {
    const game = await played('level="5" seed="1"', [{ from: 4, to: 0 }], 'card-ladder');
    expect([game.round.status, ENGINES['card-ladder'].solve(game.round)]).to.eql(['playing', null]);
    expect(said(game)).not.to.contain('Too few');
  });

  for (const [level, first] of [
    [1, /^Move the 6 onto the 7, .* Tap the 6, then the 7\.$/],
    [6, /^Move the 4 aside onto the 3, .* Tap the 4, then the 3\.$/],
  ]) {
    it(`opens Try it with the card to move, and how (level ${level})`, async () => {
      const game = await played(`level="${level}"`, [], 'card-ladder');
      game.shadowRoot.querySelector('[data-button=help]').click();
      part(game, 'try-it').click();
      expect(part(game, 'message').textContent.trim()).to.match(first);
    });
  }
});

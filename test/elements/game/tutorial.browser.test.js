import { expect } from '@open-wc/testing';
import {
  click,
  focused,
  mount,
  mountFocused,
  part,
  parts,
  playGoodMove,
  press,
  record,
  said,
  summary,
} from '../../support/elements.js';

describe('Try it', () => {
  const messageOf = (game) => part(game, 'message').textContent.replace(/\s+/g, ' ').trim();
  async function tryIt(game) {
    game.shadowRoot.querySelector('[data-button=help]').click();
    part(game, 'try-it').click();
    await game.updateComplete;
  }

  // Each wrong move is given with the step before which it is tried, and with its reason.
  for (const [tag, attributes, steps, wrongMoves, moral] of [
    [
      'card-ladder',
      'level="1"',
      '13 23 13',
      [
        [0, '21', 'you could not win'],
        [0, '32', '7 goes on a 6 or an 8'],
      ],
      'winning column first',
    ],
    ['card-ladder', 'level="6"', '21 23 13 13', [[0, '12', 'you could not win']], 'moved aside'],
    [
      'stack-pops',
      '',
      'w e s w e s',
      [
        [0, 'e', 'wants 1, not 2'],
        [1, 'w', 'waste a move'],
        [2, 'w', 'would bury 2'],
      ],
      'bury it',
    ],
    [
      'stack-pops',
      'piles="2"',
      '1 2 e s s s',
      [
        [0, '2', 'no room for 4'],
        [1, '1', 'would bury 2'],
      ],
      'keep room',
    ],
    ['stack-pops', 'rows="any"', 'w e s w j', [[0, 'j', 'works too']], 'a wrong call loses'],
  ]) {
    it(`<${tag} ${attributes}> turns back every other move, is won by keys, and costs nothing`, async () => {
      const game = await mountFocused(tag, `seed="1" ${attributes}`);
      const [{ round, offsetHeight }, events] = [game, record(game)];
      await tryIt(game);
      const keys = steps.split(' ');
      for (const [index, move] of keys.entries()) {
        expect(said(game)).to.contain(`Step ${index + 1} of ${keys.length}.`);
        expect(game.shadowRoot.querySelectorAll('.marked').length).to.equal(1);
        for (const [, wrong, reason] of wrongMoves.filter(([step]) => step === index)) {
          await press(...wrong);
          expect(said(game))
            .to.contain(reason)
            .and.to.match(/ Press [^.]+\.$/);
          expect(messageOf(game)).to.contain(reason);
          if (part(game, 'lifted')) await press('Escape');
        }
        await press(...move);
      }
      expect(said(game)).to.contain('That wins.').and.to.contain(moral);
      expect(game.offsetHeight).to.equal(offsetHeight);
      await press('Enter');
      expect(said(game)).to.contain('back in your own game');
      expect([game.round === round, events, part(game, 'board').contains(focused(game))]).to.eql([true, [], true]);
    });
  }

  it('is the main button only for a newcomer, and gives back a lifted card and the cursor', async () => {
    const game = await mountFocused('card-ladder', 'deal="5 3 | 4 | 2 | 6"');
    const mainInHelp = async () => {
      game.shadowRoot.querySelector('[data-button=help]').click();
      const main = game.shadowRoot.querySelector('.help .main').textContent;
      await press('Escape');
      return main;
    };
    expect(await mainInHelp()).to.equal('Try it');
    await playGoodMove(game);
    expect(await mainInHelp()).to.equal('Play');
    await press('End', 'ArrowLeft', 'Enter');
    const before = part(game, 'board').textContent;
    await tryIt(game);
    await press('1', '3', 'Escape');
    expect([part(game, 'board').textContent, focused(game) === parts(game, 'column')[3]]).to.eql([before, true]);
  });

  it('gives way when the page plays or deals, and not when it changes the note', async () => {
    const game = await mountFocused('stack-pops');
    const events = record(game);
    for (const [act, stays] of [
      [() => (game.note = 'Sort it.'), true],
      [() => game.play('push'), false],
      [() => game.hint(), false],
      [() => game.newDeal(), false],
    ]) {
      if (!part(game, 'leave')) await tryIt(game);
      act();
      await game.updateComplete;
      expect(!!part(game, 'leave')).to.equal(stays);
    }
    expect(summary(events)).to.eql(['move', 'new-deal']);
  });

  it('uses no try of a daily, which advises after a lost try while tries are left', async () => {
    const game = await mount('<topcard-daily storage="none" tries="2"><stack-pops></stack-pops></topcard-daily>');
    await tryIt(game);
    await press(...'weswes');
    await click(part(game, 'leave'));
    expect(game.parentElement.history).to.eql({});
    for (const isAdvised of [true, false]) {
      game.restart();
      while (game.round.status === 'playing') game.play('push');
      await game.updateComplete;
      expect([said(game), messageOf(game)].map((text) => text.includes('as soon as the run wants it'))).to.eql([
        isAdvised,
        isAdvised,
      ]);
    }
  });
});

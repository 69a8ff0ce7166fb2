import { expect, nextFrame } from '@open-wc/testing';
import {
  click,
  ENGINES,
  mount,
  mouse,
  nameOf,
  noteOf,
  part,
  parts,
  pointAt,
  press,
  said,
  SMALL,
} from '../../support/elements.js';

describe('<card-ladder> by pointer', () => {
  const start = () =>
    mount(`<card-ladder deal="${SMALL['card-ladder'].deal}" style="--topcard-motion: 0s"></card-ladder>`);
  const isLifted = (game) => parts(game, 'column').some((column) => nameOf(column).includes('lifted'));
  const topCard = (game) => part(game, 'column').querySelector('.top');
  const dragTo = async (game, target) => {
    await pointAt(topCard(game));
    await mouse('down');
    await pointAt(target);
    await nextFrame();
  };

  it('lifts with one click and places with another, and keys work afterwards', async () => {
    const game = await start();
    await click(topCard(game), parts(game, 'column')[2]);
    await press('Enter');
    expect([game.round.moves, said(game)]).to.eql([[{ from: 0, to: 2 }], '3 lifted. Column 2 takes it.']);
  });

  it('gives a click to the column under it, not to a card that is gliding away', async () => {
    const game = await start();
    game.style.setProperty('--topcard-motion', '900s');
    game.play({ from: 0, to: 2 });
    game.play({ from: 3, to: 0 });
    await nextFrame();
    await click(parts(game, 'column')[3].querySelector('.spot'));
    expect(said(game)).to.equal('Column 4 is empty.');
  });

  it('can be won by bare clicks, as a screen reader sends them', async () => {
    const game = await start();
    for (const move of ENGINES['card-ladder'].solve(game.round))
      for (const column of [move.from, move.to]) parts(game, 'column')[column].click();
    expect(game.round.status).to.equal('won');
  });

  it('carries a dragged card under the pointer, and plays it once where it is dropped', async () => {
    const game = await start();
    const target = parts(game, 'column')[2];
    game.style.setProperty('--topcard-motion', '900s');
    await dragTo(game, target);
    game.style.setProperty('--topcard-motion', '0s');
    const [carried, under] = [topCard(game), target].map((element) => element.getBoundingClientRect());
    expect(carried.x + carried.width / 2).to.be.closeTo(under.x + under.width / 2, 8);
    expect(nameOf(target)).to.contain('takes it');
    expect(part(game, 'column').querySelector('.tag')).to.equal(null);
    await mouse('up');
    await nextFrame();
    expect([game.round.moves, isLifted(game)]).to.eql([[{ from: 0, to: 2 }], false]);
    await click(target);
    expect(isLifted(game)).to.equal(true);
  });

  it('sends a refused drop home with the reason, so that the next click lifts afresh', async () => {
    const game = await start();
    await dragTo(game, parts(game, 'column')[3]);
    await mouse('up');
    await nextFrame();
    expect([said(game), isLifted(game), topCard(game).style.transform]).to.eql(['3 goes on a 2 or a 4.', false, '']);
    expect(noteOf(game)).to.equal(said(game));
    await click(parts(game, 'column')[1]);
    expect([game.round.moves, said(game)]).to.eql([[], '4 lifted. Column 1 takes it.']);
  });

  it('puts back a card that is dropped nowhere or on its own column', async () => {
    const game = await start();
    for (const name of ['status', 'column', 'restart']) {
      await dragTo(game, part(game, 'status'));
      await pointAt(part(game, name));
      await mouse('up');
      await nextFrame();
      expect([said(game), isLifted(game), game.round.moves]).to.eql(['3 put back.', false, []]);
    }
  });

  for (const [name, interrupt] of [
    ['Esc', () => press('Escape')],
    ['a restart', (game) => game.restart()],
  ]) {
    it(`ends a drag at ${name}, and the drop then does nothing`, async () => {
      const game = await start();
      await dragTo(game, parts(game, 'column')[2]);
      await interrupt(game);
      await mouse('up');
      await nextFrame();
      expect([isLifted(game), game.round.moves, topCard(game).style.transform]).to.eql([false, [], '']);
    });
  }
});

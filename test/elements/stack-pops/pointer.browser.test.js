import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { click, drag, mount, part, said } from '../../support/elements.js';

describe('<stack-pops> by pointer', () => {
  const start = () => mount('<stack-pops deal="3 1 2 5 4" style="--topcard-motion: 0s"></stack-pops>');

  it('plays a drop on the pile or the run as that move, at its usual cost', async () => {
    const game = await start();
    for (const [from, to] of [
      ['front', 'pile'],
      ['pile', 'run'],
      ['front', 'run'],
      ['front', 'run'],
      ['pile', 'run'],
    ])
      await drag(part(game, from), part(game, to));
    expect([game.round.moves, game.round.run]).to.eql([
      ['push', 'pop', 'send', 'send', 'pop'],
      [1, 2, 3],
    ]);
  });

  it('sends a card that is dropped anywhere else home for free', async () => {
    const game = await start();
    game.play('push');
    await game.updateComplete;
    for (const [from, to] of [
      ['front', 'status'],
      ['front', 'message'],
      ['pile', 'push'],
      ['pile', 'front'],
    ]) {
      await drag(part(game, from), part(game, to));
      expect([
        game.round.moves,
        part(game, 'lifted'),
        part(game, from).querySelector('[part~=top]').style.transform,
      ]).to.eql([['push'], null, '']);
    }
  });

  it('sends home a drop that would bury a card, wherever it lands, and says why', async () => {
    const game = await start();
    for (const move of ['push', 'send', 'send']) game.play(move);
    await game.updateComplete;
    for (const target of ['pile', 'push']) {
      await drag(part(game, 'front'), part(game, target));
      expect([game.round.moves.length, said(game)]).to.eql([3, '5 went back, because it would bury 3.']);
    }
  });

  it('takes no click on an only pile that is empty', async () => {
    const game = await start();
    await click(part(game, 'pile'));
    expect(game.round.moves).to.eql([]);
  });

  it('takes no click on the blank board beside the pile', async () => {
    const game = await start();
    const { right, top, height } = part(game, 'pile').getBoundingClientRect();
    await sendMouse({ type: 'move', position: [Math.round(right + 12), Math.round(top + height / 2)] });
    for (const type of ['down', 'up']) await sendMouse({ type });
    expect([game.round.moves, said(game), game.shadowRoot.activeElement === part(game, 'front')]).to.eql([
      [],
      '',
      true,
    ]);
  });
});

import { expect } from '@open-wc/testing';
import { mount, nameOf, part, press, said, SMALL } from '../../support/elements.js';

describe('<topcard-settings>', () => {
  async function start(settings, tag = 'stack-pops') {
    const game = await mount(
      `<topcard-settings><div><${tag} deal="${SMALL[tag].deal}"></${tag}></div></topcard-settings>`,
    );
    const provider = Object.assign(game.closest('topcard-settings'), settings);
    game.focus();
    return { game, provider };
  }

  it('gives its games any subset of the messages, as text, and follows changes', async () => {
    const { game, provider } = await start({
      messages: { common: { restart: '<b>Again</b>' }, pops: { pushed: ({ card }) => `Parked ${card}.` } },
    });
    await press('w');
    expect([part(game, 'restart').textContent, said(game)]).to.eql([
      '<b>Again</b>',
      'Parked 3. Front 1. 9 moves left.',
    ]);
    provider.messages = null;
    await game.updateComplete;
    expect(part(game, 'restart').textContent).to.equal('Restart');
  });

  it('falls back from a message that is no text or that throws, and reports the throw', async () => {
    const [original, reports] = [console.error, []];
    console.error = (text) => reports.push(text);
    try {
      const { game } = await start({
        messages: { common: { restart: 5 }, pops: { pushed: (values) => values.no.such } },
        keys: 'rubbish',
      });
      await press('w');
      expect([part(game, 'restart').textContent, said(game)]).to.eql(['Restart', 'Pushed 3. Front 1. 9 moves left.']);
      expect(reports).to.eql(['Topcard message pops.pushed:']);
    } finally {
      console.error = original;
    }
  });

  it("replaces or unbinds an action's keys, takes them from other actions, and the help follows", async () => {
    const { game } = await start({ keys: { pop: ['w', 'x'], send: [] } });
    expect(nameOf(part(game, 'board')))
      .to.contain('Up: push. w: pop.')
      .and.not.to.contain('send');
    await press('Enter', 'Space', 'e', 's', 'W', 'x', 'ArrowUp');
    expect(game.round.moves).to.eql(['pop', 'pop', 'push']);
    part(game, 'help').firstElementChild.click();
    expect([...part(game, 'help').querySelectorAll('dt')].map((keys) => keys.textContent).slice(0, 3)).to.eql([
      'Up',
      'w, x',
      'Left, Right',
    ]);
  });

  it("rebinds Card Ladder's keys too", async () => {
    const { game } = await start({ keys: { column1: ['a'], column3: ['d'] } }, 'card-ladder');
    await press('1', 'a', 'd');
    expect(game.round.moves).to.eql([{ from: 0, to: 2 }]);
  });

  it('is forgotten by a game that is moved out of it', async () => {
    const { game, provider } = await start({ messages: { common: { restart: 'Again' } }, keys: { push: [] } });
    provider.after(game);
    game.focus();
    await press('w');
    expect([part(game, 'restart').textContent, game.round.moves]).to.eql(['Restart', ['push']]);
  });
});

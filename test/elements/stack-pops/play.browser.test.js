import { expect } from '@open-wc/testing';
import {
  click,
  countersOf,
  ENGINES,
  fakeKey,
  focused,
  mount,
  mountFocused,
  nameOf,
  noteOf,
  part,
  press,
  said,
  SMALL,
} from '../../support/elements.js';
import { sendKeys } from '@web/test-runner-commands';

describe('<stack-pops>', () => {
  const start = (attributes) => mountFocused('stack-pops', attributes);
  const saidAfter = async (game, keys) => {
    const lines = [];
    for (const key of keys) {
      await press(key);
      lines.push(said(game));
    }
    return lines;
  };

  it('has each key of each move', async () => {
    const game = await start('deal="3 2 1" budget="none"');
    await press('Enter', 'Space', 'e', 'E', 'ArrowDown', 's', 'f', 'ArrowUp', 'w');
    expect(game.round.moves.join(' ')).to.equal('send send send send pop pop pop push push');
    expect(nameOf(focused(game))).to.equal('Send 1');
  });

  it('announces what happened, the new front card, any warning and the moves left', async () => {
    const game = await start(`deal="${SMALL['stack-pops'].deal}" budget="par+1"`);
    expect(await saidAfter(game, ['s', 'w', 'e', 'e', 'e', 's', 'w', 'e'])).to.eql([
      'The pile is empty. Front 3. 7 moves left.',
      'Pushed 3. Front 1. 6 moves left.',
      'Sent 1. Front 2. 5 moves left.',
      'Sent 2. Front 5. Only a pop is safe. 4 moves left.',
      'The run wants 3, not 5. Front 5. Only a pop is safe. Too few moves are left to win. 3 moves left.',
      'Popped 3. Front 5. 2 moves left.',
      'Pushed 5. Front 4. 1 move left.',
      'Sent 4. Round lost: out of moves. R: restart. Or tab to Review.',
    ]);
  });

  it('shows when the moves left are too few, and warns in full before a burying push', async () => {
    const game = await start('deal="1 2" budget="par"');
    await press('w');
    expect([noteOf(game), countersOf(game)]).to.eql(['Too few moves are left to win.', ['1', '2', '2']]);
    expect([nameOf(part(game, 'push')), part(game, 'push').textContent]).to.eql([
      'Push 2: this buries 1 and ends the round',
      '✕ Push 2: this buries 1 and ends the round',
    ]);
  });

  it('says whether the cards moved, though a refused move costs one', async () => {
    const game = await start();
    expect([game.play('send'), game.play('push'), game.round.moves.length]).to.eql([false, true, 2]);
  });

  it('reads the row, the pile and the run one at a time, or all at once, for free', async () => {
    const game = await start('deal="4 3 1 2"');
    await press('w', 'w', 'e');
    expect(await saidAfter(game, [...Array(7).fill('ArrowRight'), 'ArrowLeft', 'l'])).to.eql([
      'Pile: 3, on top',
      'Pile: 4, underneath',
      'Run: 1, filled',
      'Run: 2, empty, wanted now',
      'Run: 3, empty',
      'Run: 4, empty',
      'Row: 2, front',
      'Run: 4, empty',
      'Row: 2. Pile from the top: 3, 4. The run wants 2. Shortest from here: 3. Par 6. 6 moves left.',
    ]);
    expect(nameOf(part(game, 'pile'))).to.equal('Pop 3. Pile: 3, on top. Pile: 4, underneath.');
    expect([game.round.moves.length, nameOf(focused(game))]).to.eql([3, 'Send 2']);
  });

  it('jumps to the row with Home, from pile to pile with P, and to the run with End', async () => {
    const game = await start('piles="2" deal="5 4 1 6 3 2"');
    await press('1', '1', 'e');
    expect(await saidAfter(game, ['p', 'p', 'p', 'ArrowRight', 'End', 'ArrowLeft', 'Home', 'ArrowRight'])).to.eql([
      'Pile 1 from the top: 4, 5.',
      'Pile 2 is empty.',
      'Pile 1 from the top: 4, 5.',
      'Pile 1: 5',
      'The run wants 2.',
      'Run: 1, filled',
      'Row: 6, 3, 2.',
      'Row: 3',
    ]);
    expect(game.round.moves).to.have.length(3);
  });

  it('pops on a bare tap of Shift, and only when the pop is legal', async () => {
    const game = await start('deal="2 1 3"');
    await press('Shift');
    expect([game.round.moves, said(game)]).to.eql([[], '']);
    await press('w', 'e', 'Shift+x');
    await sendKeys({ down: 'Shift' });
    await click(part(game, 'status'));
    await sendKeys({ up: 'Shift' });
    expect(game.round.moves).to.have.length(2);
    await press('Shift');
    expect(game.round.run).to.eql([1, 2]);
  });

  it('does not pop when Shift+Tab leaves or enters the board', async () => {
    const game = await mount('<input><stack-pops deal="2 1 3"></stack-pops>');
    game.focus();
    await press('w', 'e', 'Tab', 'Shift+Tab');
    expect(nameOf(focused(game))).to.equal('Send 3');
    await press('Shift+Tab');
    expect(game.round.moves).to.have.length(2);
  });

  it('takes letters by their place on a Cyrillic layout, and by their name on AZERTY', async () => {
    const game = await start();
    fakeKey(game, { key: 'ц', code: 'KeyW' });
    fakeKey(game, { key: 'z', code: 'KeyW' });
    fakeKey(game, { key: 'w', code: 'KeyZ' });
    expect(game.round.moves).to.eql(['push', 'push']);
  });

  it('plays by clicks on its three controls, only focuses elsewhere, and leaves the focus on the front card', async () => {
    const game = await mount(`<stack-pops deal="${SMALL['stack-pops'].deal}"></stack-pops>`);
    await click(part(game, 'run'));
    expect([game.round.moves, nameOf(focused(game))]).to.eql([[], 'Send 3']);
    await click(...['push', 'front', 'front', 'pile'].map((name) => part(game, name)));
    expect([game.round.run, nameOf(focused(game))]).to.eql([[1, 2, 3], 'Send 5']);
  });

  it("can be won by a screen reader's bare clicks, and Enter does what the focused control says", async () => {
    const game = await start();
    part(game, 'push').focus();
    await press('Enter');
    expect(game.round.moves).to.eql(['push']);
    for (const move of ENGINES['stack-pops'].solve(game.round))
      part(game, { send: 'front', pop: 'pile', push: 'push' }[move]).click();
    expect(game.round.status).to.equal('won');
  });
});

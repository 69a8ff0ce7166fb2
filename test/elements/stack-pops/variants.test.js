import { expect } from '@open-wc/testing';
import {
  click,
  countersOf,
  drag,
  ENGINES,
  mount,
  mountFocused,
  nameOf,
  noteOf,
  part,
  parts,
  press,
  record,
  said,
  summary,
  win,
} from '../../support/elements.js';

const start = (attributes) => mountFocused('stack-pops', `${attributes} style="--topcard-motion: 0s"`);

describe('<stack-pops piles="2">', () => {
  const DEAL = 'piles="2" deal="5 2 4 1 6 3"';

  it('pushes with 1 and 2, names each pile, and warns only of a plain burial', async () => {
    const game = await start(DEAL);
    expect(nameOf(part(game, 'board'))).to.contain('1, 2: push.');
    await press('1');
    expect([said(game), ...parts(game, 'push').map(nameOf)]).to.eql([
      'Pile 1: Pushed 5. Front 2. 12 moves left.',
      'Pile 1: Push 2',
      'Pile 2: Push 2',
    ]);
    await press('2');
    expect(said(game)).to.equal('Pile 2: Pushed 2. Front 4. Pile 2: A push buries 2. 11 moves left.');
    await press('l');
    expect(said(game)).to.contain('Row: 4, 1, 6, 3. Pile 1 from the top: 5. Pile 2 from the top: 2.');
  });

  it('ends at once after a push that leaves no room, names the card, and reviews that push', async () => {
    const game = await start(DEAL);
    await press('1', '1');
    expect([game.round.reason, noteOf(game)]).to.eql(['no-room', 'Round lost: 6 would fit on neither pile.']);
    await click(part(game, 'review'));
    expect(said(game)).to.match(/^Move 2 lost it: Pile 1: Push 2\./);
  });

  it('is won by bare clicks, and takes a drop on either pile', async () => {
    const game = await start(DEAL);
    for (const pile of parts(game, 'pile')) await drag(part(game, 'front'), pile);
    expect(game.round.moves).to.eql(['push', 'push2']);
    const controls = { send: ['front', 0], push: ['push', 0], push2: ['push', 1], pop: ['pile', 0] };
    for (const [name, index] of ENGINES['stack-pops'].solve(game.round).map((move) => controls[move]))
      parts(game, name)[index].click();
    expect(game.round.status).to.equal('won');
  });

  it('starts a round when only the number of piles changes, and reads difficulty only with two', async () => {
    const game = await start('deal="2 1 3" difficulty="rubbish"');
    const events = record(game);
    await press('2', 'j');
    expect([game.error, game.round.moves]).to.eql([null, []]);
    expect([Object.assign(game, { piles: 2 }).round.piles, summary(events)]).to.eql([2, ['settings']]);
    expect(Object.assign(game, { deal: null, difficulty: 'hard' }).round.difficulty).to.equal('hard');
  });
});

describe('<stack-pops rows="any">', () => {
  it('shows and speaks nothing that tells a row that jams from one that does not', async () => {
    const seen = [];
    for (const deal of ['3 1 4 5 2', '3 1 2 5 4']) {
      const game = await start(`rows="any" deal="${deal}"`);
      await press('w', 'l');
      seen.push([countersOf(game), nameOf(part(game, 'board')), noteOf(game), said(game).replace(/^Row: [^.]*/, '')]);
    }
    expect(seen[0]).to.eql(seen[1]);
    expect(seen[0][0]).to.eql(['1', '?', '?']);
  });

  it('wins on a true J and explains the three cards', async () => {
    const game = await start('rows="any" deal="3 1 4 5 2"');
    await press('j');
    expect(said(game)).to.equal('You won in 1 move, at par! 3, 4, 2 come as middle, high, low. R: restart.');
    expect(countersOf(game).slice(0, 2)).to.eql(['1', '1']);
  });

  it('loses on a false one, and a row that can be sorted is won by sorting it', async () => {
    const game = await start('rows="any" deal="2 1 3"');
    await click(part(game, 'jam'));
    expect([game.round.reason, noteOf(game)]).to.eql(['wrong-jam', 'Round lost: it can be sorted.']);
    game.restart();
    await win(game);
    expect(game.round.run).to.eql([1, 2, 3]);
  });
});

it('words the settings that do not go together', async () => {
  for (const [attributes, message] of [
    ['piles="3"', 'The piles setting “3” cannot be used. Choose from: 1, 2.'],
    ['piles="2" rows="any"', 'The rows setting “any” cannot be used. It does not go with piles="2".'],
    ['rows="any" budget="par"', 'The budget setting “par” cannot be used. It does not go with rows="any".'],
    ['piles="2" deal="2 3 4 1"', 'The deal setting “2 3 4 1” cannot be used. It cannot be won.'],
  ])
    expect(part(await mount(`<stack-pops ${attributes}></stack-pops>`), 'error').textContent).to.equal(message);
});

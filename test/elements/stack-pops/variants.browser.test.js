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
      'Pile 1: Pushed 5. Front 2. It fits either pile. 12 moves left.',
      'Pile 1: Push 2 on 5',
      'Pile 2: Push 2 here',
    ]);
    await press('2');
    expect(said(game)).to.equal('Pile 2: Pushed 2. Front 4. It fits only pile 1. 11 moves left.');
    await press('l');
    expect(said(game)).to.contain('Row: 4, 1, 6, 3. Pile 1 from the top: 5. Pile 2 from the top: 2.');
  });

  it('ends at once after a push that leaves no room, names the card, and reviews that push', async () => {
    const game = await start(DEAL);
    await press('1', '1');
    expect([game.round.reason, noteOf(game)]).to.eql([
      'no-room',
      'Round lost: 6 will have no room. Even with the best play, both piles will show a lower card when 6 comes. On this deal, the closest fit is not always the right pile, so look ahead before each push.',
    ]);
    await click(part(game, 'review'));
    expect(said(game)).to.match(/^Move 2 lost it: you pushed 2 onto pile 1\./);
  });

  it('is won by bare clicks, and takes a drop on either pile', async () => {
    const game = await start(DEAL);
    for (const pile of parts(game, 'pile')) await drag(part(game, 'front'), pile);
    expect(game.round.moves).to.eql(['push', 'push2']);
    const controls = { send: ['front', 0], push: ['push', 0], push2: ['push', 1] };
    for (const move of ENGINES['stack-pops'].solve(game.round)) {
      const [name, index] = controls[move] ?? ['pile', Number(game.round.pile2.at(-1) === game.round.run.length + 1)];
      parts(game, name)[index].click();
    }
    expect(game.round.status).to.equal('won');
  });

  it('numbers its piles, and opens with a line that teaches this game', async () => {
    const game = await start(DEAL);
    expect(parts(game, 'tray').map((tray) => tray.querySelector('.name').textContent.replace(/Wanted.*/, ''))).to.eql([
      'Row',
      'Pile 1',
      'Pile 2',
      'Run',
    ]);
    expect(noteOf(game)).to.contain('one of two piles');
  });

  it('says for free where the wanted card is when the other pile is pressed, or its card is dropped on the run', async () => {
    const game = await start('piles="2" deal="4 3 1 2"');
    await press('1', '2', 'e', 'e');
    const { round } = game;
    for (const tryTheFour of [() => click(part(game, 'pile')), () => drag(part(game, 'pile'), part(game, 'run'))]) {
      await press('l');
      await tryTheFour();
      expect([game.round === round, said(game)]).to.eql([true, 'The run wants 3, which is on pile 2.']);
      expect(noteOf(game)).to.equal(said(game));
    }
    await press('s');
    expect([game.round.run, noteOf(game)]).to.eql([[1, 2, 3], 'The run wants 4.']);
  });

  it('charges a move and names the pressed card when neither pile shows the wanted one', async () => {
    const game = await start('piles="2" deal="4 3 1 2"');
    await press('1', '2');
    await click(part(game, 'pile'));
    expect([game.round.moves.at(-1), noteOf(game)]).to.eql(['pop', 'The run wants 1, not 4.']);
    expect(said(game)).to.match(/^The run wants 1, not 4\./);
    await press('s');
    expect(noteOf(game)).to.equal('The run wants 1, not 3.');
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
    expect(seen[0][0]).to.eql(['1', '?']);
  });

  it('wins on a true J and explains the three cards', async () => {
    const game = await start('rows="any" deal="3 1 4 5 2"');
    await press('j');
    expect(said(game)).to.equal(
      'You’re right: this row can’t be sorted! 3, 4, 2 come as middle, high, low. R: restart.',
    );
    expect(countersOf(game).slice(0, 2)).to.eql(['1', '1']);
  });

  it('loses on a false one, and a row that can be sorted is won by sorting it', async () => {
    const game = await start('rows="any" deal="2 1 3"');
    await click(part(game, 'jam'));
    expect([game.round.reason, noteOf(game)]).to.eql(['wrong-jam', 'Round lost: this row can be sorted.']);
    game.restart();
    await win(game);
    expect(game.round.run).to.eql([1, 2, 3]);
  });
});

it('words the settings that do not go together', async () => {
  for (const [attributes, message] of [
    ['piles="3"', 'The piles setting “3” cannot be used. Choose one of these: 1, 2.'],
    ['piles="2" rows="any"', 'The rows setting “any” cannot be used. It cannot be combined with piles="2".'],
    ['rows="any" budget="par"', 'The budget setting “par” cannot be used. It cannot be combined with rows="any".'],
    ['piles="2" deal="2 3 4 1"', 'The deal setting “2 3 4 1” cannot be used. This deal cannot be won.'],
  ])
    expect(part(await mount(`<stack-pops ${attributes}></stack-pops>`), 'error').textContent).to.equal(message);
});

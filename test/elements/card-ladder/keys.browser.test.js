import { expect } from '@open-wc/testing';
import {
  countersOf,
  ENGINES,
  fakeKey,
  focused,
  mountFocused,
  nameOf,
  noteOf,
  part,
  parts,
  press,
  said,
  SMALL,
} from '../../support/elements.js';

describe('<card-ladder> by keyboard', () => {
  const start = (attributes) => mountFocused('card-ladder', attributes);
  const cursor = (game) => parts(game, 'column').indexOf(focused(game)) + 1;
  const cursorsAfter = async (game, keys) => {
    const seen = [];
    for (const key of keys) {
      await press(key);
      seen.push(cursor(game));
    }
    return seen;
  };

  it('names the board with the goal, the main keys and the counts, and each column with all its cards', async () => {
    const game = await start('deal="Q 8 7 | 9 | 9 8 | K | J Q 10"');
    expect(nameOf(part(game, 'board'))).to.match(
      /one column.*Enter: lift or place.*L: read.* 5 columns in play\. Par 9\. 13 moves left\.$/,
    );
    expect(parts(game, 'column').map(nameOf).slice(0, 2)).to.eql([
      'Column 1: 7, 3 cards, over 8, Queen',
      'Column 2: 9, 1 card',
    ]);
    expect([countersOf(game), part(game, 'help').open]).to.eql([['13', '9', '5'], false]);
  });

  it('is one tab stop, with a cursor that starts on the first column and wraps', async () => {
    const game = await start();
    expect(await cursorsAfter(game, ['ArrowLeft', 'ArrowRight', 'End', 'Home', 'ArrowRight'])).to.eql([5, 1, 5, 1, 2]);
    await press('Tab');
    expect(focused(game) === part(game, 'restart')).to.equal(true);
  });

  it('lifts, marks the columns that take the card, and places it', async () => {
    const game = await start();
    await press('Enter');
    expect(said(game)).to.equal('3 lifted. Columns 2, 3 take it.');
    expect(parts(game, 'column').map((column) => column.querySelector('.tag')?.textContent ?? '')).to.eql([
      '▲ lifted',
      '✓ takes it',
      '✓ takes it',
      '',
      '',
    ]);
    expect(parts(game, 'column').map(nameOf).slice(0, 2)).to.eql([
      'Column 1: 3, 2 cards, lifted, over 5',
      'Column 2: 4, 1 card, takes it',
    ]);
    expect(await cursorsAfter(game, ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp'])).to.eql([2, 3, 2, 3]);
    await press('Space');
    expect([said(game), game.round.moves]).to.eql(['3 on 2. Column 1 shows 5. 7 moves left.', [{ from: 0, to: 2 }]]);
  });

  it('takes the cursor to a digit’s column, and goes on from there, although the focus stays', async () => {
    const game = await start();
    const outlined = () =>
      parts(game, 'column').flatMap((column, index) =>
        getComputedStyle(column).outlineStyle === 'none' ? [] : index + 1,
      );
    await press('2');
    expect([outlined(), focused(game).dataset.place]).to.eql([[2], '0']);
    await press('Enter');
    expect([outlined(), said(game)]).to.eql([[2], '4 put back.']);
    await press('ArrowLeft');
    expect([outlined(), said(game)]).to.eql([[1], 'Column 1: 3, 2 cards, over 5']);
    await press('1', '3', 'ArrowRight');
    expect([outlined(), focused(game).dataset.place, game.round.moves]).to.eql([[4], '3', [{ from: 0, to: 2 }]]);
  });

  it('says why a placement is refused, keeps the card lifted and charges nothing', async () => {
    const game = await start('deal="Q 8 7 | 9 | 9 8 | K | J Q 10"');
    await press('1', '2');
    expect([said(game), noteOf(game)]).to.eql(Array(2).fill('7 goes on a 6 or an 8. 7 is still lifted.'));
    expect(nameOf(part(game, 'column'))).to.contain('lifted');
    await press('1', '4', '1');
    expect([said(game), game.round.moves]).to.eql(['King goes on a Queen. King is still lifted.', []]);
  });

  it('lifts nothing from an empty column and places nothing on one', async () => {
    const game = await start();
    await press('5');
    expect(said(game)).to.equal('Column 5 is empty.');
    await press('1', '5');
    expect(said(game)).to.equal('An empty column takes no card. 3 goes on a 2 or a 4. 3 is still lifted.');
  });

  it('puts a card back with Esc, or with Enter on its own column', async () => {
    const game = await start();
    for (const key of ['Escape', 'Enter']) {
      await press('Enter', key);
      expect([said(game), nameOf(focused(game))]).to.eql(['3 put back.', 'Column 1: 3, 2 cards, over 5']);
    }
  });

  it('reads the whole layout for free', async () => {
    const game = await start();
    await press('l');
    expect(said(game)).to.equal(
      'Column 1: 3, over 5. Column 2: 4. Column 3: 2. Column 4: 6. Column 5 is empty. 4 columns in play. Par 4. 8 moves left.',
    );
  });

  it('repeats only the cursor for a held key', async () => {
    const game = await start();
    fakeKey(game, { key: 'ArrowRight', code: 'ArrowRight', repeat: true });
    fakeKey(game, { key: 'Enter', code: 'Enter', repeat: true });
    expect([cursor(game), said(game)]).to.eql([2, '']);
  });

  it('takes digits from an AZERTY top row and L from a Cyrillic layout', async () => {
    const game = await start();
    fakeKey(game, { key: '&', code: 'Digit1' });
    fakeKey(game, { key: 'é', code: 'Digit2' });
    expect(game.round.moves).to.eql([{ from: 0, to: 1 }]);
    fakeKey(game, { key: 'д', code: 'KeyL' });
    expect(said(game)).to.match(/^Column 1: 5\./);
  });

  it('follows the eye in a right-to-left page', async () => {
    const game = await start(`deal="${SMALL['card-ladder'].deal}" dir="rtl"`);
    const before = focused(game).getBoundingClientRect().x;
    await press('ArrowLeft');
    expect([cursor(game), focused(game).getBoundingClientRect().x < before]).to.eql([2, true]);
  });

  it('shows no card twice, and a card keeps its suit as it moves', async () => {
    const game = await start('seed="1" cards="20"');
    const faceOf = (card) => card.querySelector('b').textContent + card.querySelector('path').getAttribute('d');
    const topOf = (column) => faceOf([...parts(game, 'column')[column].querySelectorAll('[part~=card]')].at(-1));
    for (const move of ENGINES['card-ladder'].solve(game.round)) {
      const face = topOf(move.from);
      game.play(move);
      await game.updateComplete;
      expect([topOf(move.to), new Set(parts(game, 'card').map(faceOf)).size]).to.eql([face, 20]);
    }
  });
});

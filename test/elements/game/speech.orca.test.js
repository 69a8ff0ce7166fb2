import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENGINES } from '../../support/pages.js';
import { enter } from '../../support/orca/enter.js';
import { keysToSort } from '../../support/orca/row.js';

// The player here sees no page: it knows the rules, and takes every card from what Orca says.
const RANKS = { Ace: 'A', Jack: 'J', Queen: 'Q', King: 'K' };

test('Card Ladder is learned, won, dealt again, lost and reviewed by ear', async (t) => {
  const { press, once, entry } = await enter(t, '<card-ladder seed="monday" cards="8"></card-ladder>');
  assert.match(
    entry,
    /Card Ladder\. Stack all the cards in one column.*Enter: lift or place a card\. L: read the layout\..*Focus mode/,
  );

  const hearRound = async () => {
    const columns = [...(await once('l')).matchAll(/Column \d: ([^.]*)/g)].map(([, cards]) =>
      cards.match(/\d+|[A-Z]\w+/g),
    );
    return ENGINES['card-ladder'].start({
      deal: columns
        .map((cards) =>
          cards
            .map((card) => RANKS[card] ?? card)
            .reverse()
            .join(' '),
        )
        .join('|'),
    });
  };
  let cursor = 0;
  const play = async ({ from, to }) => {
    for (; cursor !== from; cursor = (cursor + 1) % 5) assert.match(await once('Right'), /^Column \d/);
    assert.match(await once('Return'), /^\w+ lifted\. Columns? .* it\.$/);
    while (cursor !== to) cursor = /^Column (\d).*takes it/.exec(await once('Down'))[1] - 1;
    const said = await once('Return');
    assert.ok(said.length < 100, said);
    return said;
  };

  let last;
  for (const move of ENGINES['card-ladder'].solve(await hearRound())) last = await play(move);
  assert.match(last, /You won in 7 moves, at par! N: new deal\. R: restart\.$/);

  assert.match((await press('n')).at(-1), /^New deal\. Top cards: .* 11 moves left\.$/);
  cursor = 0;
  for (let round = await hearRound(); round.status === 'playing';) {
    const next = ENGINES['card-ladder'].legalMoves(round).map((move) => ENGINES['card-ladder'].play(round, move));
    round = next.sort(
      (one, other) => ENGINES['card-ladder'].legalMoves(one).length - ENGINES['card-ladder'].legalMoves(other).length,
    )[0];
    last = await play(round.moves.at(-1));
  }
  assert.match(last, /Round lost: (no card can move|out of moves)\. N: new deal/);

  for (const name of ['Restart', 'Review']) assert.match((await press('Tab'))[0], new RegExp(`^${name}`));
  assert.match((await press('Return')).join(' '), /Review\. Left, Right: step back and forward\..*Move \d+ lost it/);
  assert.match(await once('Right'), /^Step 1 of \d+: \w+ from column \d onto/);
  assert.match((await press('r')).at(-1), /^Restarted\./);
});

test('Stack Pops is learned, won, dealt again and lost by ear', async (t) => {
  const { press, once, entry } = await enter(t, '<stack-pops seed="monday"></stack-pops>');
  assert.match(
    entry,
    /Stack Pops\. Sort the row.*Enter: send\. Up: push\. Down: pop\. L: read the layout\..*Focus mode/,
  );

  const deal = /^Row: ([^.]*)\. The pile is empty\. The run wants 1\./.exec(await once('l'))[1];
  assert.equal(await once('Right'), 'Row: 1');
  let last;
  for (const key of keysToSort(deal)) {
    last = await once(key);
    assert.match(last, /^(Sent|Pushed|Popped) \d\..{0,70}$/);
  }
  assert.match(last, /You won in 11 moves, at par!/);
  assert.deepEqual(await press('Return'), []);

  assert.match(await once('n'), /^New deal\. Row: /);
  while (!/A push buries/.test(last)) last = await once('Up');
  assert.match(await once('Up'), /Round lost: \d is buried under \d\. N: new deal/);
  await press('Tab');
  assert.match((await press('Return')).join(' '), /Focus mode.*Restarted\./);
});

test('two piles are won by ear with an undo and a hint, and a row that jams is called', async (t) => {
  const { press, once, entry } = await enter(
    t,
    '<stack-pops piles="2" deal="5 2 4 1 6 3" controls="undo hint"></stack-pops><stack-pops rows="any" deal="2 3 1"></stack-pops>',
  );
  assert.match(entry, /1, 2: push\..*U: Undo\. H: Hint\./);
  await once('1');
  assert.match(await once('1'), /Round lost: 6 will have no room\. Even with the best play.* U: Undo\./);
  assert.match(await once('u'), /^Undone: Push 2 onto pile 1\./);
  let last = '';
  while (!/You won/.test(last)) {
    const [, move, pile] = /^Hint: (\w+) \d(?: onto pile (\d))?/.exec(await once('h'));
    last = await once(pile ?? { Send: 'Return', Pop: 'Down' }[move]);
  }
  assert.match(last, /With \d+ assists/);

  for (let count = 0; count < 6 && !/can’t be sorted/.test(last); count++) last = (await press('Tab')).join(' ');
  assert.match(last, /J: It can’t be sorted/);
  assert.doesNotMatch(last, /Shortest/);
  assert.match(await once('j'), /^You won in 1 move, at par! 2, 3, 1 come as middle, high, low\./);
});

test('the help is read, and a round is restarted from the menu, by ear', async (t) => {
  const { press, once } = await enter(t, '<stack-pops seed="monday" style="width: 280px"></stack-pops>');
  const hear = async (key) => (await press(key)).join(' ');
  await once('Up');
  assert.match(await hear('Tab'), /^Menu.*collapsed/);
  assert.match(await hear('Tab'), /^How to play/);
  assert.match(await hear('Return'), /expanded/);
  assert.match(await hear('Tab'), /How to play.*Send the row.*push it onto the pile.*Never push/);
  assert.match(await hear('Escape'), /Stack Pops.*Focus mode/);
  await press('Tab');
  assert.match(await hear('Return'), /expanded/);
  assert.match(await hear('Tab'), /^New deal/);
  assert.match(await hear('Tab'), /^Restart/);
  assert.match(await hear('Return'), /Discard your moves and restart\?/);
  assert.match(await hear('Return'), /Focus mode.*Restarted\.|Restarted\..*Focus mode/);
  assert.match(await once('Up'), /^Pushed/);
});

for (const markup of ['<card-ladder level="4">', '<stack-pops>', '<stack-pops piles="2">', '<stack-pops rows="any">']) {
  test(`Try it is found and followed by ear in ${markup}`, async (t) => {
    const { press, entry } = await enter(t, markup);
    const hear = async (key) => (await press(key)).join(' ');
    let heard = '';
    for (let count = 0; count < 9 && !heard.startsWith('Try it'); count++) {
      heard = await hear('Tab');
      if (/^How to play.*collapsed/.test(heard)) await press('Return');
    }
    heard = await hear('Return');
    assert.match(heard, /Focus mode/);
    for (let step = 1; !/That wins/.test(heard); step++) {
      assert.match(heard, new RegExp(`Step ${step} of [1-6]\\.`));
      const [, move] = /Marked: ([^.]*)/.exec(heard);
      const places = [...move.matchAll(/(?:column|pile) (\d)/g)].map(([, place]) => place);
      const key = { Send: 'Return', Push: 'Up', Pop: 'Down', Say: 'j' }[move.split(' ')[0]];
      for (const pressed of places.length ? places : [key]) heard = await hear(pressed);
    }
    assert.match(heard, /Back to your game push button/);
    heard = await hear('Return');
    assert.match(heard, /Focus mode/);
    assert.ok(heard.includes(`You are back in your own game. ${/\d+ moves (left|made)/.exec(entry)[0]}`), heard);
  });
}

test('in a modal dialog, the same refusal twice is heard twice', async (t) => {
  const { press, once } = await enter(
    t,
    `<button onclick="this.nextSibling.showModal()">Play</button><dialog aria-label="Puzzle"><card-ladder deal="5 3 | 6 | 4 | 2"></card-ladder></dialog>`,
  );
  // Orca can miss the focus entering any modal dialog, even one with only a button. A step out and back finds the board.
  await press('Return');
  await press('Tab');
  assert.match((await press('shift+Tab')).join(' '), /Card Ladder/);
  await press('Return');
  await press('Right');
  assert.deepEqual(
    [await once('Return'), await once('Return'), await once('Escape')],
    ['3 goes on a 2 or a 4.', '3 goes on a 2 or a 4.', '3 put back.'],
  );
});

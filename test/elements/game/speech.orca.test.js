import assert from 'node:assert/strict';
import { ENGINES } from '../../support/pages.js';
import { assertBrief, testByEar } from '../../support/orca/enter.js';
import { keysToSort } from '../../support/orca/row.js';

// The player here sees no page: it knows the rules, and takes every card from what Orca says.
const RANKS = { Ace: 'A', Jack: 'J', Queen: 'Q', King: 'K' };

/** Picks cards that lie in this order, from the front of the row, and makes the call. */
async function pickByEar(hear, cards) {
  let heard = await hear('End');
  for (const card of cards) {
    for (let count = 0; !heard.startsWith(`${card} push button`); count++) {
      assert.ok(count < 16, `${card} was never read.`);
      heard = await hear('Right');
    }
    heard = await hear('Return');
  }
  assert.match(heard, new RegExp(`^Picked: ${cards.join(', ')}\\. J: `));
  return hear('j');
}

testByEar(
  'Card Ladder is learned, won, dealt again, lost and reviewed by ear',
  '<card-ladder seed="monday" cards="8"></card-ladder>',
  async ({ press, once, entry }) => {
    assert.match(
      entry,
      /Card Ladder\. Stack all the cards in one column.*Enter: lift or place a card\. L: read the layout\. 5 columns in play\. Par 7\..*Focus mode/,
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
      assertBrief(said, /^\w+ on \w+\./, /moves? left/.test(said) ? 17 : 45);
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
    assert.match(last, /Round lost: (no card can move|out of moves)\. On this deal.* N: new deal/);

    for (const name of ['Restart', 'Review']) assert.match((await press('Tab'))[0], new RegExp(`^${name}`));
    assertBrief((await press('Return')).join(' '), /^Move \d+ lost it.* Left, Right: step back and forward\./, 50);
    assert.match(await once('Right'), /^Step 1 of \d+: \w+ from column \d onto/);
    assert.match((await press('r')).at(-1), /^Restarted\./);
    for (const { from, to } of ENGINES['card-ladder'].solve(await hearRound()).slice(0, 3))
      assertBrief(`${await once(String(from + 1))} ${await once(String(to + 1))}`, /^\w+ lifted\./, 18);
  },
);

testByEar(
  'Stack Pops is learned, won, dealt again and lost by ear',
  '<stack-pops seed="monday"></stack-pops>',
  async ({ press, once, entry }) => {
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
    while (!/Only a pop|not fit/.test(last)) last = await once('Up');
    assert.match(await once('Up'), /Round lost: \d is buried under \d\..* N: new deal/);
    await press('Tab');
    assertBrief((await press('Return')).join(' '), /^Restarted\..*Focus mode/, 25);
  },
);

testByEar(
  'two piles are won by ear with an undo and a hint, and a row that jams is called',
  '<stack-pops piles="2" deal="5 2 4 1 6 3" controls="undo hint"></stack-pops><stack-pops rows="any" deal="2 3 1"></stack-pops>',
  async ({ press, once, entry }) => {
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
    assert.match(await once('j'), /^You’re right: this row can’t be sorted! 2, 3, 1 come as middle, high, low\./);
  },
);

testByEar(
  'the help is read, and a round is restarted from the menu, by ear',
  '<stack-pops seed="monday" style="width: 280px"></stack-pops>',
  async ({ press, once, hear }) => {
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
    assertBrief(await hear('Return'), /^Restarted\..*Focus mode/, 25);
    assert.match(await once('Up'), /^Pushed/);
  },
);

for (const markup of [
  '<card-ladder level="4">',
  '<stack-pops>',
  '<stack-pops piles="2">',
  '<stack-pops rows="any">',
  '<stack-pops rows="prove">',
]) {
  testByEar(`Try it is found and followed by ear in ${markup}`, markup, async ({ press, hear, entry }) => {
    let heard = '';
    for (let count = 0; count < 9 && !heard.startsWith('Try it'); count++) {
      heard = await hear('Tab');
      if (/^How to play.*collapsed/.test(heard)) await press('Return');
    }
    heard = await hear('Return');
    assertBrief(heard, /^Try it\. Step 1.*Focus mode/, 45);
    for (let step = 1; !/That wins/.test(heard); step++) {
      assert.match(heard, new RegExp(`Step ${step} of [1-6]\\.`));
      const cards = /pick (\d), (\d) and (\d)/.exec(heard)?.slice(1);
      for (const key of /Press ([^.]*)/.exec(heard)[1].split(', then '))
        heard = await hear({ Enter: 'Return', J: 'j' }[key] ?? key);
      if (cards) heard = await pickByEar(hear, cards);
    }
    assert.match(heard, /Back to your game push button/);
    heard = await hear('Return');
    assertBrief(heard, /^You are back.*Focus mode/, 25);
    assert.ok(heard.includes(`You are back in your own game. ${/\d+ moves (left|made)/.exec(entry)[0]}`), heard);
  });
}

testByEar(
  'a row is proved to jam by ear, and restarted',
  '<stack-pops rows="prove" deal="3 1 4 5 2"></stack-pops>',
  async ({ hear, once, entry }) => {
    assert.match(entry, /pick three cards.* J: It can’t be sorted\./);
    await once('Up');
    assert.match(await once('Return'), /^Sent 1\. Front 4\. It does not fit on 3\./);
    assert.deepEqual([await once('p'), await once('End')], ['Pile from the top: 3.', 'The run wants 2.']);
    const deal = /Pick three cards.* Row: ([^.]*)\./.exec(await hear('j'))[1];
    const [call] = ENGINES['stack-pops'].solve(ENGINES['stack-pops'].start({ deal, rows: 'prove' }));
    assert.match(await pickByEar(hear, call.split(' ').slice(1)), /You’re right.* 3, 4, 2 come as middle, high, low\./);
    assert.match(await hear('Tab'), /^Restart/);
    assertBrief(await hear('Return'), /^Restarted\..*Focus mode/, 25);
    assert.match(await once('Up'), /^Pushed 3\./);
  },
);

testByEar(
  'in a modal dialog, the same refusal twice is heard twice',
  `<button onclick="this.nextSibling.showModal()">Play</button><dialog aria-label="Puzzle"><card-ladder deal="5 3 | 6 | 4 | 2"></card-ladder></dialog>`,
  async ({ press, once }) => {
    // Orca can miss the focus entering any modal dialog, even one with only a button. A step out and back finds the board.
    await press('Return');
    await press('Tab');
    assert.match((await press('shift+Tab')).join(' '), /Card Ladder/);
    await press('Return');
    await press('Right');
    assert.deepEqual(
      [await once('Return'), await once('Return'), await once('Escape')],
      [...Array(2).fill('3 goes on a 2 or a 4. 3 is still lifted.'), '3 put back.'],
    );
  },
  // Firefox gives the focus to another part of a dialog that opens.
  ['Chromium'],
);

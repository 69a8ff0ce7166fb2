import { aTimeout, expect } from '@open-wc/testing';
import {
  click,
  focused,
  mountFocused,
  nameOf,
  noteOf,
  part,
  press,
  record,
  said,
  summary,
} from '../../support/elements.js';

const start = (deal = '3 1 4 5 2', more = '') =>
  mountFocused('stack-pops', `rows="prove" deal="${deal}" ${more} style="--topcard-motion: 0s"`);
const at = (game, place) => game.shadowRoot.querySelector(`[data-place="${place}"]`);
/** A second press on one spot within 300 ms would be a slip. */
async function tap(game, ...places) {
  for (const place of places) {
    await click(at(game, place));
    await aTimeout(320);
  }
}

describe('<stack-pops rows="prove">', () => {
  it('shows the row as it was dealt, and is won by keys with cards that are far apart', async () => {
    const game = await start();
    const events = record(game);
    await press('w', 'e', 'j');
    expect([said(game), nameOf(focused(game))]).to.eql([
      'Pick three cards that come as middle, high, low. Row: 3, 1, 4, 5, 2. Enter: pick 3.',
      '3',
    ]);
    await press('End', 'Enter');
    expect([said(game), nameOf(focused(game))]).to.eql(['Picked: 2. Pick 2 more.', '2, picked']);
    await press('Home', 'Space', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
    expect(said(game)).to.equal('Picked: 3, 5, 2. J: These three jam it.');
    await press('j');
    expect(noteOf(game)).to.equal('You’re right: this row can’t be sorted! 3, 5, 2 come as middle, high, low.');
    expect([game.round.moves, summary(events)]).to.eql([
      ['push', 'send', 'jam 3 5 2'],
      ['move', 'move', 'move', 'end'],
    ]);
    await press('r');
    expect(nameOf(focused(game))).to.equal('Send 3');
  });

  it('charges nothing for picking, a fourth card, an early call, another move’s key or going back', async () => {
    const game = await start();
    const { round } = game;
    await press('j', 'j', 'w', 's', 'Shift');
    await tap(game, 0, 'call', 1, 2, 3);
    expect(noteOf(game)).to.equal('You have three cards. Press one of them to put it back.');
    await tap(game, 1);
    expect(noteOf(game)).to.equal('Picked: 3, 4. Pick 1 more.');
    await tap(game, 'back');
    expect(nameOf(focused(game))).to.equal('Send 3');
    for (const keys of [['Escape'], ['ArrowLeft', 'Enter']]) {
      await press('j');
      expect(noteOf(game)).to.match(/^Pick three/);
      await press(...keys);
      expect(nameOf(focused(game))).to.equal('Send 3');
    }
    expect(game.round === round).to.equal(true);
  });

  for (const [deal, ending] of [
    ['3 1 4 5 2', 'Round lost: this row jams, but not at those three. 3, 1, 4 come as middle, low, high.'],
    ['3 2 1', 'Round lost: this row can be sorted. 3, 2, 1 come as high, middle, low.'],
  ]) {
    it(`says what shape the wrong three of ${deal} have and whether the row jams, and marks them`, async () => {
      const game = await start(deal);
      await tap(game, 'jam', 2, 0, 1, 'call');
      expect(noteOf(game)).to.equal(ending);
      const marked = [...part(game, 'board').querySelectorAll('.cause [part=rank]')];
      expect(marked.map((rank) => Number(rank.textContent))).to.eql(game.round.picked);
      await click(part(game, 'review'));
      expect(said(game)).to.contain(`Move 1 lost it: you picked ${game.round.picked.join(', ')}.`);
    });
  }

  it('is won by a screen reader’s bare clicks, and reopened by Undo', async () => {
    const game = await start('2 3 1', 'controls="undo hint"');
    await press('h');
    expect(said(game)).to.equal('Hint: Pick 2, 3, 1 as middle, high, low.');
    for (const place of ['jam', 0, 1, 2, 'call']) at(game, place).click();
    expect(game.round.status).to.equal('won');
    await press('u');
    expect([game.round.picked, nameOf(focused(game))]).to.eql([undefined, 'Send 2']);
  });

  it('has a Try it that turns back the wrong three', async () => {
    const game = await start();
    game.shadowRoot.querySelector('[data-button=help]').click();
    part(game, 'try-it').click();
    await press('w', 'e');
    expect(said(game)).to.match(/pick 3, 4 and 2\. Press J\.$/);
    for (const place of ['jam', 0, 1, 2, 'call']) at(game, place).click();
    expect(said(game)).to.equal('3, 1, 4 come as middle, low, high. Press J.');
    for (const place of ['jam', 0, 2, 3, 'call']) at(game, place).click();
    expect([said(game).startsWith('That wins.'), game.round.moves]).to.eql([true, []]);
  });
});

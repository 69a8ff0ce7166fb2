// How many words a screen reader has to say. `speech.orca.test.js` holds Orca itself to the same limits.
import { expect } from '@open-wc/testing';
import {
  ENGINES,
  focused,
  liveRegion,
  mount,
  mountFocused,
  nameOf,
  part,
  press,
  said,
  win,
} from '../../support/elements.js';

const count = (text) => text.trim().split(/\s+/).length;

/** The name that a screen reader finds for an element. */
function spokenName(game, element) {
  const labels = element
    .getAttribute('aria-labelledby')
    ?.split(' ')
    .map((id) => game.shadowRoot.getElementById(id)) ?? [element];
  return labels
    .map((label) => (label === element ? nameOf(element) : label.textContent))
    .join(' ')
    .trim();
}
const boardName = (game) => spokenName(game, part(game, 'board'));
/** What Orca says as the focus comes to the board, with its words for the roles put last. */
const onArrival = (game) =>
  `${boardName(game)} ${spokenName(game, focused(game))} ${liveRegion(game).querySelector('p:not([hidden])')?.textContent ?? ''} tool bar push button Focus mode`.trim();

/** Tabs to a button, through the menu or the help, and presses it. */
async function choose(game, name, within = 'menu') {
  for (let tabs = 0; focused(game).dataset.button !== name; tabs++) {
    expect(tabs).to.be.below(12);
    await press('Tab');
    if (focused(game).dataset.button === within) await press('Enter');
  }
  await press('Enter');
}

describe('speech', () => {
  it('takes at most 18 words for a move by two digits, and leaves the focus alone', async () => {
    const game = await mountFocused('card-ladder', 'level="5" seed="1"');
    const cursor = focused(game);
    for (const { from, to } of ENGINES['card-ladder'].solve(game.round).slice(0, -1)) {
      await press(String(from + 1));
      const lifted = said(game);
      await press(String(to + 1));
      expect(said(game)).to.match(/^\w+ on \w+\./);
      expect(count(`${lifted} ${said(game)}`)).to.be.at.most(18);
      expect(focused(game) === cursor).to.equal(true);
    }
  });

  for (const [tag, attributes] of [
    ['card-ladder', 'level="1"'],
    ['card-ladder', 'level="5"'],
    ['stack-pops', 'level="7"'],
    ['stack-pops', 'level="7" piles="2"'],
    ['stack-pops', 'level="7" rows="any"'],
    ['stack-pops', 'level="7" rows="prove"'],
  ]) {
    it(`opens Try it in 45 words, and comes back in 25 with the news first (${tag} ${attributes})`, async () => {
      const game = await mountFocused(tag, `${attributes} seed="1"`);
      await choose(game, 'try-it', 'help');
      expect(onArrival(game)).to.match(/^Try it\. Step 1 of \d\. [^.]+\. Press [^.]+\./);
      expect(count(onArrival(game))).to.be.at.most(45);
      await choose(game, 'leave');
      expect(onArrival(game)).to.match(/^You are back/);
      expect(count(onArrival(game))).to.be.at.most(25);
      await choose(game, 'restart');
      expect(onArrival(game)).to.match(/^Restarted\./);
      expect(count(onArrival(game))).to.be.at.most(25);
    });
  }

  for (const tag of Object.keys(ENGINES)) {
    it(`gives the rules of <${tag}> only until the first move, and par always`, async () => {
      const game = await mountFocused(tag, 'seed="1"');
      const par = `Par ${game.round.par}.`;
      expect(boardName(game)).to.contain('L: read the layout.').and.to.contain(par);
      game.play(ENGINES[tag].solve(game.round)[0]);
      await choose(game, 'restart');
      await press('Enter', 'Tab', 'Shift+Tab');
      expect(boardName(game)).to.match(
        /^[\w ]+\. (\d columns in play|Shortest from here: \d+)\. Par \d+\. \d+ moves left\.$/,
      );
      await press('l');
      expect([said(game).includes(par), liveRegion(game).firstChild.hidden]).to.eql([true, false]);
    });
  }

  it('leaves the news in the live region when no keyboard has left the board', async () => {
    const game = await mountFocused('stack-pops');
    await press('w');
    game.restart();
    await game.updateComplete;
    expect([said(game), liveRegion(game).firstChild.hidden]).to.eql([
      'Restarted. Row: 3, 1, 2, 5, 4. 10 moves left.',
      false,
    ]);
  });

  it('leads from the ending of a daily to Share, and back from its calendar in 25 words', async () => {
    const game = await mount('<topcard-daily storage="none"><stack-pops level="7"></stack-pops></topcard-daily>');
    game.focus();
    await win(game);
    for (const text of [said(game), boardName(game)])
      expect(text)
        .to.match(/ Tab to Share\.$/)
        .and.not.to.contain('restart');
    // The days of the week are one stop on the way.
    await press('Tab', 'Tab');
    expect(focused(game).dataset.button).to.equal('share');
    await choose(game, 'past-days');
    await press('ArrowLeft', 'Enter');
    expect(onArrival(game)).to.match(/^Send \d+ \w+day\b/);
    expect(count(onArrival(game))).to.be.at.most(25);
  });
});

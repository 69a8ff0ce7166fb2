import { expect, nextFrame } from '@open-wc/testing';
import {
  click,
  focused,
  lose,
  mount,
  mountFocused,
  mouse,
  part,
  parts,
  playGoodMove,
  pointAt,
  press,
  settled,
  SMALL,
  TAGS,
  win,
} from '../../support/elements.js';
import { box } from '../../support/fit.js';

const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
const REFUSED_KEYS = { 'card-ladder': ['1', '4'], 'stack-pops': ['Enter'] };

for (const tag of TAGS) {
  describe(`<${tag}> for a first-time player`, () => {
    it('shows a word on every button but Help, Undo, Hint, Close and the step back', async () => {
      const game = await mount(`<${tag} seed="1" controls="undo hint new-deal restart review"></${tag}>`);
      const bare = new Set();
      for (const step of [() => playGoodMove(game), () => lose(game), () => game.review()]) {
        await step();
        await game.updateComplete;
        for (const word of all(game, ':is(button, summary) > .unseen')) bare.add(word.textContent);
      }
      expect([...bare]).to.have.members(['How to play', 'Undo', 'Hint', 'Close', 'Step back']);
    });

    it('builds its help only while it is open: three pictures of its own cards, par, the rules and the keys', async () => {
      const game = await mountFocused(tag);
      const help = part(game, 'help');
      expect(help.textContent).to.equal('How to play');
      await click(help.firstElementChild);
      expect(all(game, '.picture').map((picture) => !!picture.querySelector('[part~=card]'))).to.eql([
        true,
        true,
        true,
      ]);
      expect(help.textContent).to.match(/Par is the fewest moves.*The full rules.*drag.*Keys.*read the layout/s);
      expect(help.textContent.includes('A press that is refused costs a move')).to.equal(tag === 'stack-pops');
      await click(part(game, 'play'));
      expect([help.textContent, part(game, 'board').contains(focused(game))]).to.eql(['How to play', true]);
    });

    it('opens the help during Try it, and goes back to the same step', async () => {
      const game = await mountFocused(tag);
      await click(part(game, 'help').firstElementChild);
      await click(part(game, 'try-it'));
      const step = part(game, 'message').textContent;
      await click(part(game, 'help').firstElementChild);
      expect(all(game, '.picture').length).to.equal(3);
      await press('Escape');
      expect([part(game, 'help').open, part(game, 'message').textContent]).to.eql([false, step]);
    });

    it('shows no mark of a hint through the help', async () => {
      const game = await mountFocused(tag);
      game.hint();
      await click(part(game, 'help').firstElementChild);
      const { x, y } = box(game.shadowRoot.querySelector('.card.marked'));
      expect(part(game, 'help').contains(game.shadowRoot.elementFromPoint(x + 5, y + 5))).to.equal(true);
    });

    it('closes its menu at Esc, at a tap on the board, which plays nothing, and when the focus leaves', async () => {
      const game = await mount(`<${tag} seed="1" style="width: 280px"></${tag}><input>`);
      await settled();
      const [menu, { round }] = [game.shadowRoot.querySelector('[data-button=menu]'), game];
      for (const close of [() => press('Escape'), () => click(part(game, 'top')), () => click(game.nextSibling)]) {
        menu.focus();
        await press('Enter', 'Tab');
        expect(focused(game) === part(game, 'new-deal')).to.equal(true);
        await close();
        expect([part(game, 'menu'), part(game, 'lifted'), game.round === round]).to.eql([null, null, true]);
      }
    });

    it('refuses with a calm line and a shake, each time, and with no shake when motion is off', async () => {
      const game = await mountFocused(tag, `deal="${SMALL[tag].deal}" style="--topcard-motion: 900s"`);
      const shakes = async (...keys) => {
        await press(...keys);
        await settled();
        return game.shadowRoot.querySelector('.refused').getAnimations();
      };
      const [first] = await shakes(...REFUSED_KEYS[tag]);
      const again = await shakes(REFUSED_KEYS[tag].at(-1));
      expect([again.length, again[0] === first]).to.eql([1, false]);
      expect(getComputedStyle(part(game, 'message').firstElementChild).backgroundColor).to.equal('rgba(0, 0, 0, 0)');
      game.style.setProperty('--topcard-motion', '0s');
      expect(await shakes(REFUSED_KEYS[tag].at(-1))).to.eql([]);
    });

    it('makes the large number the moves made after a win, and keeps the moves left after a loss', async () => {
      const game = await mount(`<${tag} seed="1"></${tag}>`);
      const large = () => part(game, 'status').firstElementChild.textContent;
      await lose(game);
      expect(large()).to.equal(`Moves left ${game.round.movesLeft}`);
      game.restart();
      await win(game);
      expect(large()).to.equal(`Moves made ${game.round.par}`);
    });

    it('rings no empty place after a win by keyboard', async () => {
      const game = await mountFocused(tag);
      await press('l');
      await win(game);
      const outlines = [focused(game), part(game, 'board')].map((element) => getComputedStyle(element).outlineStyle);
      expect(outlines).to.eql(['none', 'solid']);
    });

    for (const scale of [0.5, 2]) {
      it(`starts a glide where the card was, and keeps a dragged card under the pointer, at scale(${scale})`, async () => {
        const game = await mount(
          `<div style="transform: scale(${scale}); transform-origin: 0 0"><${tag} deal="${SMALL[tag].deal}" style="width: 280px; height: 280px; --topcard-motion: 0s"></${tag}></div>`,
        );
        await settled();
        const { card } = part(game, 'top').dataset;
        const middle = (element = game.shadowRoot.querySelector(`[data-card="${card}"]`)) => {
          const { x, y, width, height } = box(element);
          return [x + width / 2, y + height / 2];
        };
        const distanceTo = ([x, y]) => Math.hypot(middle()[0] - x, middle()[1] - y);
        const home = middle();

        await pointAt(part(game, 'top'));
        await mouse('down');
        await pointAt(part(game, 'status'));
        await settled();
        const offPointer = distanceTo(middle(part(game, 'status')));
        await mouse('up');
        expect(offPointer).to.be.below(3);
        await settled();

        game.style.setProperty('--topcard-motion', '9000s');
        game.play(tag === 'stack-pops' ? 'push' : { from: 0, to: 2 });
        await game.updateComplete.then(nextFrame).then(nextFrame);
        expect(distanceTo(home)).to.be.below(3);
      });
    }
  });
}

it('an inert Stack Pops, which nobody can play, shows no warning about a push', async () => {
  const game = await mount('<stack-pops deal="1 3 2" inert></stack-pops>');
  game.play('push');
  await game.updateComplete;
  expect(getComputedStyle(part(game, 'push')).visibility).to.equal('hidden');
});

it('the winning fan of Card Ladder runs across the board, and cuts no suit in half', async () => {
  const game = await mount('<card-ladder seed="1" style="width: 360px; --topcard-motion: 0s"></card-ladder>');
  await win(game).then(settled);
  expect(new Set(parts(game, 'card').map((card) => box(card).x)).size).to.equal(10);
  for (const suit of parts(game, 'suit')) {
    const { right, bottom } = box(suit);
    expect(game.shadowRoot.elementFromPoint(right - 1, bottom - 1).closest('.card') === suit.parentNode).to.equal(true);
  }
});

it('a covered card has a smaller rank, no large suit and a narrower face than a top card', async () => {
  const game = await mount(`<card-ladder deal="${SMALL['card-ladder'].deal}"></card-ladder>`);
  const [covered, top] = parts(game, 'card').map((card) => [
    parseFloat(getComputedStyle(card.querySelector('[part=rank]')).fontSize),
    card.querySelectorAll('[part=suit]').length,
    box(card).width,
  ]);
  covered.forEach((figure, index) => expect(figure).to.be.below(top[index]));
});

it('J, Q and K each have a figure, which a page hides with the suits', async () => {
  const game = await mount('<style></style><card-ladder deal="J | Q | K"></card-ladder>');
  const figures = all(game, '.figure');
  expect(new Set(figures.map(({ innerHTML }) => innerHTML)).size).to.equal(3);
  for (const figure of figures) expect(box(figure).height).to.be.above(30);
  game.previousSibling.textContent = 'card-ladder::part(suit) { display: none }';
  expect(all(game, '.card svg').filter((picture) => box(picture).width)).to.eql([]);
});

it('a daily tells a win at once, and fades its figures in after the cards have settled', async () => {
  const game = await mount(
    '<topcard-daily storage-key="fading" style="--topcard-motion: 100s"><card-ladder></card-ladder></topcard-daily>',
  );
  await settled();
  await win(game);
  const opacityOf = (element) => Number(getComputedStyle(element).opacity);
  const figures = part(game, 'stats').closest('.note > *');
  expect([part(game, 'result'), part(game, 'share'), figures].map(opacityOf)).to.eql([1, 1, 0]);
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  expect(opacityOf(figures)).to.equal(1);
});

it('the games that a lesson hides ask the browser for no styles', async () => {
  const { getComputedStyle } = window;
  const asked = new Set();
  window.getComputedStyle = (element, pseudo) => (asked.add(element), getComputedStyle(element, pseudo));
  try {
    const game = await mount(`<topcard-lesson>${'<stack-pops seed="1"></stack-pops>'.repeat(5)}</topcard-lesson>`);
    await settled();
    expect([...game.parentNode.children].map((one) => asked.has(one))).to.eql([true, false, false, false, false]);
  } finally {
    window.getComputedStyle = getComputedStyle;
  }
});

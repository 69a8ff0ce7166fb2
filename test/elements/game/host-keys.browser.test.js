import { aTimeout, expect, waitUntil } from '@open-wc/testing';
import {
  fakeKey,
  focused,
  liveRegion,
  lose,
  mount,
  mountFocused,
  part,
  playGoodMove,
  press,
  said,
  SMALL,
  TAGS,
  win,
} from '../../support/elements.js';

for (const tag of TAGS) {
  describe(`<${tag}> and its host's keys and focus`, () => {
    const { deal, keys } = SMALL[tag];
    const markup = `<${tag} deal="${deal}"></${tag}>`;
    afterEach(() => scrollTo(0, 0));

    it('does not scroll the page for arrows or Space, pressed or held, in play or after it', async () => {
      const game = await mount(`${markup}<div style="height: 5000px"></div>`);
      game.focus();
      const top = scrollY;
      await press('ArrowDown', 'Space');
      expect(fakeKey(game, { key: ' ', code: 'Space', repeat: true })).to.equal(true);
      await lose(game);
      await press('ArrowDown', 'Space');
      await aTimeout(300);
      expect(scrollY).to.equal(top);
    });

    it('keeps the keys that it uses from the page, down and up, and passes on the rest', async () => {
      const game = await mountFocused(tag);
      const heard = [];
      for (const type of ['keydown', 'keypress', 'keyup'])
        game.parentNode.addEventListener(type, ({ key }) => heard.push(key));
      await press(...keys, 'l', 'q', 'n', ...(tag === 'stack-pops' ? ['s', 'f'] : []));
      expect(heard.join('')).to.equal('qqqnnn');
    });

    it('reacts only while it has the focus', async () => {
      const first = await mount(`${markup}${markup}<input>`);
      const second = first.nextSibling;
      second.nextSibling.focus();
      await press('1', '3', 'w', 'Enter');
      second.focus();
      await press(...keys);
      expect([first.round.moves.length, second.round.moves.length]).to.eql([0, 1]);
    });

    it('spends no move on a chord, a held Enter or a composition', async () => {
      const game = await mountFocused(tag);
      await press('Control+Enter', 'Control+Space');
      for (const init of [{ ctrlKey: true }, { altKey: true }, { metaKey: true }, { isComposing: true }]) {
        for (const key of ['f', 's', '1', 'ArrowLeft', 'Enter'])
          expect(fakeKey(game, { key, code: key, ...init })).to.equal(false);
      }
      fakeKey(game, { key: 'Enter', code: 'Enter', repeat: true });
      expect([game.round.moves, said(game)]).to.eql([[], '']);
    });

    it('takes neither the focus nor the scroll position when it loads or deals', async () => {
      const root = await mount('<input><div style="height: 5000px"></div>');
      root.firstChild.focus();
      root.insertAdjacentHTML('beforeend', markup);
      await root.lastChild.updateComplete;
      root.lastChild.newDeal();
      await playGoodMove(root.lastChild);
      expect([document.activeElement.localName, scrollY]).to.eql(['input', 0]);
    });

    it('keeps the focus on the board through a whole round, and disables nothing', async () => {
      const game = await mountFocused(tag);
      await press(...keys);
      await win(game);
      expect([part(game, 'board').contains(focused(game)), game.shadowRoot.querySelector('[disabled]')]).to.eql([
        true,
        null,
      ]);
    });

    it('announces the same words twice when they are due twice', async () => {
      const game = await mountFocused(tag, `deal="${deal}"`);
      await press('l');
      const first = liveRegion(game).textContent;
      await press('l');
      expect(said(game)).to.equal(first);
      expect(liveRegion(game).textContent).not.to.equal(first);
    });
  });
}

it('in a modal dialog, Esc puts a lifted card back, also when held, and only the next Esc closes the dialog', async () => {
  const game = await mount(`<dialog><card-ladder deal="${SMALL['card-ladder'].deal}"></card-ladder></dialog>`);
  const dialog = game.parentNode;
  dialog.showModal();
  game.focus();
  await press('Enter', 'Escape');
  expect([dialog.open, said(game)]).to.eql([true, '3 put back.']);
  await press('Enter');
  expect([false, true].map((repeat) => fakeKey(game, { key: 'Escape', code: 'Escape', repeat }))).to.eql([true, true]);
  await press('Escape');
  await waitUntil(() => !dialog.open);
});

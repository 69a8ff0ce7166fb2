import { expect } from '@open-wc/testing';
import { countersOf, lose, mount, part, parts, playGoodMove, settled, TAGS, win } from '../../support/elements.js';
import { box, expectInside, expectRanksToShow } from '../../support/fit.js';

const LARGEST = { 'card-ladder': 20, 'stack-pops': 13 };
const sizeOf = (game) =>
  [game.offsetHeight, ...parts(game, 'card').flatMap((card) => [box(card).width, box(card.firstChild).height])].map(
    Math.round,
  );

function expectToFit(game, outer) {
  expectInside(game, outer);
  expect(box(part(game, 'board')).width).to.be.above(Math.min(box(outer).width, 500) * 0.85);
}

for (const tag of TAGS) {
  describe(`<${tag}> in its host's layout`, () => {
    const markup = (attributes = '') => `<${tag} seed="1" style="--topcard-motion: 0s" ${attributes}></${tag}>`;
    afterEach(() => document.documentElement.removeAttribute('style'));

    it('looks the same whatever the page sets or lets inherit', async () => {
      const plain = sizeOf(await mount(markup()));
      document.documentElement.style.fontSize = '62.5%';
      const game =
        await mount(`<div style="font-size: 7px; line-height: 4; letter-spacing: 1em; word-spacing: 2em; text-indent: 9em;
        text-transform: uppercase; white-space: pre; color: transparent; -webkit-text-fill-color: transparent; font-weight: 100;
        font-style: italic; text-align: right; fill: none; --width: 1px; --place: 5; --count: 9; --line: red">${markup()}</div>`);
      expect(sizeOf(game)).to.eql(plain);
      expect(getComputedStyle(part(game, 'status')).webkitTextFillColor).to.equal(
        getComputedStyle(part(game, 'status')).color,
      );
    });

    for (const layout of [
      'display: block',
      'display: flex',
      'display: grid',
      'display: grid; justify-items: start',
      'display: flex; flex-direction: column; align-items: center',
      'display: table',
    ]) {
      it(`fits a box with ${layout}, narrow or wide, wrapped or not`, async () => {
        for (const width of [280, 1400]) {
          for (const inner of [markup(`cards="${LARGEST[tag]}"`), `<div>${markup()}</div>`]) {
            const game = await mount(`<section style="${layout}; width: ${width}px">${inner}</section>`);
            await settled();
            expect(box(game.closest('section')).width).to.equal(width);
            expectToFit(game, game.closest('section'));
          }
        }
      });
    }

    for (const [width, text] of [
      [280, '100%'],
      [280, '200%'],
      [375, '100%'],
      [768, '200%'],
    ]) {
      it(`at ${width} px and ${text} text, keeps its height and shows every rank through a win, a review and a loss`, async () => {
        document.documentElement.style.fontSize = text;
        for (const cards of ['', LARGEST[tag]]) {
          const game = await mount(`<div style="width: ${width}px">${markup(`cards="${cards}"`)}</div>`);
          const height = game.offsetHeight;
          const check = async () => {
            await game.updateComplete;
            if (game.round.status !== 'playing') await settled();
            expect(game.offsetHeight).to.equal(height);
            expectToFit(game, game.parentNode);
            expectRanksToShow(game);
          };
          await settled().then(check);
          part(game, 'column')?.click();
          await check();
          while (game.round.status === 'playing') await playGoodMove(game).then(check);
          game.restart();
          await lose(game).then(check);
          part(game, 'review').click();
          await game.updateComplete;
          expect(game.offsetHeight).to.equal(height);
          game.parentNode.remove();
        }
      });
    }

    it('breaks no word of a button at 150% text', async () => {
      document.documentElement.style.fontSize = '150%';
      const game = await mount(`<div style="width: 320px">${markup('controls="undo new-deal restart review"')}</div>`);
      await win(game).then(settled);
      const word = new Range();
      for (const name of ['restart', 'review', 'undo'].filter((one) => part(game, one))) {
        word.selectNodeContents(part(game, name).lastElementChild);
        expect(word.getClientRects().length, name).to.equal(1);
      }
    });

    it('draws its suits, and keeps counting after a translator has replaced its text', async () => {
      const game = await mount(markup());
      expect(game.shadowRoot.textContent).not.to.match(/[♠-♧]/);
      expect(
        parts(game, 'card').every((card) => card.querySelector('svg path') && !card.querySelector('b').translate),
      ).to.equal(true);
      const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
      for (const text of texts) text.replaceWith(Object.assign(document.createElement('font'), { textContent: 'xx' }));
      await playGoodMove(game);
      expect(countersOf(game)[0]).to.equal(String(game.round.movesLeft));
      await win(game);
      expect(part(game, 'result').textContent).to.contain('You won');
    });
  });
}

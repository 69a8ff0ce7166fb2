import { expect } from '@open-wc/testing';
import { countersOf, lose, mount, part, parts, playGoodMove, TAGS, win } from '../../support/elements.js';

const LARGEST = { 'card-ladder': 20, 'stack-pops': 13 };
const box = (element) => element.getBoundingClientRect();
const sizeOf = (game) =>
  [game.offsetHeight, ...parts(game, 'card').flatMap((card) => [box(card).width, box(card.firstChild).height])].map(
    Math.round,
  );

function expectToFit(game, outer) {
  const { left, right } = box(outer);
  for (const element of game.shadowRoot.querySelectorAll('.game *:not(.unseen, .unseen *, i, dl *)')) {
    if (box(element).width)
      expect(box(element).left >= left - 1 && box(element).right <= right + 1, element.outerHTML.slice(0, 80)).to.equal(
        true,
      );
  }
  expect(box(part(game, 'board')).width).to.be.above(Math.min(right - left, 500) * 0.85);
}

/** No other card lies over the middle of any rank's text, or over its far end. */
function expectRanksToShow(game) {
  for (const card of parts(game, 'card')) {
    card.scrollIntoView({ block: 'center', inline: 'center' });
    const { left, right, top, height } = box(card.querySelector('b'));
    const onTop = [(left + right) / 2, right - 1].map((x) =>
      game.shadowRoot.elementFromPoint(x, top + height * 0.8).closest('[part=card]'),
    );
    expect(
      onTop.every((found) => found === card),
      `rank ${card.textContent}`,
    ).to.equal(true);
  }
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
            expect(game.offsetHeight).to.equal(height);
            expectToFit(game, game.parentNode);
            expectRanksToShow(game);
          };
          await check();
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

    it('has targets of 44 px at a width of 280 px', async () => {
      const game = await mount(`<div style="width: 280px">${markup()}</div>`);
      await lose(game);
      for (const target of game.shadowRoot.querySelectorAll('button, [role=button], summary')) {
        expect(Math.min(box(target).width, box(target).height), target.textContent).to.be.at.least(44);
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

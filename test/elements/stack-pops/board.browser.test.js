import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { click, loadScript, mount, part, parts, playGoodMove, settled, win } from '../../support/elements.js';
import { box, expectInside, expectRanksToShow, expectTargets } from '../../support/fit.js';

const FALLING = 'deal="13 12 11 10 9 8 7 6 5 4 3 2 1"';
const BOXES = [
  [280, 440],
  [366, 456],
  [366, 630],
  [544, 456],
];

async function start(attributes, [width, height] = [366, 456], moves = []) {
  const game = await mount(
    `<stack-pops ${attributes} style="--topcard-motion: 0s; width: ${width}px; height: ${height}px"></stack-pops>`,
  );
  for (const move of moves) game.play(move);
  await settled();
  return game;
}

const within = (element, selector) => [...element.querySelectorAll(selector)];
const cardsIn = (element) => within(element, '[part~=card]');
const ranksOf = (cards) => cards.map((card) => Number(card.dataset.card));
const middleOf = (element) => {
  const { x, y, width, height } = box(element);
  return [x + width / 2, y + height / 2].map(Math.round);
};

before(() => Promise.all(['de', 'es', 'ar'].map((lang) => loadScript(`/dist/locales/${lang}.js`))));

describe('the board of <stack-pops>', () => {
  it('stands a pile upright under its Push, top card on top, with every rank readable twelve deep', async () => {
    for (const size of BOXES) {
      for (const piles of [1, 2]) {
        const game = await start(`${FALLING} piles="${piles}"`, size, Array(12).fill('push'));
        const cards = cardsIn(part(game, 'pile'));
        expect(ranksOf(cards)).to.eql([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
        for (const [index, card] of cards.entries()) {
          expect(middleOf(card)[0]).to.be.closeTo(middleOf(part(game, 'push'))[0], 1);
          if (index) expect(box(card).bottom - box(cards[index - 1]).bottom, `${size}`).to.be.at.least(13);
        }
        expect(box(cards[0]).top - box(part(game, 'push')).bottom).to.be.within(0, 6);
        expect(box(cards.at(-1)).bottom).to.be.at.most(box(part(game, 'board')).bottom + 1);
        expectRanksToShow(game);
        game.parentNode.remove();
      }
    }
  });

  it('keeps Push and the top of each pile where they are all through a round', async () => {
    for (const attributes of [
      'seed="1"',
      'seed="1" cards="13"',
      'seed="2" piles="2"',
      'seed="2" piles="2" cards="13"',
    ]) {
      const game = await start(attributes);
      const places = () => parts(game, 'push').map((push) => [middleOf(push)[0], Math.round(box(push).bottom)]);
      const [first, tops] = [places(), new Set()];
      while (game.round.row.length) {
        expect(places()).to.eql(first);
        for (const top of within(game.shadowRoot, '[part=pile] [part~=top]')) tops.add(Math.round(box(top).top));
        await playGoodMove(game);
      }
      expect(tops.size).to.equal(1);
      game.parentNode.remove();
    }
  });

  it('takes four pushes on one spot, and four pops on another', async () => {
    const game = await start('deal="5 4 3 2 1 6"', [280, 320]);
    const pressFourTimes = async (position) => {
      await sendMouse({ type: 'move', position });
      for (let press = 0; press < 4; press++) {
        for (const type of ['down', 'up']) await sendMouse({ type });
        await settled();
      }
    };
    await pressFourTimes(middleOf(part(game, 'push')));
    await click(part(game, 'front'));
    await pressFourTimes(middleOf(cardsIn(part(game, 'pile'))[0]));
    expect(game.round.moves.join(' ')).to.equal('push push push push send pop pop pop pop');
  });

  it('says in full that a push would bury a card, in the smallest box too', async () => {
    for (const lang of ['en', 'de', 'es', 'ar']) {
      const game = await start(`lang="${lang}" piles="2" deal="2 3 1 4"`, [280, 320], ['push', 'push2', 'send']);
      for (const push of parts(game, 'push')) {
        expect(push.getAttribute('aria-label')).to.contain(push.textContent.replace('✕', '').trim());
        expect([push.matches('.warning'), push.scrollWidth <= push.clientWidth]).to.eql([true, true]);
      }
      expectInside(game);
      game.parentNode.remove();
    }
  });

  it('queues 13 cards in reading order, each at least 30 px wide in a box of 366', async () => {
    for (const attributes of ['', 'piles="2"', 'rows="any"']) {
      const game = await start(`${FALLING} ${attributes}`);
      const cards = cardsIn(part(game, 'tray'));
      expect(Math.min(...cards.map((card) => box(card).width))).to.be.at.least(30);
      const asRead = [...cards].sort((one, other) => box(one).top - box(other).top || box(one).left - box(other).left);
      expect(ranksOf(asRead)).to.eql(game.round.row);
      game.parentNode.remove();
    }
  });

  it('draws every place of the run in one line, under the row and beside the piles', async () => {
    for (const size of BOXES) {
      const game = await start(`${FALLING} piles="2"`, size, ['push']);
      const [row, pile, , run] = parts(game, 'tray');
      const places = within(run, '[role=img]');
      expect(new Set(places.map((place) => `${middleOf(place)}`)).size).to.equal(13);
      const boxes = places.map(box);
      for (const [index, { top, right }] of boxes.slice(1).entries())
        expect([top, right - boxes[index].right > 4, right < box(run).right + 1]).to.eql([boxes[0].top, true, true]);
      expect(boxes[0].width).to.be.at.least(30);
      expect([box(run).top >= box(row).bottom, box(run).right <= box(pile).left]).to.eql([true, true]);
      game.parentNode.remove();
    }
  });

  it('shows no arrow up or down but the keys for Push and Pop', async () => {
    const game = await start('deal="3 2 1"', undefined, ['push']);
    const keyOf = (name) => part(game, name).querySelector('[data-key]').dataset.key;
    expect([keyOf('push'), keyOf('pile')]).to.eql(['↑', '↓']);
    const symbols = within(part(game, 'board'), '.icon path').map((path) => path.getAttribute('d'));
    // The chevron that points along the row.
    expect(symbols).to.eql(['m15 5-7 7 7 7']);
  });

  it('is mirrored in a right-to-left page', async () => {
    const game = await start('deal="3 2 1" lang="ar" dir="rtl"', undefined, ['push']);
    const [front, next] = cardsIn(part(game, 'tray')).map(box);
    expect([front.left > next.left, box(part(game, 'run')).left > box(part(game, 'pile')).right]).to.eql([true, true]);
  });

  it('shows only the run after a win, and keeps the focus', async () => {
    const game = await start('seed="2" piles="2"');
    game.focus();
    await win(game).then(settled);
    const shown = parts(game, 'tray').filter((tray) => box(tray).width && getComputedStyle(tray).opacity !== '0');
    expect([shown.length, shown[0] === part(game, 'run'), game.matches(':focus-within')]).to.eql([1, true, true]);
  });

  it('marks just the cards that an ending names', async () => {
    const game = await start('rows="any" deal="4 1 3 7 2 6 5"', undefined, ['push', 'send', 'push', 'push']);
    const named = new Set(part(game, 'result').textContent.match(/\d+/g).map(Number));
    const marked = parts(game, 'card').filter((card) => getComputedStyle(card).outlineStyle === 'solid');
    expect(ranksOf(marked)).to.have.members([...named]);
  });

  it('shows upright piles in the help, and a jam whose cards are not neighbours', async () => {
    const game = await start('rows="any"');
    await click(part(game, 'help').firstElementChild);
    const [, push, jam] = within(game.shadowRoot, '.picture').map(cardsIn);
    const [top, under] = push.slice(1).map(box);
    expect([under.left, under.bottom > top.bottom]).to.eql([top.left, true]);
    expect(jam.map((card) => card.matches('.cause'))).to.eql([true, false, true, false, true]);
    const [middle, , high, , low] = ranksOf(jam);
    expect(low < middle && middle < high).to.equal(true);
  });

  it('keeps the cards of the help inside their pictures', async () => {
    for (const attributes of ['piles="2"', 'rows="any"']) {
      for (const width of [280, 366, 484, 544]) {
        const game = await start(attributes, [width, 456]);
        part(game, 'help').firstElementChild.click();
        await settled();
        for (const holder of within(game.shadowRoot, '.help-text, .picture'))
          expect(holder.scrollWidth, `${attributes} at ${width}`).to.equal(holder.clientWidth);
        game.parentNode.remove();
      }
    }
  });

  it('fits the picking of three cards, and its ending, in the smallest boxes', async () => {
    for (const [cards, size] of [
      [7, [280, 320]],
      [9, [280, 320]],
      [13, [280, 440]],
      [13, [366, 456]],
    ]) {
      const game = await start(`rows="prove" seed="1" lang="de" cards="${cards}"`, size);
      const dealt = game.round.row;
      part(game, 'jam').click();
      await settled();
      for (const index of [0, 2, 4]) await click(parts(game, 'pick')[index]);
      expect([ranksOf(parts(game, 'card')), ranksOf(parts(game, 'lifted'))]).to.eql([
        dealt,
        [0, 2, 4].map((index) => dealt[index]),
      ]);
      for (const step of [() => {}, () => click(part(game, 'call')).then(settled)]) {
        await step();
        expectInside(game);
        expectRanksToShow(game);
        expectTargets(game);
      }
      expect(game.round.picked).to.have.length(3);
      game.parentNode.remove();
    }
  });
});

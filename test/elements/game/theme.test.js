import { expect } from '@open-wc/testing';
import {
  focused,
  lose,
  mount,
  mountFocused,
  part,
  parts,
  playGoodMove,
  settled,
  SMALL,
  TAGS,
  win,
} from '../../support/elements.js';

/** Every style that the eye can see, of every element, in the states that use the most colours. */
async function looksOf(tag, css) {
  const game = await mount(
    `<style>${css}</style><section><${tag} deal="${tag === 'stack-pops' ? '1 2 3' : SMALL[tag].deal}"></${tag}></section>`,
  );
  const seen = [];
  const look = async () => {
    await game.updateComplete;
    for (const element of game.shadowRoot.querySelectorAll('.game, .game *')) {
      const style = getComputedStyle(element);
      seen.push(
        ['color', 'backgroundColor', 'fontFamily', 'borderRadius', 'width', 'transitionDuration']
          .map((name) => style[name])
          .join(),
      );
    }
  };
  for (const control of tag === 'stack-pops'
    ? [part(game, 'push')]
    : [0, 3].map((index) => parts(game, 'column')[index]))
    control.click();
  await look();
  await lose(game).then(look);
  game.closest('div').remove();
  return seen.join();
}

function contrast(...colours) {
  const pixel = new OffscreenCanvas(1, 1).getContext('2d');
  const [one, other] = colours.map((fillStyle) => {
    Object.assign(pixel, { fillStyle }).fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...pixel.getImageData(0, 0, 1, 1).data].map(
      (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one / other, other / one);
}

const COLOURS = [
  'white',
  'black',
  '#777',
  '#767676',
  'red',
  'blue',
  'yellow',
  'teal',
  '#0b6b3a',
  'hotpink',
  '#1c4fa8',
  '#e8eee6',
];
const OWN_PARTS = { 'card-ladder': ['column'], 'stack-pops': ['front', 'pile', 'tray', 'run'] };

for (const tag of TAGS) {
  describe(`<${tag}> theme`, () => {
    it('changes with each property, set on an ancestor', async () => {
      const plain = await looksOf(tag, '');
      expect(await looksOf(tag, 'section { --topcard-nothing: 1 }')).to.equal(plain);
      const values = { font: 'monospace', radius: '1px', 'card-radius': '1px', 'card-width': '40px', motion: '1s' };
      for (const name of [
        'text',
        'board',
        'card',
        'card-text',
        'card-red',
        'accent',
        'ok',
        'warning',
        ...Object.keys(values),
      ]) {
        expect(
          (await looksOf(tag, `section { --topcard-${name}: ${values[name] ?? '#c0c'} }`)) === plain,
          name,
        ).to.equal(false);
      }
    });

    it('lets the page style each part', async () => {
      const names = [
        'board',
        'card',
        'status',
        'help',
        'result',
        'error',
        'new-deal',
        'restart',
        'review',
        'message',
        'controls',
        'rank',
        'suit',
        'button',
        'meter',
        ...OWN_PARTS[tag],
      ];
      const game = await mount(
        `<style>${names.map((name) => `${tag}::part(${name})`).join()} { background: rgb(1, 2, 3) }</style><${tag}></${tag}>`,
      );
      await win(game);
      await Object.assign(game, { cards: 1 }).updateComplete;
      for (const name of names)
        expect(getComputedStyle(part(game, name)).backgroundColor, name).to.equal('rgb(1, 2, 3)');
    });

    it('can have round buttons without oval cards, and gives every button the part "button"', async () => {
      const game = await mount(`<${tag} seed="1" style="--topcard-radius: 99px; --topcard-card-radius: 4px"></${tag}>`);
      const buttons = () => [...game.shadowRoot.querySelectorAll('button, summary, .move')];
      expect(buttons()).to.have.members(parts(game, 'button'));
      await win(game);
      expect(buttons()).to.have.members(parts(game, 'button'));
      const radiusOf = (element) => getComputedStyle(element).borderTopLeftRadius;
      expect([part(game, 'review'), part(game, 'card'), game.shadowRoot.querySelector('.game')].map(radiusOf)).to.eql([
        '99px',
        '4px',
        '8px',
      ]);
    });

    it('has just the parts that the manifest lists', async () => {
      const { modules } = await (await fetch('/custom-elements.json')).json();
      const { cssParts } = modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag);
      const game = await mount(`<${tag} seed="1" controls="undo hint new-deal restart review"></${tag}>`);
      // Only a drag lifts a card in Stack Pops.
      const seen = new Set(tag === 'stack-pops' ? ['lifted'] : []);
      for (const step of [
        () => playGoodMove(game),
        () => parts(game, 'top')[0].click(),
        () => part(game, 'help').firstElementChild.click(),
        () => ((game.style.width = '280px'), settled()),
        () => game.shadowRoot.querySelector('[data-button=menu]').click(),
        () => part(game, 'new-deal').click(),
        () => lose(game),
        () => game.review(),
        () => (game.rows = 'any'),
        () => (game.cards = 1),
      ]) {
        await step();
        await game.updateComplete;
        for (const { part: names } of game.shadowRoot.querySelectorAll('[part]'))
          for (const name of names) seen.add(name);
      }
      expect([...seen].filter((name) => !/^(rank-\d+|spades|hearts|clubs|diamonds)$/.test(name))).to.have.members(
        cssParts.filter(({ description }) => !description.startsWith('Inside a')).map(({ name }) => name),
      );
    });

    it('keeps text legible and the cursor visible whichever one colour is set', async () => {
      const game = await mountFocused(tag, '');
      const inPlay = await mountFocused(tag, '');
      await win(game);
      for (const name of ['board', 'accent', 'ok', 'card']) {
        for (const colour of COLOURS) {
          game.style = inPlay.style = `--topcard-${name}: ${colour}`;
          for (const element of [part(game, 'board'), part(game, 'new-deal'), part(game, 'result')]) {
            const { color, backgroundColor } = getComputedStyle(element);
            expect(contrast(color, backgroundColor), `${name}: ${colour}`).to.be.at.least(4.5);
          }
          const ring = /^\S+\(.*?\)/.exec(getComputedStyle(focused(inPlay)).boxShadow)[0];
          expect(contrast(ring, getComputedStyle(part(game, 'board')).backgroundColor)).to.be.at.least(3);
        }
      }
    });

    it('keeps every cue clear of the board, and ranks clear of the card, whichever one colour is set', async () => {
      const game = await mount(`<${tag} deal="${SMALL[tag].deal}"></${tag}>`);
      part(game, 'column')?.click();
      await game.updateComplete;
      const styleOf = (selector) => getComputedStyle(game.shadowRoot.querySelector(selector));
      for (const colour of [...COLOURS, '#0b5d3b']) {
        game.style = `--topcard-board: ${colour}`;
        const cue = tag === 'stack-pops' ? styleOf('.open').borderTopColor : styleOf('.takes .top').outlineColor;
        expect(contrast(cue, colour), `board: ${colour}`).to.be.at.least(3);
        for (const name of ['text', 'card', 'card-text', 'card-red', 'accent', 'ok', 'warning']) {
          game.style = `--topcard-${name}: ${colour}`;
          const pairs = [
            ...['.board', ...(tag === 'stack-pops' ? [] : ['.tag.ok span'])]
              .map(styleOf)
              .map((style) => [style.color, style.backgroundColor]),
            ...parts(game, 'card').map((card) => [
              getComputedStyle(card.firstChild).color,
              getComputedStyle(card).backgroundColor,
            ]),
          ];
          for (const pair of pairs) expect(contrast(...pair), `${name}: ${colour}`).to.be.at.least(2.5);
        }
      }
    });

    it("gives each card its rank and suit as parts, and 'top' and 'lifted' where they apply", async () => {
      const game = await mount(`<${tag} deal="${SMALL[tag].deal}"></${tag}>`);
      part(game, 'column')?.click();
      await game.updateComplete;
      expect(
        parts(game, 'card')
          .map((card) => card.getAttribute('part'))
          .slice(0, 3),
      ).to.eql(
        tag === 'stack-pops'
          ? ['card rank-3 hearts top', 'card rank-1 hearts', 'card rank-2 hearts']
          : ['card rank-5 clubs', 'card rank-3 spades top lifted', 'card rank-4 hearts top'],
      );
    });

    it("takes the page's font, is dark where its colour scheme is, and suits the page when its board is transparent", async () => {
      const game = await mount(`<div style="font-family: monospace"><${tag}></${tag}></div>`);
      const style = getComputedStyle(part(game, 'board'));
      expect([style.fontFamily, contrast(style.backgroundColor, 'white') < 2]).to.eql(['monospace', true]);
      game.parentNode.style.colorScheme = 'dark';
      expect(contrast(style.backgroundColor, 'black')).to.be.below(2);
      game.parentNode.style.cssText = '--topcard-board: transparent';
      expect(contrast(style.color, 'white')).to.be.above(15);
    });
  });
}

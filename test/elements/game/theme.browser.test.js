import { expect, waitUntil } from '@open-wc/testing';
import fc from 'fast-check';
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
  await settled();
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

fc.configureGlobal({ seed: 1, includeErrorInReport: true });

const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

/** The red, green and blue that the eye sees when each colour is painted over the last. */
function painted(...layers) {
  for (const fillStyle of ['white', ...layers]) Object.assign(pixel, { fillStyle }).fillRect(0, 0, 1, 1);
  return [...pixel.getImageData(0, 0, 1, 1).data].slice(0, 3);
}

/** The contrast of a colour with what lies behind it, which is given from the bottom up. */
function contrast(colour, ...behind) {
  const [one, other] = [painted(colour), painted(...behind)].map((channels) => {
    const [red, green, blue] = channels.map((value) =>
      value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one / other, other / one);
}

/** The hue in degrees, or `undefined` for a colour that is too near grey to have one. */
function hueOf(colour) {
  const [red, green, blue] = painted(colour);
  const [x, y] = [2 * red - green - blue, Math.sqrt(3) * (green - blue)];
  return Math.hypot(x, y) < 50 ? undefined : (Math.atan2(y, x) * 180) / Math.PI;
}

const channel = fc.noBias(fc.integer({ min: 0, max: 255 }));
const anyColour = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(channel, channel, channel).map((channels) => `rgb(${channels})`) },
  fc.constantFrom('white', 'black', '#777', '#767676', 'red', 'blue', 'yellow', 'lime', '#fff4e6', '#0b5d3b'),
);
const styleIn = (game, selector) => getComputedStyle(game.shadowRoot.querySelector(selector));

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
        'title',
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
      const game = await mount(`<${tag} seed="1" note="Hello" controls="undo hint new-deal restart review"></${tag}>`);
      // Only a drag lifts a card in Stack Pops.
      const seen = new Set(tag === 'stack-pops' ? ['lifted'] : []);
      for (const step of [
        () => playGoodMove(game),
        () => parts(game, 'top')[0].click(),
        () => part(game, 'help').firstElementChild.click(),
        () => part(game, 'try-it').click(),
        () => part(game, 'leave').click(),
        () => ((game.style.width = '280px'), settled()),
        () => game.shadowRoot.querySelector('[data-button=menu]').click(),
        () => part(game, 'new-deal').click(),
        () => lose(game),
        () => game.review(),
        () => Object.assign(game, { deal: tag === 'stack-pops' ? '4 3 2 1' : SMALL[tag].deal }),
        ...Array(3).fill(() => playGoodMove(game)),
        () => tag === 'stack-pops' && game.play('send'),
        () => (game.rows = 'any'),
        () => tag === 'stack-pops' && Object.assign(game, { rows: 'prove', deal: '2 3 1 4' }),
        () => part(game, 'jam')?.click(),
        () => (game.view = 'solution'),
        () => (game.budget = 'lots'),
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

    it('keeps the result, the main button and the ranks legible whichever one colour is set', async () => {
      const game = await mount(`<${tag} seed="1"></${tag}>`);
      await win(game);
      const name = fc.constantFrom('board', 'accent', 'ok', 'card', 'text', 'card-text', 'card-red');
      const isLegible = fc.property(name, anyColour, (name, colour) => {
        game.style = `--topcard-${name}: ${colour}`;
        // A page that sets a colour of text has chosen its contrast, and only the paper can give way.
        const least = /text|red/.test(name) ? 2.5 : 4.5;
        const against = (selector, behind = selector) =>
          contrast(styleIn(game, selector).color, styleIn(game, behind).backgroundColor);
        for (const selector of ['.game', '.main', '.verdict', '.verdict .icon'])
          expect(against(selector), selector).to.be.at.least(least);
        expect(against('.red b', '.red')).to.be.at.least(Math.min(least, 3));
      });
      fc.assert(isLegible, { numRuns: 150 });
    });

    it('has pill buttons at a radius of 999px, and a board and cards that keep their shape', async () => {
      const game = await mount(`<${tag} cards="13" style="width: 320px; --topcard-radius: 999px"></${tag}>`);
      const radiusOf = (element) => parseFloat(getComputedStyle(element).borderTopLeftRadius);
      for (const card of parts(game, 'card')) expect(radiusOf(card)).to.be.within(2, card.offsetWidth / 3.5);
      await win(game);
      expect([part(game, 'review'), game.shadowRoot.querySelector('.game')].map(radiusOf)).to.eql([999, 24]);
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

    it("takes currentColor as the page's colour, also when the page changes that", async () => {
      const game = await mount(
        `<div style="color: #eee"><${tag} seed="1" style="--topcard-text: currentColor; --topcard-accent: currentcolor; --topcard-board: transparent"></${tag}></div>`,
      );
      await lose(game);
      for (const colour of ['#eee', '#212']) {
        game.parentNode.style.color = colour;
        const main = styleIn(game, '.main');
        await waitUntil(() => `${painted(main.backgroundColor)}` === `${painted(colour)}`);
        expect(painted(styleIn(game, '.game').color)).to.eql(painted(colour));
        expect(contrast(main.color, main.backgroundColor)).to.be.above(4.5);
      }
    });

    it('gives the default for a value that is no colour, and follows when that is put right', async () => {
      const colours = ['text', 'board', 'card', 'card-text', 'card-red', 'accent', 'ok', 'warning'];
      const plain = await looksOf(tag, '');
      for (const value of ['none', 'ff0000', 'linear-gradient(red, blue)', '"red"']) {
        const css = `section { ${colours.map((name) => `--topcard-${name}: ${value};`).join('')} }`;
        expect((await looksOf(tag, css)) === plain, value).to.equal(true);
      }
      const game = await mount(`<${tag} style="--topcard-board: redd"></${tag}>`);
      await settled();
      game.style.setProperty('--topcard-board', 'red');
      await waitUntil(() => styleIn(game, '.game').backgroundColor === 'rgb(255, 0, 0)');
    });

    it("takes the page's font, is dark where its colour scheme is, and suits the page when its board is transparent", async () => {
      const game = await mount(`<div style="font-family: monospace"><${tag}></${tag}></div>`);
      const style = styleIn(game, '.game');
      expect([style.fontFamily, contrast(style.backgroundColor, 'white') < 2]).to.eql(['monospace', true]);
      game.parentNode.style.colorScheme = 'dark';
      expect(contrast(style.backgroundColor, 'black')).to.be.below(2);
      game.parentNode.style.cssText = '--topcard-board: transparent';
      expect(contrast(style.color, 'white')).to.be.above(15);
      game.parentNode.style.cssText = '--topcard-board: #0001';
      expect(contrast(style.color, 'white')).to.be.above(15);
    });
  });
}

describe('the accent, success and warning colours', () => {
  /** A board with the cursor on it, a wanted card, the band under it, and a warning on a button. */
  async function cuesOnBoard(attributes = '') {
    const game = await mountFocused('stack-pops', `deal="1 3 2" ${attributes}`);
    game.play('push');
    await game.updateComplete;
    const drawn = () => ({
      accent: getComputedStyle(focused(game)).outlineColor,
      ok: styleIn(game, '.wanted').color,
      warning: styleIn(game, '.move.warning').color,
    });
    const leastContrast = (colour) => {
      const band = getComputedStyle(game.shadowRoot.querySelector('.table'), '::before');
      const [board, ...others] = [styleIn(game, '.game'), band, styleIn(game, '.move')].map(
        (style) => style.backgroundColor,
      );
      return Math.min(contrast(colour, board), ...others.map((other) => contrast(colour, board, other)));
    };
    return { game, drawn, leastContrast };
  }

  it('reach a contrast of 4.5 as text and outlines, keep their hue, and change no more than that needs', async () => {
    const { game, drawn, leastContrast } = await cuesOnBoard();
    const given = fc.record({ board: anyColour, accent: anyColour, ok: anyColour, warning: anyColour });
    const areReadable = fc.property(given, (colours) => {
      for (const [name, colour] of Object.entries(colours)) game.style.setProperty(`--topcard-${name}`, colour);
      expect(leastContrast(styleIn(game, '.name').color), 'text').to.be.at.least(4.5);
      for (const [name, colour] of Object.entries(drawn())) {
        expect(leastContrast(colour), name).to.be.at.least(4.5);
        // The margin is set for the boards whose buttons and trays differ most from them.
        if (`${painted(colour)}` !== `${painted(colours[name])}`) expect(leastContrast(colour), name).to.be.below(6.1);
        const turn = Math.abs(hueOf(colour) - hueOf(colours[name])) || 0;
        expect(Math.min(turn, 360 - turn), `hue of ${name}`).to.be.below(25);
      }
    });
    fc.assert(areReadable, { numRuns: 300 });
  });

  it('are readable by default on any board', async () => {
    const { game, drawn, leastContrast } = await cuesOnBoard();
    const areReadable = fc.property(anyColour, (board) => {
      game.style.setProperty('--topcard-board', board);
      for (const colour of Object.values(drawn())) expect(leastContrast(colour)).to.be.at.least(4.5);
    });
    fc.assert(areReadable);
  });

  it('fill a button as they are given, where they are too pale for text', async () => {
    const { game, drawn, leastContrast } = await cuesOnBoard(
      'style="--topcard-board: #fff4e6; --topcard-accent: #ffd45e; --topcard-ok: #b5f0c8"',
    );
    expect(leastContrast(drawn().ok)).to.be.within(4.5, 4.8);
    await lose(game);
    expect(painted(styleIn(game, '.main').backgroundColor)).to.eql(painted('#ffd45e'));
  });

  it('stay pale on a transparent board whose text the page has made pale', async () => {
    const { drawn } = await cuesOnBoard('style="--topcard-board: #0000; --topcard-text: white; --topcard-ok: gold"');
    expect(painted(drawn().ok)).to.eql(painted('gold'));
  });
});

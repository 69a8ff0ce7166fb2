import { expect } from '@open-wc/testing';
import {
  blankPage,
  click,
  loadScript,
  lose,
  mount,
  part,
  parts,
  playGoodMove,
  press,
  settled,
  TAGS,
  win,
} from '../../support/elements.js';
import { box, expectInside, expectRanksToShow, expectTargets } from '../../support/fit.js';

const LANGUAGES = ['en', 'es', 'de', 'ja', 'ar'];
const LARGEST = { 'card-ladder': 'cards="20"', 'stack-pops': 'cards="13"' };
const PRACTICE = 'controls="undo hint new-deal restart review"';

async function start(tag, style, attributes = '') {
  const game = await mount(`<${tag} seed="1" ${attributes} style="--topcard-motion: 0s; ${style}"></${tag}>`);
  await settled();
  return game;
}

/** Goes through the opening, a whole win, a loss and its review, and checks each. */
async function expectEveryStateToFit(game, [width, height]) {
  const check = async () => {
    await game.updateComplete;
    if (game.round.status !== 'playing') await settled();
    const { width: across, height: down } = box(game.shadowRoot.querySelector('.game'));
    expect([across, down].map(Math.round)).to.eql([width, height]);
    expectInside(game);
    expectRanksToShow(game);
    expectTargets(game);
  };
  await check();
  part(game, 'column')?.click();
  await check();
  while (game.round.status === 'playing') await playGoodMove(game).then(check);
  game.restart();
  await lose(game).then(check);
  game.review();
  await check();
  for (let step = 0; step < 3; step++) part(game, 'forward').click();
  await check();
  game.parentNode.remove();
}

before(() => Promise.all(LANGUAGES.slice(1).map((lang) => loadScript(`/dist/locales/${lang}.js`))));

for (const tag of TAGS) {
  describe(`<${tag}> and its box`, () => {
    it('is at most 460 px tall by itself, 540 at its largest, and 34 em wide', async () => {
      for (const width of [280, 400, 1200]) {
        const [usual, largest] = [
          await start(tag, `width: ${width}px`),
          await start(tag, `width: ${width}px`, LARGEST[tag]),
        ];
        expect([usual.offsetHeight <= 460, largest.offsetHeight <= 540]).to.eql([true, true]);
        expect(box(usual.shadowRoot.querySelector('.game')).width).to.equal(Math.min(width, 544));
      }
    });

    for (const lang of LANGUAGES) {
      const language = `lang="${lang}" dir="${lang === 'ar' ? 'rtl' : 'ltr'}"`;
      it(`fits 280×320 in every state, and 280×440 at its largest, in ${lang}`, async () => {
        await expectEveryStateToFit(await start(tag, 'width: 280px; height: 320px', language), [280, 320]);
        const largest = await start(tag, 'width: 280px; height: 440px', `${language} ${LARGEST[tag]} ${PRACTICE}`);
        await expectEveryStateToFit(largest, [280, 440]);
      });
    }

    for (const [style, size] of [
      ['width: 360px; max-height: 340px', [360, 340]],
      ['width: 360px; max-height: 340px; display: block', [360, 340]],
      ['width: 800px; height: 330px', [800, 330]],
      ['width: 640px; aspect-ratio: 2', [640, 320]],
      ['width: 760px; height: 400px; display: block', [760, 400]],
      ['width: 760px; min-height: 704px; display: grid', [544, 704]],
    ]) {
      it(`fills a box of ${style}`, async () => expectEveryStateToFit(await start(tag, style), size));
    }

    it('draws its buttons once in the usual box, also the taller one', async () => {
      for (const attributes of ['', LARGEST[tag]]) {
        const game = await mount(`<${tag} ${attributes}></${tag}>`);
        const first = part(game, 'controls');
        await settled();
        expect(first.isConnected).to.equal(true);
      }
    });

    it('has its board in place before it is measured, in a narrow box and in one with a set height', async () => {
      for (const style of ['width: 374px', 'width: 760px; height: 500px']) {
        const root = await mount('');
        root.innerHTML = `<${tag} ${PRACTICE} style="${style}"></${tag}>`;
        await root.firstChild.updateComplete;
        const first = box(part(root.firstChild, 'board')).toJSON();
        await settled();
        expect(box(part(root.firstChild, 'board')).toJSON()).to.eql(first);
        root.remove();
      }
    });

    it('shows its title in the usual box, on a phone and in a wide strip, but not in a small box', async () => {
      const shown = [];
      for (const style of ['', 'width: 280px', 'width: 640px; height: 360px', 'width: 280px; height: 320px']) {
        const game = await start(tag, style);
        const [title, status] = [part(game, 'title'), box(part(game, 'status'))];
        shown.push(box(title).width ? title.textContent.toLowerCase().replace(' ', '-') : null);
        expect(box(title).bottom <= status.top + 1 || box(title).right <= status.left).to.equal(true);
      }
      expect(shown).to.eql([tag, tag, tag, null]);
    });

    it('does not scroll an ending for a font with tall letters, and names the box that can scroll', async () => {
      for (const font of ['Noto Sans', 'Noto Sans Arabic', 'serif']) {
        const game = await start(tag, `width: 366px; --topcard-font: '${font}'`, 'note="Hello"');
        await lose(game).then(settled);
        const note = part(game, 'message');
        expect(part(game, 'result').lastElementChild.lastElementChild.textContent).not.to.equal('');
        expect(note.scrollHeight, font).to.equal(note.clientHeight);
        for (const { ariaLabel } of [note, part(game, 'note')]) expect(ariaLabel).to.match(/Ladder|Pops/);
      }
    });

    it('grows its cards on a slide', async () => {
      const [plain, slide] = [await start(tag, ''), await start(tag, 'width: 1280px; height: 720px')];
      expectInside(slide);
      expect(box(part(slide, 'top')).width).to.be.above(1.3 * box(part(plain, 'top')).width);
    });

    it('keeps its natural height in a short frame', async () => {
      const { page, body, load } = await blankPage();
      page.frameElement.height = 150;
      body.innerHTML = `<${tag}></${tag}>`;
      await load(tag);
      expect(body.firstChild.offsetHeight).to.equal(456);
    });

    it('opens its help over the board, and closes it at Esc or when the board gets the focus', async () => {
      const game = await start(tag, 'width: 280px; height: 320px');
      const [help, board] = [part(game, 'help'), box(part(game, 'board')).toJSON()];
      await click(help.querySelector('summary'));
      expect([help.open, game.offsetHeight, box(part(game, 'board')).height]).to.eql([true, 320, board.height]);
      expectInside(game);
      await press('Escape');
      expect(help.open).to.equal(false);
      help.querySelector('summary').focus();
      await press('Enter');
      expect(help.open).to.equal(true);
      game.focus();
      expect(help.open).to.equal(false);
    });

    it('puts the buttons that do not fit in the menu, and brings them out when there is room', async () => {
      const game = await start(tag, 'width: 280px', PRACTICE);
      const labels = (selector) => [...game.shadowRoot.querySelectorAll(selector)].map((button) => button.textContent);
      expect([labels('button, summary'), part(game, 'menu')]).to.eql([['Undo', 'Menu', 'How to play'], null]);
      await playGoodMove(game);
      await click(game.shadowRoot.querySelector('[data-button=menu]'));
      expect(labels('[part=menu] button')).to.eql(['Hint', 'New deal', 'Restart']);
      expectInside(game);
      expectTargets(game);
      await click(part(game, 'restart'));
      await click(part(game, 'yes'));
      expect([game.round.moves, part(game, 'menu')]).to.eql([[], null]);
      game.style.width = '500px';
      await settled();
      expect(labels('button, summary')).to.eql(['Undo', 'Hint', 'New deal', 'Restart', 'How to play']);
    });

    it('shows the goal first, then what to do next, and says how to use keys only until it has the focus', async () => {
      const game = await start(tag, '');
      const hint = () => getComputedStyle(game.shadowRoot.querySelector('.keys')).visibility;
      expect([/^(Stack all|Sort the row)/.test(part(game, 'message').textContent), hint()]).to.eql([true, 'visible']);
      game.focus();
      await playGoodMove(game);
      expect([/^(Choose a top|The run wants)/.test(part(game, 'message').textContent), hint()]).to.eql([
        true,
        'hidden',
      ]);
    });

    it('makes New deal the main button after a win, and Restart after a loss', async () => {
      const game = await start(tag, '');
      const main = () => [...game.shadowRoot.querySelectorAll('.main')].map((button) => button.textContent);
      await win(game);
      expect(main()).to.eql(['New deal']);
      game.restart();
      await lose(game);
      expect(main()).to.eql(['Restart']);
    });
  });
}

for (const lang of LANGUAGES) {
  it(`both variants fit 280×320, and two piles at their largest 280×440, in ${lang}`, async () => {
    const language = `lang="${lang}" dir="${lang === 'ar' ? 'rtl' : 'ltr'}"`;
    await expectEveryStateToFit(
      await start('stack-pops', 'width: 280px; height: 440px', `${language} piles="2" cards="13"`),
      [280, 440],
    );
    await expectEveryStateToFit(
      await start('stack-pops', 'width: 280px; height: 320px', `${language} piles="2"`),
      [280, 320],
    );
    const jams = await start(
      'stack-pops',
      'width: 280px; height: 320px',
      `${language} rows="any" deal="3 1 4 5 2 7 6"`,
    );
    await expectEveryStateToFit(jams, [280, 320]);
  });
}

it('the way out of "Try it" is on show at 280 px, and not in a menu, in every language', async () => {
  for (const lang of LANGUAGES) {
    const game = await start('card-ladder', 'width: 280px; height: 320px', `lang="${lang}"`);
    part(game, 'help').firstElementChild.click();
    part(game, 'try-it').click();
    await settled();
    expect([!!part(game, 'leave'), game.shadowRoot.querySelector('.menu')], lang).to.eql([true, null]);
    expectInside(game);
  }
});

it('the longest note shows whole in the usual box, and leaves a short box its board', async () => {
  const note = `note="${'Look ahead. '.repeat(17).slice(0, 200)}"`;
  const remark = part(await start('stack-pops', 'width: 280px', note), 'note');
  expect(remark.scrollHeight).to.be.at.most(remark.clientHeight + 1);
  for (const [tag, variant] of [
    ['card-ladder', ''],
    ['stack-pops', 'piles="2"'],
  ])
    await expectEveryStateToFit(await start(tag, 'width: 280px; height: 320px', `${variant} ${note}`), [280, 320]);
});

it('the deepest piles still show every rank at 280 px', async () => {
  for (const piles of [1, 2]) {
    const game = await start(
      'stack-pops',
      'width: 280px; height: 440px',
      `piles="${piles}" deal="13 12 11 10 9 8 7 6 5 4 3 2 1"`,
    );
    for (let count = 0; count < 12; count++) game.play(piles === 2 && count ? 'push2' : 'push');
    await game.updateComplete;
    expectInside(game);
    expectRanksToShow(game);
    game.parentNode.remove();
  }
});

it('a column that is too tall for its review spreads over the empty columns, and no card hides its number', async () => {
  const game = await start('card-ladder', 'width: 640px; height: 360px', 'cards="20"');
  await win(game);
  game.review();
  await game.updateComplete;
  for (let step = 0; step < 18; step++) part(game, 'forward').click();
  await settled();
  const column = parts(game, 'column').find((one) => one.querySelectorAll('[part~=card]').length === 19);
  const cards = [...column.querySelectorAll('[part~=card]')];
  expect(new Set(cards.map((card) => card.offsetLeft)).size).to.equal(2);
  expect(box(cards[1]).top - box(cards[0]).top).to.be.at.least(15);
  expect(box(cards[0]).top - box(column).top).to.be.at.least(13);
  expectRanksToShow(game);
});

it('even on a tall phone a covered card shows no more than half of itself, and a column tightens as it grows', async () => {
  const game = await start('card-ladder', 'width: 374px; height: 680px', 'cards="20"');
  const steps = () =>
    parts(game, 'column')
      .map((column) => [...column.querySelectorAll('[part~=card]')].map(box))
      .filter((cards) => cards[1])
      .map(([first, second]) => second.top - first.top);
  const spread = Math.min(...steps());
  expect(spread / box(part(game, 'top')).height).to.be.within(0.35, 0.51);
  while (game.round.moves.length < game.round.par - 1) await playGoodMove(game);
  expect(Math.min(...steps())).to.be.below(0.6 * spread);
  expectInside(game);
});

it('every level of every game fits 280 px, and is named on the board before and after a win', async () => {
  for (const [tag, variant] of [['card-ladder'], ['stack-pops'], ['stack-pops', 'piles="2"']]) {
    for (let level = 1; level <= 7; level++) {
      const game = await start(tag, 'width: 280px', `${variant ?? ''} level="${level}"`);
      for (const step of [() => {}, () => win(game).then(settled)]) {
        await step();
        expect(game.shadowRoot.querySelector('.level').textContent).to.equal(`Level ${level}`);
        expectInside(game);
        expectRanksToShow(game);
      }
      game.parentNode.remove();
    }
  }
});

it('Stack Pops is centred in a wide box', async () => {
  const game = await start('stack-pops', 'width: 800px; height: 330px');
  const [outer, row] = [box(game), box(part(game, 'tray'))];
  expect(row.left - outer.left)
    .to.be.above(100)
    .and.closeTo(outer.right - row.right, 1);
});

it('an ending marks its cause: the dead tops, the buried pair, the card with no room, or the three that jam', async () => {
  for (const [tag, attributes, moves, marked] of [
    ['card-ladder', 'deal="4 | 5 | 6"', [{ from: 0, to: 1 }], '4 6'],
    ['stack-pops', 'deal="3 1 2 4"', ['push', 'push', 'push'], '1 2'],
    ['stack-pops', 'deal="5 2 4 1 6 3" piles="2"', ['push', 'push'], '6'],
    ['stack-pops', 'deal="3 1 4 5 2" rows="any"', ['jam'], '2 3 4'],
  ]) {
    const game = await start(tag, 'width: 280px; height: 320px', attributes);
    for (const move of moves) game.play(move);
    await game.updateComplete;
    const cards = parts(game, 'card').filter((card) => getComputedStyle(card).outlineStyle === 'solid');
    expect(
      cards
        .map((card) => card.textContent.trim())
        .sort()
        .join(' '),
    ).to.equal(marked);
    expectRanksToShow(game, cards);
  }
});

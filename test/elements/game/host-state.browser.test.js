import { expect, nextFrame } from '@open-wc/testing';
import {
  blankPage,
  click,
  liveRegion,
  mount,
  part,
  parts,
  record,
  summary,
  TAGS,
  win,
} from '../../support/elements.js';

for (const tag of TAGS) {
  describe(`<${tag}> draws its state, whatever its host does`, () => {
    it('is untouched by the custom properties that a page registers', async () => {
      const { page, body, load } = await blankPage();
      body.innerHTML = `<${tag} seed="1"></${tag}>`;
      await load(tag);
      const looks = () =>
        parts(body.firstChild, 'card').map((card) => [card.offsetWidth, page.getComputedStyle(card).backgroundColor]);
      const before = looks();
      const sheets = body.firstChild.shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
      const used = sheets.flatMap(({ cssText }) => cssText.match(/--[\w-]+/g) ?? []);
      expect(used.filter((name) => !/^--_?topcard-/.test(name))).to.eql([]);
      const register = (name) => `@property --${name} { syntax: '<length>'; inherits: false; initial-value: 0px }`;
      body.insertAdjacentHTML(
        'beforeend',
        `<style>${['x', 'y', 't', 'd', 'width', 'card'].map(register).join('')}</style>`,
      );
      expect(looks()).to.eql(before);
    });

    it("leaves a slotted child the page's own custom properties", async () => {
      const game = await mount(
        `<div style="--accent: rgb(1, 2, 3)"><${tag}><p slot="result" style="color: var(--accent)">Ours</p></${tag}></div>`,
      );
      await win(game);
      expect(getComputedStyle(game.firstChild).color).to.equal('rgb(1, 2, 3)');
    });

    it('drops the banner when an error listener mends the setting', async () => {
      const game = await mount(`<${tag} seed="1"></${tag}>`);
      game.addEventListener('topcard-error', () => game.removeAttribute('cards'));
      game.setAttribute('cards', '99');
      await game.updateComplete;
      expect([part(game, 'error'), game.error]).to.eql([null, null]);
    });

    it('drops the buttons when a start listener takes them away', async () => {
      const game = await mount(`<${tag} seed="1"></${tag}>`);
      game.addEventListener('topcard-start', () => (game.controls = 'none'));
      game.seed = 2;
      await game.updateComplete;
      expect([part(game, 'restart'), game.round.seed]).to.eql([null, '2']);
    });

    it('fires no event during a render', async () => {
      const root = await mount('');
      const game = document.createElement(tag);
      let rendering = false;
      game.addController({ hostUpdate: () => (rendering = true), hostUpdated: () => (rendering = false) });
      const during = [];
      for (const type of ['start', 'error']) game.addEventListener(`topcard-${type}`, () => during.push(rendering));
      await root.appendChild(game).updateComplete;
      for (const cards of [9, 99]) await Object.assign(game, { cards }).updateComplete;
      expect(during).to.eql([false, false, false]);
    });

    it('sees a property set before its definition at once, and a later one over it', async () => {
      const { page, body, load } = await blankPage();
      body.innerHTML = `<${tag}></${tag}>`;
      const game = Object.assign(body.firstChild, { seed: 'early', cards: 9 });
      const define = page.customElements.define.bind(page.customElements);
      let seen;
      page.customElements.define = (name, element) => {
        define(name, element);
        if (name === tag) [seen, game.cards] = [game.seed, 8];
      };
      await load(tag);
      expect([seen, game.round.seed, parts(game, 'card').length]).to.eql(['early', 'early', 8]);
    });

    it('takes the messages of settings that are rendered round it, and loses them when those go', async () => {
      const game = await mount(`<div><${tag}></${tag}></div>`);
      const root = game.parentNode.attachShadow({ mode: 'open' });
      const settings = Object.assign(document.createElement('topcard-settings'), {
        messages: { common: { restart: 'Again' } },
        innerHTML: '<slot></slot>',
      });
      root.append(settings);
      await nextFrame();
      expect(part(game, 'restart').textContent).to.equal('Again');
      root.innerHTML = '<slot></slot>';
      await nextFrame();
      expect(part(game, 'restart').textContent).to.equal('Restart');
    });

    it('has a live region in a browser without the ariaLive property', async () => {
      const { page, body, load } = await blankPage();
      delete page.Element.prototype.ariaLive;
      body.innerHTML = `<${tag}></${tag}>`;
      await load(tag);
      expect(liveRegion(body.firstChild).getAttribute('aria-live')).to.equal('polite');
    });
  });
}

it("a refused New deal's error clears at Restart, and a bad setting's does not", async () => {
  const game = await mount('<card-ladder deal="4 | 5 | 6" budget="2" controls="new-deal restart"></card-ladder>');
  const events = record(game);
  await click(part(game, 'new-deal'));
  expect(game.error.code).to.equal('too-few-moves');
  await click(part(game, 'restart'));
  expect([game.error, part(game, 'error'), summary(events)]).to.eql([null, null, ['error', 'restart']]);
  game.budget = 'lots';
  game.restart();
  expect(game.error.code).to.equal('bad-budget');
});

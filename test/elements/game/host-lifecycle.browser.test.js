import { expect, nextFrame } from '@open-wc/testing';
import {
  blankPage,
  fakeKey,
  mount,
  mountFocused,
  part,
  parts,
  playGoodMove,
  record,
  said,
  SMALL,
  summary,
  TAGS,
} from '../../support/elements.js';

it('any of the bundles can share a page, in any order, twice, before or after the tags', async () => {
  for (const files of [
    ['card-ladder', 'stack-pops', 'topcard', 'card-ladder'],
    ['topcard', 'topcard', 'stack-pops'],
    ['stack-pops', 'topcard'],
  ]) {
    const { page, body, load } = await blankPage();
    body.innerHTML = '<topcard-settings><card-ladder></card-ladder><stack-pops></stack-pops></topcard-settings>';
    body.firstChild.messages = { common: { restart: 'Again' } };
    for (const [index, file] of files.entries()) await load(file, index % 2 ? 'module' : '');
    body.firstChild.insertAdjacentHTML('beforeend', '<card-ladder></card-ladder>');
    await body.firstChild.lastChild.updateComplete;
    expect([...body.firstChild.children].map((game) => part(game, 'restart').textContent)).to.eql([
      'Again',
      'Again',
      'Again',
    ]);
    // Lit counts its copies: a bundle with no tag left to define has not started one.
    expect(page.litHtmlVersions.length).to.equal(files.indexOf('topcard') + 1);
  }
});

for (const tag of TAGS) {
  describe(`<${tag}> through its host's handling`, () => {
    const looks = (game) => [
      game.offsetHeight,
      parts(game, 'card').map((card) => [card.textContent, card.offsetWidth]),
    ];

    it('takes over properties set before it was defined, also over an attribute', async () => {
      const { body, load } = await blankPage();
      body.innerHTML = `<${tag} seed="attribute"></${tag}>`;
      const game = Object.assign(body.firstChild, { seed: 'property', cards: 9 });
      const events = record(game);
      await load(tag);
      expect([game.round.seed, parts(game, 'card').length, summary(events)]).to.eql(['property', 9, ['initial']]);
      game.setAttribute('seed', 'later');
      expect(game.round.seed).to.equal('later');
    });

    it('carries on, with no event, after it is moved, emptied or left out for a while', async () => {
      const game = await mountFocused(tag, `deal="${SMALL[tag].deal}" style="--topcard-motion: 0s"`);
      await playGoodMove(game);
      const [{ round, parentNode }, before, events] = [game, looks(game), record(game)];
      parentNode.prepend(game);
      game.replaceChildren();
      game.remove();
      await nextFrame();
      parentNode.append(game);
      await game.updateComplete;
      expect([game.round === round, looks(game), events]).to.eql([true, before, []]);
    });

    it('keeps its styles and keys in another document, whether or not it had been shown', async () => {
      const { body } = await blankPage();
      const game = await mount(`<${tag} deal="${SMALL[tag].deal}" style="width: 400px; font-family: serif"></${tag}>`);
      const [home, before] = [game.parentNode, looks(game)];
      const unseen = game.cloneNode();
      body.append(game, unseen);
      await unseen.updateComplete;
      expect([looks(game), looks(unseen)]).to.eql([before, before]);
      game.focus();
      fakeKey(game, { key: 'l', code: 'KeyL' });
      expect(said(game)).to.contain('moves left');
      document.createElement('template').content.append(game);
      home.append(game);
      expect(looks(game)).to.eql(before);
    });

    it('can be hidden like any element', async () => {
      const game = await mount(
        `<${tag} hidden></${tag}><${tag} popover></${tag}><${tag} style="visibility: hidden"></${tag}>`,
      );
      const [, popover, invisible] = game.parentNode.children;
      expect([game.offsetHeight, popover.offsetHeight, getComputedStyle(part(invisible, 'card')).visibility]).to.eql([
        0,
        0,
        'hidden',
      ]);
    });
  });
}

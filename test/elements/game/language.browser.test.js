import { expect, nextFrame } from '@open-wc/testing';
import {
  blankPage,
  click,
  liveRegion,
  loadScript,
  lose,
  mount,
  mountFocused,
  nameOf,
  part,
  playGoodMove,
  press,
  TAGS,
} from '../../support/elements.js';

describe('Languages', () => {
  const label = (game) => part(game, 'restart').textContent;
  const spokenIn = (game) => liveRegion(game).closest('[lang]').lang;

  it('follows a language that loads after the game, and marks English as English until then', async () => {
    const game = await mount('<div lang="es-MX"><card-ladder cards="8"></card-ladder></div>');
    expect([label(game), spokenIn(game)]).to.eql(['Restart', 'en']);
    await loadScript('/dist/locales/es.js');
    expect([label(game), spokenIn(game)]).to.eql(['Reiniciar', 'es']);
  });

  it('takes a language that loads before the game', async () => {
    const { body, load } = await blankPage();
    body.innerHTML = '<stack-pops lang="ja"></stack-pops>';
    await load('locales/ja', 'module');
    await load('stack-pops');
    expect(label(body.firstChild)).to.equal('やり直す');
  });

  it('follows the nearest lang across shadow roots, live, and words its errors in it', async () => {
    await loadScript('/dist/locales/de.js');
    const root = await mount('<div></div>');
    const game = document.createElement('stack-pops');
    root.firstChild.attachShadow({ mode: 'open' }).append(game);
    await game.updateComplete;
    game.cards = 3;
    root.lang = 'DE-at';
    await nextFrame();
    expect([label(game), part(game, 'error').textContent]).to.eql([
      'Neustart',
      '„3“ ist für die Einstellung cards ungültig. Erlaubt ist eine ganze Zahl von 4 bis 13.',
    ]);
    for (const lang of ['', 'constructor']) {
      game.lang = lang;
      await nextFrame();
      expect(label(game)).to.equal('Restart');
    }
  });

  it('falls back message by message: es-MX, then es, then English', async () => {
    Object.assign(globalThis[Symbol.for('topcard.locales')], {
      'fr-ca': { common: { restart: 'Reprendre' } },
      fr: { common: { restart: 'Recommencer', newDeal: 'Donner' } },
    });
    const game = await mount('<stack-pops lang="fr-CA"></stack-pops>');
    expect([label(game), part(game, 'new-deal').textContent, part(game, 'help').firstChild.textContent]).to.eql([
      'Reprendre',
      'Donner',
      'How to play',
    ]);
  });

  for (const tag of TAGS) {
    it(`<${tag}> shows and speaks no English word in Japanese, from the deal to the review`, async () => {
      await loadScript('/dist/locales/ja.js');
      const game = await mountFocused(tag, 'seed="1" lang="ja"');
      const words = () =>
        [game.shadowRoot.textContent, ...[...game.shadowRoot.querySelectorAll('[aria-label]')].map(nameOf)].join(' ');
      for (const step of [
        () => press('1', '5', 'l'),
        () => playGoodMove(game),
        () => lose(game),
        () => click(part(game, 'review')),
        () => press('ArrowRight'),
      ]) {
        await step();
        expect(words().replace(/Enter|Esc|Home|End|Shift|Tab/g, '')).not.to.match(/[a-z]{2}/);
      }
    });
  }
});

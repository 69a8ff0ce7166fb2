import { render } from 'lit';
import 'topcard';
import type { Tag } from '../games.js';
import { addressOf, Sitting } from './sitting.js';
import { sittingView } from './view.js';

for (const section of document.querySelectorAll<HTMLElement>('[data-game]')) {
  // A game's own page keeps its settings in the address. The home page has two games, and keeps neither there.
  const ownsPage = section.hasAttribute('data-owns-page');
  const show = (): void => {
    render(sittingView(sitting, ownsPage), section);
    const address = addressOf(sitting.settings);
    if (ownsPage && address && location.search !== `?${address}`)
      history.replaceState(null, '', `?${address}${location.hash}`);
  };
  const sitting: Sitting = new Sitting(section.dataset.game as Tag, ownsPage ? location.search : '', show);
  show();
  // After midnight, what was today's deal has another name.
  document.addEventListener('visibilitychange', show);
}

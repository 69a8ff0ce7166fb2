import { render } from 'lit';
import 'topcard';
import { showAddress } from '../address.js';
import type { Tag } from '../games.js';
import { Sitting } from './sitting.js';
import { sittingView } from './view.js';

for (const section of document.querySelectorAll<HTMLElement>('[data-game]')) {
  // A game's own page keeps its settings in the address. The home page has two games, and keeps neither there.
  const ownsPage = section.hasAttribute('data-owns-page');
  const show = (): void => {
    render(sittingView(sitting, ownsPage), section);
    if (ownsPage && Object.keys(sitting.settings).length) showAddress(sitting.settings);
  };
  const sitting: Sitting = new Sitting(section.dataset.game as Tag, ownsPage ? location : null, show);
  show();
  // After midnight, what was today's deal has another name.
  document.addEventListener('visibilitychange', show);
}

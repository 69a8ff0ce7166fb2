import { render } from 'lit';
import 'topcard';
import { showAddress } from '../address.js';
import type { Tag } from '../games.js';
import { keepInTab } from './resume.js';
import { addressOf } from './settings.js';
import { Sitting } from './sitting.js';
import type { Table } from './table.js';
import { sittingView } from './view.js';

for (const section of document.querySelectorAll<HTMLElement>('[data-game]')) {
  const tag = section.dataset.game as Tag;
  // A game's own page keeps its settings in the address. The home page has two games, and keeps neither there.
  const ownsPage = section.hasAttribute('data-owns-page');
  let shown: Table | undefined;
  const show = (): void => {
    const { table } = sitting;
    const address = addressOf(table.settings);
    // The table goes on the page first: only there does a day's deal have its round.
    if (table !== shown) render(sittingView(sitting, ownsPage), section);
    render(sittingView(sitting, ownsPage), section);
    if (shown && table !== shown) table.element.scrollIntoView({ block: 'nearest' });
    shown = table;
    if (ownsPage && address) showAddress(table.settings);
    keepInTab(tag, address);
  };
  const sitting: Sitting = new Sitting(tag, ownsPage ? location : null, show);
  show();
  // After midnight, what was today's deal has another name.
  document.addEventListener('visibilitychange', show);
}

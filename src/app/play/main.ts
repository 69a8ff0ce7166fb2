import { render } from 'lit';
import 'topcard';
import { showAddress } from '../address.js';
import type { Tag } from '../games.js';
import { keepInTab } from './resume.js';
import { addressOf } from './settings.js';
import { GameArea } from './area.js';
import type { Table } from './table.js';
import { areaView } from './view.js';

for (const section of document.querySelectorAll<HTMLElement>('[data-game]')) {
  const tag = section.dataset.game as Tag;
  // A game's own page keeps its settings in the address. The home page has two games, and keeps neither there.
  const ownsPage = section.hasAttribute('data-owns-page');
  let shown: Table | undefined;
  const show = (): void => {
    const { table } = area;
    const address = addressOf(table.settings);
    // The table goes on the page first: only there does a day's deal have its round.
    if (table !== shown) render(areaView(area, ownsPage), section);
    render(areaView(area, ownsPage), section);
    if (shown && table !== shown) table.element.scrollIntoView({ block: 'nearest' });
    shown = table;
    if (ownsPage && address) showAddress(table.settings);
    keepInTab(tag, address);
  };
  const area: GameArea = new GameArea(tag, ownsPage ? location : null, show);
  show();
  // After midnight, what was today's deal has another name.
  document.addEventListener('visibilitychange', show);
}

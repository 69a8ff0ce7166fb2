import { render } from 'lit';
import 'topcard';
import { showAddress } from '../shared/address.js';
import type { Tag } from '../games/index.js';
import { inChosenLanguage } from '../shared/language.js';
import { watchRecords } from '../records/history.js';
import { say } from '../shared/say.js';
import { GameArea } from './area.js';
import { dropSecondTap } from './double-tap.js';
import { leadOnward } from './next.js';
import { keepInTab } from './resume.js';
import { addressOf } from './settings.js';
import { areaView } from './view.js';

const section = document.querySelector<HTMLElement>('[data-game]')!;

function show(area: GameArea): void {
  // The table goes on the page first: only there does a day's deal have its round.
  if (area.table && !area.table.element.isConnected) render(areaView(area), section);
  render(areaView(area), section);
  leadOnward(area);

  const { id } = area.puzzle;
  section.dataset.puzzle = id;
  section.querySelector('h1')!.textContent = say(id);
  document.title = `${say(id)} – Topcard`;

  const address = addressOf(area.settings);
  if (address) showAddress(area.settings);
  keepInTab(area.tag, address);
}

/** After a choice the focus goes to the board, so that the keys play and scrolling hides no focused control. */
function goToBoard(area: GameArea): void {
  area.table?.game.focus({ preventScroll: true });
  section.querySelector('.table')!.scrollIntoView({ block: 'nearest' });
  dropSecondTap();
}

inChosenLanguage(() => {
  const area = new GameArea(section.dataset.game as Tag, location, { onChange: show, onChoice: goToBoard });
  show(area);
  watchRecords(() => show(area));
});

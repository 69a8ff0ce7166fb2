import { render } from 'lit';
import { sayDay, today } from '../shared/days.js';
import { TAGS } from '../games/index.js';
import { inChosenLanguage } from '../shared/language.js';
import { keepMigrated } from '../records/migrate.js';
import { PUZZLES } from '../games/puzzles.js';
import { watchRecords } from '../records/history.js';
import { tile } from './tile.js';

function show(): void {
  const date = document.querySelector<HTMLTimeElement>('#date')!;
  date.dateTime = today();
  date.textContent = sayDay(today(), { weekday: 'long', day: 'numeric', month: 'long' });
  render(PUZZLES.map(tile), document.querySelector<HTMLElement>('#tiles')!);
}

inChosenLanguage(() => {
  TAGS.forEach(keepMigrated);
  show();
  watchRecords(show);
});

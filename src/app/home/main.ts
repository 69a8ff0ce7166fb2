import { render } from 'lit';
import { sayDay, today } from '../days.js';
import { TAGS } from '../games.js';
import { inChosenLanguage } from '../language.js';
import { keepMigrated } from '../migrate.js';
import { PUZZLES } from '../puzzles.js';
import { watchRecords } from '../records.js';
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

import { render } from 'lit';
import { PUZZLES } from '../games/puzzles.js';
import type { Records } from '../records/index.js';
import { isNewTo, Standing } from '../records/standing.js';
import { sayDay, today } from '../shared/days.js';
import { startPage } from '../shared/frame.js';
import { tile } from './tile.js';

function show(records: Records): void {
  const day = today();
  const date = document.querySelector<HTMLTimeElement>('#date')!;
  date.dateTime = day;
  date.textContent = sayDay(day, { weekday: 'long', day: 'numeric', month: 'long' });
  const standings = PUZZLES.map((puzzle) => new Standing(records, puzzle, day));
  const tiles = standings.map((standing) => tile(standing, day, isNewTo(records, standing)));
  render(tiles, document.querySelector<HTMLElement>('#tiles')!);
}

startPage((records) => {
  show(records);
  return () => show(records);
});

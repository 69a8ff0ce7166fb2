import 'topcard';
import { render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { dealWaiting, type Puzzle, PUZZLES } from '../games/puzzles.js';
import type { Records } from '../records/index.js';
import { createDaily } from '../shared/daily.js';
import { sayDay, today } from '../shared/days.js';
import { startPage } from '../shared/frame.js';
import { say } from '../shared/say.js';
import { linkTo } from '../shared/views.js';

/** A tile follows the player's records by itself. It is made again only if another size of deal is waiting. */
function tile(puzzle: Puzzle, records: Records): unknown {
  const deal = dealWaiting(puzzle, records.summaryOf(puzzle, today()));
  const href = linkTo(puzzle.game, deal);
  return guard([href], () => {
    const settings = { ...deal, seed: '', note: say(puzzle.blurb) };
    return createDaily(puzzle.game, settings, { view: 'tile', href, 'data-puzzle': puzzle.id }).daily;
  });
}

function show(records: Records): void {
  const date = document.querySelector<HTMLTimeElement>('#date')!;
  date.dateTime = today();
  date.textContent = sayDay(date.dateTime, { weekday: 'long', day: 'numeric', month: 'long' });
  render(
    PUZZLES.map((puzzle) => tile(puzzle, records)),
    document.querySelector<HTMLElement>('#tiles')!,
  );
}

startPage((records) => {
  show(records);
  return () => show(records);
});

// Release 0.1 kept a day's deal among the saved rounds. Each such round becomes that day's record.
import { addMarks, markOf } from './history.js';
import { rounds, type SavedRound } from './rounds.js';
import { type DayRecord, isAtPar, type Series } from './series.js';
import { held } from './slot.js';
import { isUnderWay } from '../progress/tries.js';

/** Begins the id of a day whose first try ended under that release, and so has a result already. */
const COUNTED = 'counted-';

export const wasCounted = ({ id, used }: DayRecord): boolean => id.startsWith(COUNTED) && used === 1;

/** The old record goes only once the new one is stored. A day that has a record already keeps both. */
export function moveIntoSeries({ id, began, round }: SavedRound, series: Series): void {
  const day = round.seed!;
  if (series.day(day).get()) return;
  const isWon = round.status === 'won';
  series
    .day(day)
    .set(
      round.status === 'playing'
        ? { id, round, used: 0, lines: [] }
        : { id: COUNTED + id, round, used: 1, lines: [round.moves], done: isWon ? 'solved' : undefined },
    );
  if (isWon) addMarks(series.history, { [day]: markOf(true, isAtPar(round), began <= day) });
  if (isUnderWay(round) && began === day && day > (series.latest.get()?.day ?? '')) series.latest.set({ day });
  if (!held.size) rounds.slot(id).remove();
}

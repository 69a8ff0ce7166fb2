// The first release had no daily records. It kept a day's deal among the saved rounds, and its streak in the results.
import type { DayRecord } from '~/progress/daily-records';
import { isDay } from '~/progress/days';
import { markOf } from '~/progress/history';
import { isAtPar } from '~/progress/tries';
import { GAMES, type Tag } from '../games/index.js';
import { dailyName, type Puzzle, puzzleOf, PUZZLES } from '../games/puzzles.js';
import type { Records } from './index.js';
import { marksIn } from './results.js';
import type { SavedRound } from './rounds.js';

/** Adds a saved round to its day. Returns whether storage took it. */
function moveIntoDaily({ dailies }: Records, { began, address, round: stored }: SavedRound): boolean {
  const game = stored.game as Tag;
  const round = GAMES[game].rules.restore(stored);
  const day = round.seed!;
  const isWon = round.status === 'won';
  const lines = round.status === 'playing' ? [] : [round.moves];
  const begun = round.moves.length ? began : undefined;
  const record: DayRecord = { round, used: lines.length, lines, begun, done: isWon ? 'solved' : undefined };
  const marks = isWon ? { [day]: markOf(true, isAtPar(round), began <= day) } : {};
  const name = dailyName(game, Object.fromEntries(new URLSearchParams(address)));
  return dailies.add({ name, days: { [day]: record }, marks });
}

/** Adds to the histories of puzzles any days that only their results know of. */
export function markResults(records: Records, today: string, puzzles: readonly Puzzle[] = PUZZLES): void {
  const results = puzzles.length ? records.results.all() : [];
  for (const puzzle of puzzles) {
    const own = results.filter((result) => result.daily && puzzleOf(result) === puzzle);
    records.dailies.add({ name: puzzle.name, days: {}, marks: marksIn(own, today) });
  }
}

/** Runs when a page opens. Reading every result is slow, so that is done only for a puzzle that has no history yet. */
export function migrate(records: Records, today: string): void {
  const { rounds } = records;
  const withoutHistory = PUZZLES.filter((puzzle) => !records.summaryOf(puzzle, today).stats.played);
  markResults(records, today, withoutHistory);
  for (const saved of rounds.all().filter(({ round }) => isDay(round.seed))) {
    try {
      if (moveIntoDaily(records, saved)) rounds.record(saved.id).remove();
    } catch {
      // The round or its address is damaged, so it is left as it is.
    }
  }
}

// The results and the history of each puzzle, in this browser.
import { MINUTE } from '~/progress/days';
import { addMarks, type Marks, statsOf } from '~/progress/history';
import { browserStore } from '~/storage/browser';
import { historyRecord } from '~/storage/daily';
import { marksIn, type Result, resultsIn } from './results.js';
import { today } from '../shared/days.js';
import { TAGS } from '../games/index.js';
import '../shared/notice.js';
import type { Puzzle } from '../games/puzzles.js';

/** A run of writes, as in another tab's import, counts as one change once it has paused for this many milliseconds. */
const PAUSE = 200;

export const results = resultsIn(browserStore(), TAGS);

export const marksOf = ({ name }: Puzzle): Marks => historyRecord(browserStore(), name).get()?.marks ?? {};

export const streakOf = (puzzle: Puzzle): number => statsOf(marksOf(puzzle), today()).streak;

/** Adds to a puzzle's history any days that only its results know of, such as those of a version 1 export, and returns it. */
export function marksWith(puzzle: Puzzle, ownResults: readonly Result[]): Marks {
  const known = marksOf(puzzle);
  const marks = addMarks(known, marksIn(ownResults, today()));
  if (marks !== known) historyRecord(browserStore(), puzzle.name).set({ marks });
  return marks;
}

/** Calls `show` when storage may have changed, when the player comes back to the page, and at midnight. */
export function watchRecords(show: () => void): void {
  let pause: ReturnType<typeof setTimeout> | undefined;
  browserStore().subscribe((key) => {
    clearTimeout(pause);
    pause = setTimeout(show, key ? PAUSE : 0);
  });
  const awaitMinute = (day: string): void =>
    void setTimeout(
      () => {
        awaitMinute(today());
        if (today() !== day) show();
      },
      MINUTE - (Date.now() % MINUTE),
    );
  awaitMinute(today());
}

// The results and the history of each puzzle, in this browser.
import { addMarks, type Marks } from '~/progress/history';
import { browserStore } from '~/storage/browser';
import { historyRecord } from '~/storage/daily';
import { marksIn, type Result, resultsIn } from '~/storage/results';
import { today } from './days.js';
import { TAGS } from './games.js';
import './notice.js';
import type { Puzzle } from './puzzles.js';

export const results = resultsIn(browserStore(), TAGS);

export const marksOf = ({ name }: Puzzle): Marks => historyRecord(browserStore(), name).get()?.marks ?? {};

/** Adds to a puzzle's history any days that only its results know of, such as those of a version 1 export, and returns it. */
export function marksWith(puzzle: Puzzle, ownResults: readonly Result[]): Marks {
  const known = marksOf(puzzle);
  const marks = addMarks(known, marksIn(ownResults, today()));
  if (marks !== known) historyRecord(browserStore(), puzzle.name).set({ marks });
  return marks;
}

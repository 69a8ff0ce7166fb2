// The app's puzzles, and the results and history of each.
import { addMarks, historyOf, type History } from '~/storage/history';
import { marksIn, type Result, resultsOf } from '~/storage/results';
import { today } from './days.js';
import { GAMES, type Tag, TAGS } from './games.js';
import './notice.js';

/** What has a daily deal and a streak of its own, at any size or grade. */
export interface Puzzle {
  readonly game: Tag;
  readonly piles?: number;
  readonly title: string;
  /** Of its history. */
  readonly name: string;
}

export const PUZZLES: readonly Puzzle[] = [
  ...TAGS.map((game) => ({ game, title: GAMES[game].title, name: `app-${game}` })),
  { game: 'stack-pops', piles: 2, title: 'Stack Pops with two piles', name: 'app-two-piles' },
];

/** The puzzle of a round or of a result. */
export const puzzleOf = (played: { readonly game: string; readonly piles?: number }): Puzzle | undefined =>
  PUZZLES.find(({ game, piles }) => game === played.game && piles === played.piles);

export const results = resultsOf(TAGS);

/** A puzzle's history, after adding any days that only its results know of: imported ones, or those of release 0.1. */
export function marksWith({ name }: Puzzle, ownResults: readonly Result[]): History['marks'] {
  const history = historyOf(name);
  const known = history.get()?.marks ?? {};
  const marks = marksIn(ownResults, today());
  if (Object.entries(marks).some(([day, mark]) => mark & ~(known[day] ?? 0))) addMarks(history, marks);
  return history.get()?.marks ?? {};
}

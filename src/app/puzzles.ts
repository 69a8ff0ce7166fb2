// The app's daily puzzles.
import type { Round } from 'topcard/engine';
import { type Attributes, GAMES, type Tag, TAGS } from './games.js';

/** What has a daily deal and a streak of its own, at any size or grade. */
export interface Puzzle {
  readonly game: Tag;
  readonly piles?: number;
  readonly title: string;
  /** The name under which its history is stored. */
  readonly name: string;
}

export const PUZZLES: readonly Puzzle[] = [
  ...TAGS.map((game) => ({ game, title: GAMES[game].title, name: `app-${game}` })),
  { game: 'stack-pops', piles: 2, title: 'Stack Pops with two piles', name: 'app-two-piles' },
];

/** The puzzle of a round or of a result. */
export const puzzleOf = (played: { readonly game: string; readonly piles?: number }): Puzzle | undefined =>
  PUZZLES.find(({ game, piles }) => game === played.game && piles === played.piles);

/** The `storage-key` of a daily deal. Each size and grade has its own tries, and the part before the `#` gives them one streak. */
export function dailyName(round: Round, dealSettings: Attributes): string {
  const meaning = GAMES[round.game as Tag].rules.normalise({ ...dealSettings, seed: 'daily' });
  return `${puzzleOf(round)!.name}#${meaning}`.toLowerCase();
}

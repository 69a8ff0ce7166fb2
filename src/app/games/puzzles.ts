// The site's daily puzzles.
import { type Attributes, GAMES, type Tag } from './index.js';

/** What has a daily deal and a streak of its own, at any size or grade. */
export interface Puzzle {
  /** The name of its title among the site's words, and of its colour in the style sheet. */
  readonly id: 'ladder' | 'pops' | 'twoPiles';
  readonly game: Tag;
  readonly piles?: number;
  /** The name under which its history is stored. */
  readonly name: string;
}

export const PUZZLES: readonly Puzzle[] = [
  { id: 'ladder', game: 'card-ladder', name: 'app-card-ladder' },
  { id: 'pops', game: 'stack-pops', name: 'app-stack-pops' },
  { id: 'twoPiles', game: 'stack-pops', piles: 2, name: 'app-two-piles' },
];

interface Played {
  readonly game: string;
  readonly piles?: number;
}

/** The puzzle of a round or of a result. */
export const puzzleOf = (played: Played): Puzzle | undefined =>
  PUZZLES.find(({ game, piles }) => game === played.game && piles === played.piles);

/** The settings that choose a puzzle on its game's page. */
export const settingsOf = ({ piles }: Puzzle): Attributes => (piles ? { piles: String(piles) } : {});

/** The `storage-key` of a daily deal. Each size and grade has its own tries, and the part before the `#` gives them one streak. */
export function dailyName(played: Played, dealSettings: Attributes): string {
  const meaning = GAMES[played.game as Tag].rules.normalise({ ...dealSettings, seed: 'daily' });
  return `${puzzleOf(played)!.name}#${meaning}`.toLowerCase();
}

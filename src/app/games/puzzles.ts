// The site's daily puzzles, from the games' descriptions.
import type { Values } from '../shared/address.js';
import type { PuzzleDescription } from './description.js';
import { GAMES, type Kind, KINDS, type Tag, TAGS, type Variant, variantOf } from './index.js';

export interface Puzzle extends PuzzleDescription<Kind> {
  readonly game: Tag;
  readonly variant: Variant;
  /** With a date as the seed, these give that day's deal, which is the same for everyone. */
  readonly settings: Values;
}

export const PUZZLES: readonly Puzzle[] = TAGS.flatMap((game) =>
  GAMES[game].puzzles.map((puzzle) => {
    const variant = KINDS[puzzle.variants[0]!];
    return { ...puzzle, game, variant, settings: { ...variant.settings, ...(puzzle.isWeekly && { level: 'weekly' }) } };
  }),
);

/** The puzzle of a round, of a result, or of settings with a `game`. */
export function puzzleOf(played: { readonly game: string }): Puzzle {
  const { id } = variantOf(played);
  return PUZZLES.find(({ variants }) => variants.includes(id))!;
}

/**
 * The `storage-key` of a daily deal. Each size, grade and level has its own tries, and the part before the `#` gives
 * them one streak. Throws a `SettingsError` for settings that the game refuses.
 */
export function dailyName(game: Tag, settings: Values): string {
  const meaning = GAMES[game].rules.normalise({ ...settings, seed: 'daily' });
  return `${puzzleOf({ ...settings, game }).name}#${meaning}`.toLowerCase();
}

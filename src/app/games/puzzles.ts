// The site's daily puzzles, from the games' descriptions.
import type { DailySummary } from '~/storage/daily-summary';
import type { Values } from '../shared/address.js';
import type { PuzzleDescription } from './description.js';
import { type AnyRound, GAMES, type Kind, KINDS, sizeOf, type Tag, TAGS, type Variant, variantOf } from './index.js';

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

/** A puzzle's name, after the prefix that a daily gives to a series, and before the settings of one size. */
const RECORD_NAME = /^(?:series:\w{1,16}:)?([\w-]+)(?:#.{1,500})?$/s;

/** The puzzle that a daily's record belongs to, if it is one of the site's. */
export const puzzleNamed = (name: string): Puzzle | undefined =>
  PUZZLES.find((puzzle) => puzzle.name === RECORD_NAME.exec(name)?.[1]);

/** The settings that dealt the round of a record. There are none for a record that has a budget of its own. */
function settingsOf(game: Tag, name: string, round: AnyRound): Values | undefined {
  try {
    // A weekly round has only the level of its own day.
    const candidates = [sizeOf(round), { level: 'weekly' }].map((size) => ({ ...variantOf(round).settings, ...size }));
    return candidates.find((settings) => dailyName(game, settings) === name);
  } catch {
    // The stored round may be damaged.
    return undefined;
  }
}

/** The settings that open a date: the puzzle's own, unless the player has left that date unfinished at another size. */
export function settingsOn(puzzle: Puzzle, { history, unfinished }: DailySummary, day: string): Values {
  const rounds = (history[day] === 'under-way' && unfinished[day]) || {};
  if (rounds[dailyName(puzzle.game, puzzle.settings)]) return puzzle.settings;
  const others = Object.entries(rounds).map(([name, round]) => settingsOf(puzzle.game, name, round));
  return others.find(Boolean) ?? puzzle.settings;
}

/** The settings of the deal to play first. With the seed `daily`, the tag itself reopens a round left from yesterday. */
export const dealWaiting = (puzzle: Puzzle, summary: DailySummary): Values => ({
  seed: 'daily',
  ...settingsOn(puzzle, summary, summary.waiting),
});

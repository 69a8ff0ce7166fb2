// The site's daily puzzles, from the games' descriptions.
import type { DailySummary } from '~/storage/daily-summary';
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

/** A puzzle's name, after the prefix that a daily gives to a series, and before the settings of one size. */
const RECORD_NAME = /^(?:series:\w{1,16}:)?([\w-]+)(?:#.{1,500})?$/s;

/** The puzzle that a daily's record belongs to, if it is one of the site's. */
export const puzzleNamed = (name: string): Puzzle | undefined =>
  PUZZLES.find((puzzle) => puzzle.name === RECORD_NAME.exec(name)?.[1]);

/** Reads the settings back out of a `dailyName`. There are none for a name that has a budget of its own. */
function settingsInName({ game, name: start, variants }: Puzzle, name: string): Values | undefined {
  try {
    const [, { level, cards, difficulty }] = JSON.parse(name.slice(start.length + 1)) as [unknown, Values];
    const size: Values = level ? { level: String(level) } : { cards: String(cards), ...(difficulty && { difficulty }) };
    return variants.map((id) => ({ ...KINDS[id].settings, ...size })).find((all) => dailyName(game, all) === name);
  } catch {
    // An imported file may have any name.
    return undefined;
  }
}

/** The settings that open a date: the puzzle's own, unless the player has left that date unfinished at another size. */
export function settingsOn(puzzle: Puzzle, { history, unfinished }: DailySummary, day: string): Values {
  const names = (history[day] === 'under-way' && unfinished[day]) || [];
  if (names.includes(dailyName(puzzle.game, puzzle.settings))) return puzzle.settings;
  return names.map((name) => settingsInName(puzzle, name)).find(Boolean) ?? puzzle.settings;
}

/** The settings of the deal to play first. With the seed `daily`, the tag itself reopens a round left from yesterday. */
export const dealWaiting = (puzzle: Puzzle, summary: DailySummary): Values => ({
  seed: 'daily',
  ...settingsOn(puzzle, summary, summary.waiting),
});

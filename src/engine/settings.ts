import type { Budget } from './budget.js';
import { refuser } from './errors.js';
import { isDaily, readSeed } from './seed.js';
import { readTyped, wholeNumber } from './text.js';
import type { Rules, Settings } from './types.js';

/** Settings that have been read: an exact layout, or what to generate. */
export type Request<Position> = { readonly budget: Budget } & (
  { readonly position: Position } | { readonly seed: string; readonly cards: number; readonly difficulty: string }
);

/** Gives back a word that is one of the choices, and refuses any other. */
export function choose(setting: string, value: unknown, word: string, allowed: readonly string[]): string {
  const choices = allowed.join(', ');
  return allowed.includes(word)
    ? word
    : refuser(setting, value)('unknown-choice', `It must be one of these: ${choices}.`, { choices });
}

/** Reads a setting that is one of a few words. */
export const readChoice = (setting: string, value: unknown, allowed: readonly string[], usual: string): string =>
  choose(setting, value, readTyped(setting, value) || usual, allowed);

export function readSettings<Position>(rules: Rules<Position, unknown>, settings: Settings): Request<Position> {
  const budget = rules.readBudget(settings.budget);
  // A hyphen that touches a card on each side parts them.
  const deal = readTyped('deal', settings.deal).replace(/\b-\b/g, ' ');
  if (deal) return { budget, position: rules.read(deal, refuser('deal', settings.deal)) };

  const { grades, sizes } = rules;
  const { least, most } = sizes;
  const cards = wholeNumber(readTyped('cards', settings.cards) || String(sizes.usual));
  if (!(cards >= least && cards <= most)) {
    refuser('cards', settings.cards)('out-of-range', `It must be a whole number from ${least} to ${most}.`, {
      least,
      most,
    });
  }
  const difficulty = grades ? readChoice('difficulty', settings.difficulty, grades.choices, grades.usual) : '';
  const seed = readSeed(settings.seed);
  return { budget, seed: isDaily(seed) ? 'daily' : seed, cards, difficulty };
}

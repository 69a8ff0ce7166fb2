import { pick, randomFrom } from './random.js';
import { pattern, readText } from './text.js';

const LONGEST_SEED = 200;
/** No text longer than this can shrink to a seed, padding aside, so it is refused unread. */
const LONGEST_SEED_TEXT = 4000;
/** No vowels, so a short seed never spells a word; no 0, 1 or l, so it can be read out and typed. */
const SEED_LETTERS = 'bcdfghjkmnpqrstvwxz23456789';
const SHORT_SEED_LENGTH = 6;

/** Whether a seed is the keyword `daily`, whatever stray marks an editor has left round it. */
export function isDaily(value: unknown): boolean {
  if (typeof value !== 'string') return false;
  if (/^[a-z\d]*$|^[\d-]*$/i.test(value)) return /^daily$/i.test(value);
  // An HTML entity, or anything but a letter, a digit or an emoji. Some quotes are classed as modifier letters.
  const strayMark = pattern`&#?\w+;|[^\p{L}\p{N}\p{ExtPict}]|\p{Lm}`;
  return /^ *daily *$/i.test(
    value
      .normalize('NFKC')
      .replace(pattern`\p{Cf}`, '')
      .replace(strayMark, ' '),
  );
}

/** The seed in its one spelling; empty when it is absent. `daily` stays a word here. */
export const readSeed = (value: unknown): string => readText('seed', value, LONGEST_SEED_TEXT, LONGEST_SEED);

export const readSeries = (value: unknown): string => readText('series', value, LONGEST_SEED_TEXT, LONGEST_SEED);

/** Whether a value is a calendar date, written as `2026-12-25`. That is the text that the seed `daily` stands for. */
export const isDay = (value: unknown): boolean =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.slice(0, 10) === value;

/** The seed that follows another. It is not the next number or date, which would give away tomorrow's daily deal. */
export function seedAfter(seed: string): string {
  const random = randomFrom(`after ${seed}`);
  return Array.from({ length: SHORT_SEED_LENGTH }, () => pick(random, SEED_LETTERS)).join('');
}

/** Turns `daily` into the player's calendar date, and no seed into a random one. */
export function resolveSeed(seed: string): string {
  if (seed !== 'daily') return seed || seedAfter(String(Math.random()));
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

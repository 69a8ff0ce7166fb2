import { pick, randomFrom } from './random.js';
import { readText } from './text.js';

const LONGEST_SEED = 200;
/** No text longer than this can shrink to a seed, padding aside, so it is refused unread. */
const LONGEST_SEED_TEXT = 4000;
/** No vowels, so a short seed never spells a word; no 0, 1 or l, so it can be read out and typed. */
const SEED_LETTERS = 'bcdfghjkmnpqrstvwxz23456789';
const SHORT_SEED_LENGTH = 6;
/** An HTML entity, or anything but a letter, a digit or an emoji. Some quotes are classed as modifier letters. */
const STRAY_MARK = /&#?\w+;|[^\p{L}\p{N}\p{ExtPict}]|\p{Lm}/gu;

/** Whether a seed is the keyword `daily`, whatever stray marks an editor has left round it. */
export const isDaily = (value: unknown): boolean =>
  typeof value === 'string' &&
  /^ *daily *$/i.test(
    value
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .replace(STRAY_MARK, ' '),
  );

/** The seed in its one spelling; empty when it is absent. `daily` stays a word here. */
export const readSeed = (value: unknown): string => readText('seed', value, LONGEST_SEED_TEXT, LONGEST_SEED);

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

import { refuser } from './errors.js';
import { readTyped, wholeNumber } from './text.js';

/** There is one level for each day of the week. Each game says what its levels mean. */
export const LEVELS = 7;

/** The weekly level of a date such as `2026-12-25`, which is 1 on Monday and 7 on Sunday. */
export const levelOn = (date: string): number => new Date(date).getUTCDay() || LEVELS;

export const isLevel = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= LEVELS;

/** Reads the `level` setting, which is `undefined` when it is not given. */
export function readLevel(value: unknown): number | 'weekly' | undefined {
  const text = readTyped('level', value);
  if (!text) return undefined;
  if (text === 'weekly') return text;
  const level = wholeNumber(text);
  if (isLevel(level)) return level;
  const refuse = refuser('level', value);
  const cause = `It must be a whole number from 1 to ${LEVELS}, or weekly.`;
  return Number.isNaN(Number(text))
    ? refuse('unknown-choice', cause, { choices: `1–${LEVELS}, weekly` })
    : refuse('out-of-range', cause, { least: 1, most: LEVELS });
}

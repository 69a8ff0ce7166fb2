import { refuser } from './errors.js';

/** A setting as a page or a program gives it. Empty text, `null` and `undefined` all mean the default. */
export type SettingValue = string | number | null | undefined;

const LONGEST_TEXT = 500;

/**
 * Builds a global Unicode pattern. A browser builds the set behind each `\p{…}` in a regular expression literal as it
 * parses the script, which takes milliseconds. Written this way, a pattern costs nothing until it is used.
 */
export const pattern = ({ raw }: TemplateStringsArray): RegExp => new RegExp(raw[0]!, 'gsu');

/** Whether a text has only what Topcard itself writes in a deal or a budget, so that no `pattern` is needed to read it. */
export const isPlain = (text: string): boolean => /^[\w |+-]*$/.test(text);

/** A setting's text in one Unicode form, in lower case and trimmed. It is empty when the setting is not given. */
export function readText(setting: string, value: unknown, longest = LONGEST_TEXT, most = longest): string {
  const refuse = refuser(setting, value);
  const given = value ?? '';
  if (typeof given !== 'string' && typeof given !== 'number') refuse('not-text', 'It must be text or a number.');
  const text = String(given);
  // Lower case can leave a letter and an accent that compose, so the form is settled again after it.
  const clean = text.length > longest ? text : text.normalize('NFKC').toLowerCase().normalize('NFKC').trim();
  if (text.length > longest || [...clean].length > most)
    refuse('too-long', `It may have at most ${most} characters.`, { most });
  return clean;
}

/**
 * As `readText`, for settings with a syntax. Also reads the digits, commas and dashes of other scripts, and drops
 * invisible marks, pairs of quotes, the stop of a sentence, and one pair of brackets round the whole.
 * A quote with no partner stays, to be refused: `deal=“12 3 …”` in a tag arrives cut short, as `“12`.
 */
export function readTyped(setting: string, value: unknown): string {
  const text = readText(setting, value);
  if (isPlain(text)) return text;
  return text
    .replace(pattern`\p{Cf}`, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[،、]/g, ',')
    .replace(pattern`[\p{Dash}ー]`, '-')
    .replace(pattern`[\p{QMark}\x60′]+(.*?)[\p{QMark}\x60′]+`, ' $1 ')
    .replace(/(\S\s*)[.,;/。]\s*$/, '$1')
    .replace(pattern`^\s*\p{Ps}\s*([^\s\p{Ps}\p{Pe}][^\p{Ps}\p{Pe}]*)\p{Pe}\s*$`, '$1')
    .trim();
}

/** The words of a text, split at spaces, commas, a spreadsheet's quotes and the marks that separate columns. */
export const wordsOf = (text: string): string[] => text.match(/[^\s",;|/]+/g) ?? [];

/** The number that plain digits spell, or `NaN` for any other text. */
export const wholeNumber = (text: string): number => (/^\d+$/.test(text) ? Number(text) : NaN);

// Tells a teacher why some cards are no deal: a spreadsheet took them for a date or a number, or the engine refuses them.
import type { SettingsError } from 'topcard/engine';
import { englishOf } from '../../games/english.js';
import type { Tag } from '../../games/index.js';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const DATE = new RegExp(
  `^(?:${[
    '\\d\\d?([/.-])\\d\\d?\\1(?:\\d\\d){1,2}',
    '\\d{4}([/.-])\\d\\d?\\2\\d\\d?',
    '[1-3]/[1-3](?:/[1-3])?',
    `\\d\\d?[ -]${MONTH}(?:[ -]\\d{2,4})?`,
    `${MONTH}[ -]\\d\\d?(?:,? \\d{4})?`,
  ].join('|')})(?:[ T]\\d\\d?:\\d\\d.*)?$`,
  'i',
);
const GROUPED_NUMBER = /^\d{1,3}([,.' ’])\d{3}(?:\1\d{3})*$/;
const DECIMAL = /^\d{2,}[.,]0+$/;
const ROUNDED_NUMBER = /^\d(?:[.,]\d+)?e\+?\d+$/i;
const REMEDY = 'Format the cells as text, and type the cards again with spaces between them';

const digitsOf = (text: string): string[] => text.match(/\d/g) ?? [];

/** `1,213` is not one: its digits make no row, so it is more likely the number 1 and the row 213. */
export function isGroupedNumber(text: string): boolean {
  if (!GROUPED_NUMBER.test(text)) return false;
  const digits = digitsOf(text).sort();
  return digits.length > 6 || digits.every((digit, index) => Number(digit) === index + 1);
}

/** Says what a spreadsheet did to a cell, if it did anything. */
export function sayDamage(cell: string): string | undefined {
  if (DATE.test(cell)) {
    const ladder = cell.includes('/') ? ' If it is a Card Ladder deal, put | between its columns.' : '';
    return `this looks like a date, which is what a spreadsheet makes of a row such as 3-1-2. ${REMEDY}.${ladder}`;
  }
  if (ROUNDED_NUMBER.test(cell)) return `a spreadsheet took this row for one large number, and rounded it. ${REMEDY}.`;
  if (!isGroupedNumber(cell) && !DECIMAL.test(cell)) return undefined;
  const cards = digitsOf(cell.replace(/[.,]0+$/, '')).join(' ');
  return `a spreadsheet took this row for one number, and punctuated it. ${REMEDY}: ${cards}.`;
}

/** Tells a teacher why the engine refused some cards. */
export function sayCause(game: Tag, error: SettingsError, cards: string): string {
  const { code, params } = error;
  const isProse = code === 'unknown-card' && !/\d[\s,]+\d|\|/.test(cards) && /\p{L}{3}/u.test(cards);
  if (isProse) return 'that is not a deal. To make it a note, start the line with #.';
  if (code === 'card-count' && !params.most) return 'there are no cards.';
  const cause = englishOf(game)
    .cause(error)
    .replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
  return code === 'unsortable' ? `${cause} To set it anyway, write “may jam” after it.` : cause;
}

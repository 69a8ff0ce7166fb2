// Recognises what a spreadsheet makes of a row that it takes for a date or a number.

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

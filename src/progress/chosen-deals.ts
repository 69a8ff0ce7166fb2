// The list in which a page chooses the deals of some dates, such as `2026-12-25: 3 1 2; 2027-01-01: 2 1`.
import { readText, type SettingValue } from '../engine/text.js';

export const MOST_DATES = 400;
/** Room for the longest deals, with generous spacing. */
const LONGEST_LIST = 250 * MOST_DATES;

/**
 * A semicolon may also end a column, so it ends an entry only if a date and its colon follow. A line of nothing but cards
 * stays with the entry above it, and spoils it, because that entry's own line may be only half a deal.
 */
const BETWEEN_ENTRIES = /;(?=[^;\n\r:]*:)|[\n\r](?![ \t\d,;|ajqk]*$)|(?=\b\d{4}[-/.]\d\d?[-/.]\d\d?\b)/m;
/** A date and its colon, or a date and the one mark that ends its cell. */
const ENTRY = /^(?:([^:]*): *\t?|([^\s,;]+) *([\t,;]?))(.*)$/s;
const SEPARATORS = /[\s;,]/;

function trimSeparators(text: string): string {
  let end = text.length;
  while (end && SEPARATORS.test(text[end - 1]!)) end--;
  return text.slice(0, end).replace(/^[\s;,]+/, '');
}

/**
 * Each entry's date and deal as they were typed, unchecked. A deal that runs into another cell or line is given as empty.
 * Throws a `SettingsError` for a text that is too long.
 */
export const chosenDealsIn = (list: SettingValue): [date: string, deal: string][] =>
  readText('deals', list, LONGEST_LIST)
    // A spreadsheet may put quotes round every cell.
    .replaceAll('"', '')
    .split(BETWEEN_ENTRIES)
    .map(trimSeparators)
    .filter(Boolean)
    .map((entry) => {
      const [, beforeColon, firstWord, endOfCell, rest = ''] = ENTRY.exec(entry)!;
      const spills = /[\t\n\r]/.test(rest) || (endOfCell && rest.includes(endOfCell));
      return [beforeColon?.trim() || firstWord || entry, spills ? '' : rest.trim().toUpperCase()];
    });

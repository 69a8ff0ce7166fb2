// The list in which a page chooses the deals of some dates, such as `2026-12-25: 3 1 2; 2027-01-01: 2 1`.
import { readText, type SettingValue } from '../engine/text.js';

export const MOST_DATES = 400;
/** Room for the longest deals, with generous spacing. */
const LONGEST_LIST = 250 * MOST_DATES;

/** A semicolon or a line break may also end a column, so an entry ends there only if a date and its colon follow. */
const BETWEEN_ENTRIES = /[;\n\r](?=[^;\n\r:]*:)|(?=\b\d{4}[-/.]\d\d?[-/.]\d\d?\b)/;
const ENTRY = /^(?:([^:]*):|(\S+))(.*)$/s;
const SEPARATORS = /[\s;,]/;

function trimSeparators(text: string): string {
  let end = text.length;
  while (end && SEPARATORS.test(text[end - 1]!)) end--;
  return text.slice(0, end).replace(/^[\s;,]+/, '');
}

/** Each entry's date and deal as they were typed, unchecked. Throws a `SettingsError` for a text that is too long. */
export const chosenDealsIn = (list: SettingValue): [date: string, deal: string][] =>
  readText('deals', list, LONGEST_LIST)
    .split(BETWEEN_ENTRIES)
    .map(trimSeparators)
    .filter(Boolean)
    .map((entry) => {
      const [, beforeColon, firstWord, rest] = ENTRY.exec(entry)!;
      return [beforeColon?.trim() || firstWord || entry, rest!.trim().toUpperCase()];
    });

// Splits the text of the Deals field into lines and cells. It knows nothing of cards, apart from their separators.
import Papa from 'papaparse';
import { LINE_BREAK } from '../../lesson/hand-in-code.js';
import { oneLine } from '../../lesson/plan.js';
import { quote } from '../address.js';
import { isGroupedNumber } from './causes.js';

export interface Line {
  /** Counted from 1, as an editor would. */
  readonly number: number;
  readonly text: string;
  /** What separates the cells. It is empty for a line that is not part of a table. */
  readonly delimiter: string;
  readonly cells: readonly string[];
  /** The same cells before their characters were made plain, for those that are notes. */
  readonly typed: readonly string[];
  /** The teacher's words, if the line starts with `#`. */
  readonly note?: string;
}

const DELIMITERS = ['\t', ';', ','];
const HASH = /^[\s\p{Cf}]*"?[#＃]/u;
/** Text that starts with two cards, or with a row that has no spaces. `A warm-up` and `3 cards` do not. */
const DEAL = /^"?(?:(?:\d+|[ajqk])[\s,;|/"-]+(?:\d+|[ajqk])\b(?!-\p{L})|\d{3}|\d\d\W*$)/iu;
/** A table in Markdown has a bar at each end of a line. Other bars separate Card Ladder's columns. */
const BETWEEN_BARS = /^\s*\|(.*)\|\s*$/;

export const isBlank = (text: string): boolean => !/[\p{L}\p{N}]/u.test(text);

/** A tab is shown as an arrow, since the cells would otherwise read as one. */
export const withTabsShown = (text: string): string => text.replaceAll('\t', ' ⇥ ').replace(/\s+/g, ' ');

export const nameLine = ({ number, text }: Pick<Line, 'number' | 'text'>): string =>
  `Line ${number}, ${quote(withTabsShown(text))}`;

export const cellsOf = (text: string, delimiter = '\t'): string[] =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data[0] ?? [];

/** The text of each record. That is a line, or several if a quoted cell has line breaks in it. */
function recordsOf(text: string): string[] {
  const records: string[] = [];
  let start = 0;
  Papa.parse(text, {
    newline: '\n',
    delimiter: text.includes('\t') ? '\t' : '',
    delimitersToGuess: [',', ';'],
    step({ errors, meta: { cursor } }) {
      const record = text.slice(start, cursor).replace(/\n$/, '');
      start = cursor;
      // A quote that was typed, and does not enclose a cell, must not swallow the lines after it.
      records.push(...(errors.some(({ type }) => type === 'Quotes') ? record.split('\n') : [record]));
    },
  });
  return records;
}

/** Whether a mark separates cards and not cells, as the commas do in `5,3 | 4` and in `3,127,546`. */
function separatesCards(text: string, mark: string, hasHeadings: boolean): boolean {
  if (mark === '\t' || hasHeadings || text.includes('"')) return false;
  return isGroupedNumber(text.trim()) || (/[|/]/.test(text) && !/\w +\w/.test(text));
}

function split(text: string, headed: ReadonlySet<string>): Pick<Line, 'delimiter' | 'cells'> {
  const inner = BETWEEN_BARS.exec(text)?.[1];
  if (inner) return { delimiter: '|', cells: cellsOf(inner, '|') };
  const [split] = DELIMITERS.filter((delimiter) => !separatesCards(text, delimiter, headed.has(delimiter)))
    .map((delimiter) => ({ delimiter, cells: cellsOf(text, delimiter) }))
    .filter(({ cells }) => cells.length > 1)
    // A CSV file may have semicolons inside its cells, and the other way round.
    .sort((one, other) => Number(headed.has(other.delimiter)) - Number(headed.has(one.delimiter)));
  return split ?? { delimiter: '', cells: [text] };
}

/**
 * A `#` starts a note, unless it heads a table's column of numbers, numbers a deal as in `#1: 2 1 3`, or is in a row
 * that has cards in a later cell. A comma or a semicolon that a space follows is the note's own.
 */
function isNote(text: string, headed: ReadonlySet<string>, others: string): boolean {
  const rest = text.replace(HASH, '');
  if (rest === text || /^"?[\t,;]/.test(rest) || DEAL.test(/^\d+[.:)\t,;]\s*(.*)/.exec(rest)?.[1] ?? '')) return false;
  return !DELIMITERS.some((mark) => {
    const later = cellsOf(text, mark).slice(1);
    if (mark === '\t') return later.some((cell) => DEAL.test(cell.trim()) || /^\s*\d\s*$/.test(cell));
    const isTable = others.includes(mark) || !rest.startsWith(' ');
    return isTable && later.some((cell) => DEAL.test(cell) || (headed.has(mark) && /^\d$/.test(cell)));
  });
}

/** A spreadsheet puts quotes round a note, and empty cells after it. The words themselves stay as they were typed. */
function noteIn(record: string): string {
  const quoted = /^\s*"((?:[^"]|"")*)"/.exec(record)?.[1]?.replaceAll('""', '"');
  return oneLine((quoted ?? record.replace(/(?<![\s,;])[\s,;]+$/, '')).replace(/^[\s\p{Cf}]*[#＃]+/u, ''));
}

/** The lines that are not blank. Lines with the same delimiter make one table. */
export function linesOf(field: string): Line[] {
  const lines: Line[] = [];
  /** The delimiters of the lines so far that have words and no numbers. */
  const headed = new Set<string>();
  let number = 1;
  const records = recordsOf(field.split(LINE_BREAK).join('\n'));
  const withoutHash = records.filter((record) => !HASH.test(record)).join('\n');
  for (const record of records) {
    const text = record.normalize('NFKC').replace(/\p{Cf}/gu, '');
    const note = isNote(text, headed, withoutHash) && noteIn(record);
    if (note) lines.push({ number, text: text.trim(), delimiter: '', cells: [], typed: [], note });
    else if (!isBlank(text)) {
      const { delimiter, cells } = split(text, headed);
      const raw = split(record, headed).cells;
      const typed = raw.length === cells.length ? raw : cells;
      if (!/\d/.test(text) && /\p{L}{2}/u.test(text)) headed.add(delimiter);
      lines.push({ number, text: text.trim(), delimiter, cells: cells.map((cell) => cell.trim()), typed });
    }
    number += record.split('\n').length;
  }
  return lines;
}

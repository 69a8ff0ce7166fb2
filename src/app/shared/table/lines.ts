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
  /** The teacher's words, if the line starts with `#`. */
  readonly note?: string;
}

/** A `#` starts a note, unless it is a table's heading for its numbers, or numbers a deal, as in `#1: 2 1 3`. */
const NOTE = /^[\s\p{Cf}]*"?[#＃](?!"?[\t,;]|\d+[.:)\t,;]\s*(?:\d|[ajqk]\b))/iu;
/** A table in Markdown has a bar at each end of a line. Other bars separate Card Ladder's columns. */
const BETWEEN_BARS = /^\s*\|(.*)\|\s*$/;

export const isBlank = (text: string): boolean => !/[\p{L}\p{N}]/u.test(text);

/** A tab is shown as an arrow, since the cells would otherwise read as one. */
export const withTabsShown = (text: string): string => text.replaceAll('\t', ' ⇥ ').replace(/\s+/g, ' ');

export const nameLine = ({ number, text }: Pick<Line, 'number' | 'text'>): string =>
  `Line ${number}, ${quote(withTabsShown(text))}`;

const cellsOf = (text: string, delimiter: string): string[] =>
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
  const [split] = ['\t', ';', ',']
    .filter((delimiter) => !separatesCards(text, delimiter, headed.has(delimiter)))
    .map((delimiter) => ({ delimiter, cells: cellsOf(text, delimiter) }))
    .filter(({ cells }) => cells.length > 1)
    // A CSV file may have semicolons inside its cells, and the other way round.
    .sort((one, other) => Number(headed.has(other.delimiter)) - Number(headed.has(one.delimiter)));
  return split ?? { delimiter: '', cells: [text] };
}

/** A spreadsheet puts quotes round a note, and empty cells after it. The words themselves stay as they were typed. */
function noteIn(record: string): string | undefined {
  if (!NOTE.test(record)) return undefined;
  const quoted = /^\s*"((?:[^"]|"")*)"/.exec(record)?.[1]?.replaceAll('""', '"');
  return oneLine((quoted ?? record.replace(/(?<![\s,;])[\s,;]+$/, '')).replace(/^[\s\p{Cf}]*[#＃]+/u, ''));
}

/** The lines that are not blank. Lines with the same delimiter make one table. */
export function linesOf(field: string): Line[] {
  const lines: Line[] = [];
  /** The delimiters of the lines so far that have words and no numbers. */
  const headed = new Set<string>();
  let number = 1;
  for (const record of recordsOf(field.split(LINE_BREAK).join('\n'))) {
    const text = record.normalize('NFKC').replace(/\p{Cf}/gu, '');
    const note = noteIn(record);
    if (note) lines.push({ number, text: text.trim(), delimiter: '', cells: [], note });
    else if (!isBlank(text)) {
      const { delimiter, cells } = split(text, headed);
      if (!/\d/.test(text) && /\p{L}{2}/u.test(text)) headed.add(delimiter);
      lines.push({ number, text: text.trim(), delimiter, cells: cells.map((cell) => cell.trim()) });
    }
    number += record.split('\n').length;
  }
  return lines;
}

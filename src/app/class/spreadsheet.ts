// The table of marks as text for a spreadsheet.
import Papa from 'papaparse';
import { nameOf } from './hand-ins.js';
import type { Marks } from './marks.js';

/** Without this mark, Excel does not read a file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
/** A name that a spreadsheet would run as a formula, or change into a number, a date or a truth value. */
const NOT_KEPT_AS_TEXT = /^[=+@＝＋＠－-]|^(?:0\d+|\d{16,}|\d+(?:[-/:.,e ]\d+)+|true|false)$/i;

/** A solved game is 1 and any other is 0. A hand-in that was not counted has a row with no marks. */
function write({ rows, uncounted, shares }: Marks, delimiter: string): string {
  const table = [
    ['Student', ...shares.map((_, index) => `Game ${index + 1}`), 'Solved', 'Out of', 'Note'],
    ...rows.map((row) => [
      nameOf(row),
      ...row.cells.map((cell) => Number(cell.done === 'solved')),
      row.solved,
      shares.length,
      row.notes.join(' '),
    ]),
    ...uncounted.map((one) => [nameOf(one), ...shares.map(() => null), null, null, `Not counted. ${one.reason}`]),
    ['Share solved', ...shares.map((share) => `${share}%`), null, null, null],
  ];
  // `escapeFormulae` puts an apostrophe before such a name. Some spreadsheets also split a line at a semicolon.
  return Papa.unparse(table, {
    delimiter,
    escapeFormulae: NOT_KEPT_AS_TEXT,
    quotes: (cell) => /[,;]/.test(String(cell)),
  });
}

export const csvOf = (marks: Marks): string => BYTE_ORDER_MARK + write(marks, ',');

/** For the clipboard. Excel in much of Europe opens a CSV file as one column, but it splits pasted text at tabs. */
export const tabbedOf = (marks: Marks): string => write(marks, '\t');

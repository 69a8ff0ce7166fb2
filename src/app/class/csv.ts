import Papa from 'papaparse';
import { type Marks, nameOf } from './marks.js';

/** Without this mark, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** The table, with 1 for a solved game and 0 for any other. A link that was not counted has a row with no marks. */
export function csvOf({ plan, rows, rejected, shares }: Marks): string {
  const games = plan.games.map((_, index) => `Game ${index + 1}`);
  const blanks = games.map(() => null);
  const table = [
    ['Student', ...games, 'Solved', 'Out of', 'Note'],
    ...rows.map((row) => [
      nameOf(row),
      ...row.results.map(({ state }) => Number(state === 'solved')),
      row.solved,
      games.length,
      row.notes.join(' '),
    ]),
    ...rejected.map((link) => [nameOf(link), ...blanks, null, null, `Not counted. ${link.reason}`]),
    ['Share solved', ...shares.map((share) => `${share}%`), null, null, null],
  ];
  // `escapeFormulae` puts an apostrophe before a name such as `=1+1`, so that a spreadsheet keeps it as text.
  return BYTE_ORDER_MARK + Papa.unparse(table, { escapeFormulae: true, quotes: (cell) => /;/.test(String(cell)) });
}

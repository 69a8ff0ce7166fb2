// The table of students by games. It is one tab stop, and the arrow keys move within it.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { handInLink } from '../lesson/plan.js';
import { sayResult } from '../lesson/results.js';
import { nameOf } from './hand-ins.js';
import { type Cell, type Marks, type Row, sayGame, totalOf } from './marks.js';

type Open = (title: string, cell: Cell) => void;

const SIGNS = { solved: '✓', failed: '✕', unfinished: '…', untouched: '–' };
const STEPS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function stateOf({ done, used, round }: Cell): keyof typeof SIGNS {
  if (done) return done === 'solved' ? done : 'failed';
  return used || round.moves.length ? 'unfinished' : 'untouched';
}

function cellView(cell: Cell | undefined, title: string, open: Open): TemplateResult {
  if (!cell) return html`<td></td>`;
  const state = stateOf(cell);
  const words = `${sayResult(cell)}${cell.instead ? ', in another version' : ''}`;
  return html`<td><button class=${state} tabindex="-1" title=${words} aria-label="${title}: ${words}" @click=${() => open(title, cell)}>${SIGNS[state]}${cell.instead ? '*' : ''}</button></td>`;
}

/** The student's link is written afresh, so that it leads to this site whatever was pasted. */
const rowView = (row: Row, isFirst: boolean, open: Open): TemplateResult =>
  html`<tr>
    <th scope="row">
      <a href=${handInLink(row.plan, { ...row, student: row.student || row.name })} target="_blank" dir="auto" tabindex=${isFirst ? 0 : -1}>${nameOf(row)}</a>
      ${row.notes.length ? html` <small>See the note</small>` : nothing}
    </th>
    <td>${row.solved}/${totalOf(row)}</td>
    ${row.cells.map((cell, column) => cellView(cell, `${nameOf(row)}, game ${column + 1}`, open))}
  </tr>`;

function moveTabStop({ target, currentTarget }: Event): void {
  (currentTarget as Element).querySelector<HTMLElement>('[tabindex="0"]')!.tabIndex = -1;
  (target as HTMLElement).tabIndex = 0;
}

function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const { rows } = event.currentTarget as HTMLTableSectionElement;
  let cell = (event.target as Element).closest<HTMLTableCellElement>('th, td') ?? undefined;
  // The total, and a game that a student did not have, are passed over.
  do cell = rows[cell!.closest('tr')!.sectionRowIndex + step[0]]?.cells[cell!.cellIndex + step[1]];
  while (cell && !cell.firstElementChild);
  (cell?.firstElementChild as HTMLElement | undefined)?.focus();
}

/** The table can have 25,000 cells, so the page draws a few more rows at a time. `count` is how many to draw. */
export function marksView(marks: Marks, count: number, open: Open): unknown {
  const { plan, rows, shares } = marks;
  return keyed(
    marks,
    html`<table aria-labelledby="title" aria-describedby="using">
      <thead>
        <tr>
          <th scope="col">Student</th>
          <th scope="col">Solved</th>
          ${shares.map((_, column) => html`<th scope="col" title=${plan.games[column] ? sayGame(plan, column) : nothing}><small>Game</small> ${column + 1}</th>`)}
        </tr>
        <tr class="shares">
          <th scope="row">Share solved</th>
          <td></td>
          ${shares.map((share) => html`<td>${share}%</td>`)}
        </tr>
      </thead>
      <tbody @focusin=${moveTabStop} @keydown=${moveFocus}>
        ${rows.slice(0, count).map((row, index) => guard([row], () => rowView(row, !index, open)))}
      </tbody>
    </table>`,
  );
}

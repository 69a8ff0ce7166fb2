// The table of students by games. It is one tab stop, and the arrow keys move within it.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { isTouched, pickedIn, type PlayedGame, sayResult } from '../lesson/results.js';
import { nameOf } from './hand-ins.js';
import { type Marks, type Row, sayGame } from './marks.js';

type Open = (title: string, cell: PlayedGame) => void;

const SIGNS = { solved: '✓', failed: '✕', unfinished: '…', untouched: '–' };
const STEPS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function stateOf(cell: PlayedGame): keyof typeof SIGNS {
  if (cell.done) return cell.done === 'solved' ? cell.done : 'failed';
  return isTouched(cell) ? 'unfinished' : 'untouched';
}

function cellView(cell: PlayedGame, title: string, open: Open): TemplateResult {
  const [state, picked] = [stateOf(cell), pickedIn(cell.round)];
  const words = `${sayResult(cell)}${picked && `, picked ${picked}`}`;
  return html`<td><button class=${state} tabindex="-1" title=${words} aria-label="${title}: ${words}" @click=${() => open(title, cell)}>${SIGNS[state]}${picked ? html`<small>${picked}</small>` : nothing}</button></td>`;
}

const rowView = (row: Row, isFirst: boolean, open: Open): TemplateResult =>
  html`<tr>
    <th scope="row">
      <a href=${row.link} target="_blank" dir="auto" tabindex=${isFirst ? 0 : -1}>${nameOf(row)}</a>
      ${row.notes.length ? html` <small>See the note</small>` : nothing}
    </th>
    <td>${row.solved}/${row.cells.length}</td>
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
  // The total is passed over.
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
          ${shares.map((_, column) => html`<th scope="col" title=${sayGame(plan, column)}><small>Game</small> ${column + 1}</th>`)}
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

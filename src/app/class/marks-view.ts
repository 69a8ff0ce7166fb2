// The table of students by games. It can have 25,000 cells, so its rows are plain elements, added a few at a time.
import { html, render } from 'lit';
import { KINDS } from '../games/index.js';
import { handInFor } from '../lesson/plan.js';
import { type GameResult, type Marks, nameOf, type Row } from './marks.js';

const SIGNS: Readonly<Record<GameResult['state'], string>> = {
  solved: '✓',
  failed: '✕',
  unfinished: '…',
  untouched: '–',
};
const STEPS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** The name and the total come before the games. */
const FIRST_GAME_COLUMN = 2;

const table = document.querySelector('table')!;
const body = table.tBodies[0]!;
let shown: Marks | undefined;

const create = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);

function addRow(row: Row): void {
  const name = nameOf(row);
  const line = body.insertRow();
  const heading = line.appendChild(create('th', { scope: 'row' }));
  // The link is written afresh, so that it leads to this site whatever was pasted.
  const href = handInFor(row.plan, row.name) + row.progress;
  heading.append(create('a', { href, target: '_blank', dir: 'auto', textContent: name, tabIndex: -1 }));
  if (row.notes.length) heading.append(' ', create('small', { textContent: 'See the note' }));
  line.insertCell().textContent = `${row.solved}/${row.results.length}`;
  row.results.forEach(({ state, words }, index) => {
    const button = create('button', { className: state, textContent: SIGNS[state], title: words, tabIndex: -1 });
    button.setAttribute('aria-label', `${name}, game ${index + 1}: ${words}`);
    line.insertCell().append(button);
  });
}

/** Draws the table, and yields after each row. */
export function* drawTable(marks: Marks): Generator<void> {
  const { plan, rows, shares } = marks;
  shown = marks;
  body.replaceChildren();
  table.style.setProperty('--games', String(plan.games.length));
  render(
    html`<tr>
        <th scope="col">Student</th>
        <th scope="col">Solved</th>
        ${plan.games.map(({ kind, deal }, index) => html`<th scope="col" title="${KINDS[kind].title}: ${deal}"><small>Game</small> ${index + 1}</th>`)}
      </tr>
      <tr class="shares">
        <th scope="row">Share solved</th>
        <td></td>
        ${shares.map((share) => html`<td>${share}%</td>`)}
      </tr>`,
    table.tHead!,
  );
  for (const row of rows) {
    addRow(row);
    if (row === rows[0]) body.querySelector('a')!.tabIndex = 0;
    yield;
  }
}

const placeOf = (control: Element): [row: number, column: number] => [
  control.closest('tr')!.sectionRowIndex,
  control.closest<HTMLTableCellElement>('th, td')!.cellIndex,
];

export function onOpenRound(open: (row: Row, game: number) => void): void {
  body.addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const [row, column] = placeOf(target);
    open(shown!.rows[row]!, column - FIRST_GAME_COLUMN);
  });
}

// The table is one tab stop, and the arrow keys move within it.
body.addEventListener('focusin', ({ target }) => {
  body.querySelector<HTMLElement>('[tabindex="0"]')!.tabIndex = -1;
  (target as HTMLElement).tabIndex = 0;
});
body.addEventListener('keydown', (event) => {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const from = event.target as HTMLElement;
  const controlsIn = (row: number): HTMLElement[] => [
    ...(body.rows[row]?.querySelectorAll<HTMLElement>('a, button') ?? []),
  ];
  const [row] = placeOf(from);
  controlsIn(row + step[0])[controlsIn(row).indexOf(from) + step[1]]?.focus();
});

// The class results page. All of it runs in the browser: no link is fetched, and nothing is stored.
import 'topcard';
import { html, render } from 'lit';
import { DoubleTapRule } from '~/browser/double-tap';
import { copy } from '~/browser/share';
import { fileNameFor, titleOf } from '../lesson/plan.js';
import { replayOf } from '../lesson/replay.js';
import { sayFigures, sayResult } from '../lesson/results.js';
import { byId } from '../shared/elements.js';
import { download } from '../shared/output.js';
import { say } from '../words/teachers.js';
import type { Cell } from './marks.js';
import { marksView } from './marks-view.js';
import { notesView, otherLinesView } from './notes-view.js';
import { type ClassResults, readClass } from './reading.js';
import { csvOf, tabbedOf } from './spreadsheet.js';

/** In milliseconds: the wait for a pause in the typing, and the longest stretch of work between two frames. */
const PAUSE = 150;
const STRETCH = 12;

const field = byId<HTMLTextAreaElement>('links');
const dialog = document.querySelector('dialog')!;

/** The place of the lesson that the teacher chose to mark, where the links are for several. */
let chosen = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let results: ClassResults = { status: '' };

function openRound(title: string, cell: Cell): void {
  byId('round-title').textContent = title;
  byId('round-result').textContent = [sayResult(cell), sayFigures(cell)].filter(Boolean).join(': ');
  render(replayOf(cell), byId('replay'));
  dialog.showModal();
}

function show(): void {
  const { status, progress, lessons = [], marks, uncounted = [], others = [] } = results;
  render(status, byId('status'));
  Object.assign(document.querySelector('progress')!, { hidden: progress === undefined, value: progress ?? 0 });
  const options = lessons.map(
    ({ plan, handIns }, index) =>
      html`<option .selected=${index === chosen}>${titleOf(plan)}: ${say('handIns', { count: handIns.length })}, ${say('games', { count: plan.games.length })} from ${plan.games[0]!.deal}</option>`,
  );
  // The list stays while another lesson is being marked, so that it keeps the focus.
  if (progress === undefined) {
    render(options, byId('lesson'));
    byId('lessons').hidden = lessons.length < 2;
  }
  render(notesView(uncounted, marks?.rows ?? []), byId('notes'));
  render(otherLinesView(others), byId('other-lines'));
  byId('marks').hidden = !marks;
  byId('copied').textContent = '';
  if (!marks) return;
  byId('title').textContent = titleOf(marks.plan);
  byId('sheet').style.setProperty('--games', String(marks.shares.length));
  byId('other-version').hidden = !marks.rows.some(({ cells }) => cells.some((cell) => cell?.instead));
  byId('own-deals').hidden = !marks.plan.different;
}

function* steps(): Generator<void> {
  for (const next of readClass(field.value, chosen)) {
    // The table is drawn a row at a time, and shown when it is whole.
    for (let count = 1; next.marks && count <= next.marks.rows.length; count++)
      yield void render(marksView(next.marks, count, openRound), byId('sheet'));
    results = next;
    yield;
  }
}

/** Works for a short stretch, and then lets the browser draw and take input. */
function workOn(work: Generator<void>): void {
  const end = performance.now() + STRETCH;
  let isDone = false;
  while (!isDone && performance.now() < end) isDone = !!work.next().done;
  show();
  if (!isDone) timer = setTimeout(workOn, 0, work);
}

/** The old table goes at once, so that it is never taken for the marks of the new text. */
function start(): void {
  clearTimeout(timer);
  results = { status: '', lessons: results.lessons };
  show();
  timer = setTimeout(workOn, PAUSE, steps());
}

async function copyTable(): Promise<void> {
  byId('copied').textContent =
    (await copy(tabbedOf(results.marks!))) === 'copied'
      ? 'Copied. Paste it into your spreadsheet.'
      : 'This browser would not copy the table. Download the CSV instead.';
}

field.addEventListener('input', () => {
  chosen = 0;
  start();
});
byId('lesson').addEventListener('change', ({ target }) => {
  chosen = (target as HTMLSelectElement).selectedIndex;
  start();
});
byId('download').addEventListener('click', () => {
  const marks = results.marks!;
  download(new Blob([csvOf(marks)], { type: 'text/csv' }), fileNameFor(marks.plan, 'marks.csv'));
});
byId('copy').addEventListener('click', () => void copyTable());
byId('close').addEventListener('click', () => dialog.close());
// The second half of a double tap on a cell lands on whatever the dialog has put under the finger.
new DoubleTapRule().guard(document);
// A browser may put the text back in the field when the teacher returns to the page.
addEventListener('pageshow', ({ persisted }) => persisted || setTimeout(start));

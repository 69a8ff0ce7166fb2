// The class results page. All of it runs in the browser: no link is fetched, and nothing is stored.
import 'topcard';
import { html, render } from 'lit';
import { DoubleTapRule } from '~/browser/double-tap';
import { copy } from '~/browser/share';
import { fileNameFor, titleOf } from '../lesson/plan.js';
import { replayOf } from '../lesson/replay.js';
import { type PlayedGame, sayFigures, sayResult } from '../lesson/results.js';
import { runInSteps } from '../lesson/steps.js';
import { gameNames } from '../lesson/student-games.js';
import { byId } from '../shared/elements.js';
import { download } from '../shared/output.js';
import { say } from '../words/teachers.js';
import { sayGame } from './marks.js';
import { marksView } from './marks-view.js';
import { notesView, otherLinesView } from './notes-view.js';
import { type ClassResults, readClass } from './reading.js';
import { csvOf, tabbedOf } from './spreadsheet.js';
import type { Version } from './versions.js';

/** In milliseconds: the wait for a pause in the typing, and the longest stretch of work between two frames. */
const PACE = { delay: 150, stretch: 12 };

const field = byId<HTMLTextAreaElement>('links');
const dialog = document.querySelector('dialog')!;

/** The place of the version that the teacher chose to mark, where the links are for several. */
let chosen = 0;
let stop: (() => void) | undefined;
let results: ClassResults = { status: '' };

function openRound(title: string, cell: PlayedGame): void {
  byId('round-title').textContent = title;
  byId('round-result').textContent = [sayResult(cell), sayFigures(cell)].filter(Boolean).join(': ');
  render(replayOf(cell), byId('replay'));
  dialog.showModal();
}

/** Names a version by the first of its games that another version of its lesson does not have in that place. */
function sayVersion({ plan, students }: Version, all: readonly Version[]): string {
  const lists = all.filter((other) => other.plan.id === plan.id).map((other) => gameNames(other.plan));
  const place = Math.max(
    0,
    gameNames(plan).findIndex((name, index) => lists.some((list) => list[index] !== name)),
  );
  const counts = `${say('students', { count: students })}, ${say('games', { count: plan.games.length })}`;
  return `${titleOf(plan)}: ${counts}. Game ${place + 1} is ${sayGame(plan, place)}`;
}

function show(): void {
  const { status, progress, versions = [], marks, uncounted = [], others = [] } = results;
  render(status, byId('status'));
  Object.assign(document.querySelector('progress')!, { hidden: progress === undefined, value: progress ?? 0 });
  // The list stays while another lesson is being marked, so that it keeps the focus.
  if (progress === undefined) {
    const options = versions.map(
      (one, index) => html`<option .selected=${index === chosen}>${sayVersion(one, versions)}</option>`,
    );
    render(options, byId('lesson'));
    byId('lessons').hidden = versions.length < 2;
  }
  render(notesView(uncounted, marks?.rows ?? []), byId('notes'));
  render(otherLinesView(others), byId('other-lines'));
  byId('marks').hidden = !marks;
  byId('copied').textContent = '';
  if (!marks) return;
  byId('title').textContent = titleOf(marks.plan);
  byId('sheet').style.setProperty('--games', String(marks.shares.length));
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

/** The old table goes at once, so that it is never taken for the marks of the new text. */
function start(): void {
  stop?.();
  results = { status: '', versions: results.versions };
  show();
  stop = runInSteps(steps(), { ...PACE, onPause: show });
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

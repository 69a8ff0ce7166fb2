import { render } from 'lit';
import { browserStore } from '~/storage/browser';
import { allOrNothing } from '../records/transaction.js';
import { today } from '../shared/days.js';
import { inChosenLanguage } from '../shared/language.js';
import { download } from '../shared/page.js';
import { type Puzzle, puzzleOf, PUZZLES } from '../games/puzzles.js';
import { marksWith, results, watchRecords } from '../records/history.js';
import { say } from '../shared/say.js';
import { calendar } from './calendar.js';
import { addResultsFile, readResultsFile, type ResultsFile, writeResultsFile } from './file.js';
import { tally } from './tally.js';
import { tallyView } from './view.js';

const picker = document.querySelector<HTMLInputElement>('#import')!;
const status = document.querySelector('#file-status')!;
/** The date that each puzzle's calendar has been moved to. Until then it shows today. */
const cursors = new Map<Puzzle, string>();

function show(): void {
  const all = results.all();
  const views = PUZZLES.map((puzzle) => {
    const own = all.filter((result) => puzzleOf(result) === puzzle);
    const marks = marksWith(puzzle, own);
    const moveTo = (day: string): void => {
      cursors.set(puzzle, day);
      show();
    };
    const days = calendar({ puzzle, marks, cursor: cursors.get(puzzle) ?? today(), moveTo });
    return tallyView(puzzle, tally(own, marks, today()), days);
  });
  render(views, document.querySelector<HTMLElement>('#tallies')!);
}

function add(file: ResultsFile): string {
  try {
    const added = allOrNothing(localStorage, (draft) => addResultsFile(draft, file));
    return say('imported', { added, known: file.results.length - added });
  } catch (cause) {
    throw new Error(say('noRoom'), { cause });
  }
}

function exportAll(): void {
  const file = new Blob([writeResultsFile(browserStore(), today())], { type: 'application/json' });
  download(file, `topcard-results-${today()}.json`);
}

async function importChosen(): Promise<void> {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    status.textContent = add(await readResultsFile(file));
  } catch (error) {
    status.textContent = say('notImported', { file: file.name, cause: (error as Error).message });
  }
  // Emptying the field lets the same file be chosen again.
  picker.value = '';
  show();
}

inChosenLanguage(() => {
  document.querySelector('#export')!.addEventListener('click', exportAll);
  picker.addEventListener('change', () => void importChosen());
  show();
  watchRecords(show);
});

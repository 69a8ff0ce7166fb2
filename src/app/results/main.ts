import { render } from 'lit';
import { browserStore } from '~/storage/browser';
import { allOrNothing } from '~/storage/transaction';
import { today } from '../days.js';
import { download } from '../page.js';
import { puzzleOf, PUZZLES } from '../puzzles.js';
import { marksWith, results } from '../records.js';
import { addResultsFile, readResultsFile, type ResultsFile, writeResultsFile } from './file.js';
import { tally } from './tally.js';
import { tallyView } from './view.js';

/** Another tab's run of writes, as in an import, counts as one once it has paused for this many milliseconds. */
const PAUSE = 200;

const picker = document.querySelector<HTMLInputElement>('#import')!;
const status = document.querySelector('#file-status')!;

function show(): void {
  const all = results.all();
  const views = PUZZLES.flatMap((puzzle) => {
    const own = all.filter((result) => puzzleOf(result) === puzzle);
    // A variant is shown once it has been played.
    return own.length || !puzzle.piles ? tallyView(puzzle, tally(own, marksWith(puzzle, own), today())) : [];
  });
  render(views, document.querySelector<HTMLElement>('#tallies')!);
}

function add(file: ResultsFile): string {
  try {
    const added = allOrNothing(localStorage, (draft) => addResultsFile(draft, file));
    return `Results added: ${added}. Already here: ${file.results.length - added}.`;
  } catch (cause) {
    throw new Error('This browser’s storage is full or blocked.', { cause });
  }
}

document.querySelector('#export')!.addEventListener('click', () => {
  download(
    new Blob([writeResultsFile(browserStore(), today())], { type: 'application/json' }),
    `topcard-results-${today()}.json`,
  );
});

async function importChosen(): Promise<void> {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    status.textContent = add(await readResultsFile(file));
  } catch (error) {
    status.textContent = `${file.name} was not imported. ${(error as Error).message} Nothing has changed.`;
  }
  // So that the same file can be chosen again.
  picker.value = '';
  show();
}

picker.addEventListener('change', () => void importChosen());
let pause: ReturnType<typeof setTimeout> | undefined;
addEventListener('storage', () => {
  clearTimeout(pause);
  pause = setTimeout(show, PAUSE);
});
addEventListener('pageshow', show);
show();

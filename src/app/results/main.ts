import { render } from 'lit';
import type { DailySummary } from '~/storage/daily-summary';
import { type Puzzle, puzzleOf, PUZZLES } from '../games/puzzles.js';
import { Records } from '../records/index.js';
import { allOrNothing } from '../records/memory.js';
import { markResults } from '../records/migrate.js';
import type { Result } from '../records/results.js';
import { addTransfer, ImportError, LARGEST_FILE, writeTransfer } from '../records/transfer.js';
import { today } from '../shared/days.js';
import { startPage } from '../shared/frame.js';
import { download } from '../shared/output.js';
import { say } from '../shared/say.js';
import { puzzleView } from './view.js';

let puzzles: readonly { puzzle: Puzzle; summary: DailySummary; freeResults: readonly Result[] }[] = [];
/** The date that each puzzle's calendar has been moved to. Until then it shows today. */
const cursors = new Map<Puzzle, string>();

function show(): void {
  const views = puzzles.map(({ puzzle, summary, freeResults }) => {
    const moveTo = (day: string): void => {
      cursors.set(puzzle, day);
      show();
    };
    const cursor = cursors.get(puzzle) ?? today();
    return puzzleView({ puzzle, summary, today: today(), cursor, moveTo }, freeResults);
  });
  render(views, document.querySelector<HTMLElement>('#tallies')!);
}

function refresh(records: Records): void {
  const free = records.results.all().filter(({ daily }) => !daily);
  puzzles = PUZZLES.map((puzzle) => ({
    puzzle,
    summary: records.summaryOf(puzzle, today()),
    freeResults: free.filter((result) => puzzleOf(result) === puzzle),
  }));
  show();
}

/** Returns what to tell the player. */
async function importFile(file: File): Promise<string> {
  try {
    if (file.size > LARGEST_FILE) throw new ImportError('tooLarge');
    const text = await file.text().catch(() => '');
    const hasNews = allOrNothing(localStorage, (draft) => addTransfer(new Records(draft), text, today()));
    return say(hasNews ? 'imported' : 'nothingNew', { file: file.name });
  } catch (error) {
    const cause = error instanceof ImportError ? say(error.reason, error.values) : say('noRoom');
    return say('notImported', { file: file.name, cause });
  }
}

startPage((records) => {
  const picker = document.querySelector<HTMLInputElement>('#import')!;
  const backup = document.querySelector<HTMLTextAreaElement>('#backup')!;
  const take = async (file: File): Promise<void> => {
    document.querySelector('#file-status')!.textContent = await importFile(file);
    // Emptying the field lets the same file be chosen again.
    picker.value = '';
    refresh(records);
  };
  picker.addEventListener('change', () => picker.files?.[0] && void take(picker.files[0]));
  document
    .querySelector('#restore')!
    .addEventListener('click', () => void take(new File([backup.value], say('pasted'))));
  document.querySelector('#export')!.addEventListener('click', () => {
    const file = new Blob([writeTransfer(records, today())], { type: 'application/json' });
    download(file, `topcard-results-${today()}.json`);
  });
  markResults(records, today());
  refresh(records);
  return () => refresh(records);
});

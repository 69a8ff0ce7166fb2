import { render } from 'lit';
import { today } from '../days.js';
import { TAGS } from '../games.js';
import '../page.js';
import { type Result, results } from '../storage/results.js';
import { readResultsFile, writeResultsFile } from './file.js';
import { tally } from './tally.js';
import { tallyView } from './view.js';

const picker = document.querySelector<HTMLInputElement>('#import')!;
const status = document.querySelector('#file-status')!;

function show(): void {
  const all = results.all();
  const views = TAGS.map((tag) =>
    tallyView(
      tag,
      tally(
        all.filter(({ game }) => game === tag),
        today(),
      ),
    ),
  );
  render(views, document.querySelector<HTMLElement>('#tallies')!);
}

function add(imported: readonly Result[]): string {
  try {
    const added = results.addAll(imported);
    return `Results added: ${added}. Already here: ${imported.length - added}.`;
  } catch (cause) {
    throw new Error('This browser’s storage is full or blocked.', { cause });
  }
}

document.querySelector('#export')!.addEventListener('click', () => {
  const href = URL.createObjectURL(new Blob([writeResultsFile(results.all())], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `topcard-results-${today()}.json` }).click();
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
addEventListener('storage', show);
addEventListener('pageshow', show);
show();

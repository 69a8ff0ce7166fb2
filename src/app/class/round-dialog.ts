import { render } from 'lit';
import { replayWork } from '../lesson/results.js';
import { RoundReplay } from '../lesson/replay.js';
import { sayFigures, sayResult } from '../lesson/words.js';
import { nameOf, type Row } from './marks.js';

const dialog = document.querySelector('dialog')!;
/** Whether the dialog has had a click of its own since it opened. */
let isTouched = false;

// The second half of a double tap on a cell lands on whatever the dialog has put under the finger.
dialog.addEventListener('click', (event) => event.detail > 1 && !isTouched && event.stopPropagation(), true);
dialog.addEventListener('click', () => (isTouched = true));
dialog.querySelector('button')!.addEventListener('click', () => dialog.close());

/** Opens one of a student's rounds over the table. */
export function openRound(row: Row, game: number): void {
  const tries = replayWork(row.plan, row)[game]!;
  dialog.querySelector('h2')!.textContent = `${nameOf(row)}, game ${game + 1}`;
  dialog.querySelector('p')!.textContent = [sayResult(tries), sayFigures(tries)].filter(Boolean).join(': ');
  render(new RoundReplay(row.plan.games[game]!, tries.round), dialog.querySelector<HTMLElement>('#replay')!);
  isTouched = false;
  dialog.showModal();
}

import { html, type TemplateResult } from 'lit';

/** Paths stroked on a square of 24, by the name of their button or of a round's status. */
export const ICONS: Readonly<Record<string, string>> = {
  undo: 'M9 14 4 9l5-5M4 9h10a5 5 0 0 1 0 11h-3',
  hint: 'M10 21h4m-5-4v-2a6 6 0 1 1 6 0v2z',
  'new-deal': 'M12 5v14M5 12h14',
  restart: 'M4 4v6h6M4.5 10a8 8 0 1 1 .5 6',
  help: 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 4v.1',
  more: 'M4 12h1m6.5 0h1m6.5 0h1',
  back: 'm15 5-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  won: 'm4 13 5 5L20 7',
  lost: 'm6 6 12 12m0-12L6 18',
};

export const icon = (path: string | undefined): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path!} /></svg>`;

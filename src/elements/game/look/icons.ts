import { html, type TemplateResult } from 'lit';

/** Paths stroked on a square of 24, by the name of their button or of a round's status. */
export const ICONS: Readonly<Record<string, string>> = {
  undo: 'M9 14 4 9l5-5M4 9h10a5 5 0 0 1 0 11h-3',
  hint: 'M10 21h4m-5-4v-2a6 6 0 1 1 6 0v2z',
  'new-deal': 'M12 5v14M5 12h14',
  // Back to the start, as on a music player. A curved arrow would look like Undo.
  restart: 'M5 5v14M19 5l-10 7 10 7z',
  help: 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 4v.1',
  review: 'M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0m11 5 5 5',
  menu: 'M4 6h16M4 12h16M4 18h16',
  onto: 'M4 12h16m-7-7 7 7-7 7',
  back: 'm15 5-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  won: 'm4 13 5 5L20 7',
  lost: 'm6 6 12 12m0-12L6 18',
};

/** These point along the line of text, so they turn round in a right-to-left page. */
const MIRRORED = [ICONS.back, ICONS.forward, ICONS.onto];

export const icon = (path: string | undefined): TemplateResult =>
  html`<svg class=${MIRRORED.includes(path) ? 'icon mirrored' : 'icon'} viewBox="0 0 24 24" aria-hidden="true"><path d=${path!} /></svg>`;

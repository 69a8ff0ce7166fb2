import { html, type TemplateResult } from 'lit';

/** The colours that every figure shares. Its robe has the colour of its suit. */
const [HAIR, SKIN, GOLD, INK] = ['#2f5597', '#fbdcbc', '#eab030', '#1b2026'];

const FACE = 'M13 12h14v8a7 7.5 0 0 1-14 0';
const EYES_AND_MOUTH = 'M17 18v.6m6-.6v.6M18.2 23q1.8 1.3 3.6 0';
const ROBE = 'M3 40q0-10 12-12h10q12 2 12 12';

/** Each layer is a path on a square of 40. The `hair` lies behind the face, and the `trim` and the `gold` before it. */
const figure = (hair: string, trim: string, gold: string): TemplateResult =>
  html`<svg part="suit" class="suit figure" viewBox="0 0 40 40" preserveAspectRatio="xMidYMax" aria-hidden="true">
    <path d=${ROBE} />
    <path d=${hair} fill=${HAIR} />
    <path d=${FACE} fill=${SKIN} />
    <path d=${trim} fill=${HAIR} />
    <path d=${gold} fill=${GOLD} />
    <path d=${EYES_AND_MOUTH} fill="none" stroke=${INK} stroke-width="1.3" stroke-linecap="round" />
  </svg>`;

/** The Jack with a feather in his cap, the Queen and the King, by their ranks. */
export const FIGURES: Readonly<Record<number, TemplateResult>> = {
  11: figure(
    'M11 12h18v8q2 4-2 5H13q-4-1-2-5',
    'M7 13q2-8 14-7 10 1 10 6-1 3-11 2Q9 16 7 13',
    'M23 10q2-9 14-9-2 9-14 9M12 28.5l2-2 6 3 6-3 2 2-3 5-5-3-5 3M19 34h2v6h-2',
  ),
  12: figure(
    'M12 11h16q3 6 3 12t2 8q-5 3-9-2h-8q-4 5-9 2 2-2 2-8t3-12',
    'M12 11h16v8q-6-2-8-6-2 4-8 6',
    'M12 12 10 4l6 4 4-7 4 7 6-4-2 8M14 31q6 5 12 0l1 1.5q-3 2.5-6 3l1.5 2L20 40l-2.5-2.5 1.5-2q-3-.5-6-3',
  ),
  13: figure(
    'M11 12h18v9q3 5-2 6H13q-5-1-2-6',
    'M12 18q2 4 4 3.5t4-.5q2 0 4 .5t4-3.5q1 12-8 17-9-5-8-17m5.5 4.5q0 3 2.5 3t2.5-3',
    'M11 14 9 2l6 5 5-7 5 7 6-5-2 12M9 30.5l3-1.5 4 11h-3.5M31 30.5 28 29l-4 11h3.5',
  ),
};

// A small picture of a deal. It is drawn here so that the home page need not load the games.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Round } from 'topcard/engine';
import { PICTURE, type Shape } from '../games/description.js';
import { GAMES, type Tag } from '../games/index.js';

/** Spades, hearts, clubs and diamonds, each 10 units high round its centre. A phone would show their characters as emoji. */
const SUITS = [
  'M0-5C-6 0-5 4-.6 2L-2 5H2L.6 2C5 4 6 0 0-5',
  'M0 5C-9-2-3-8 0-2.6 3-8 9-2 0 5',
  'M-2 5-.5 1.8A2.4 2.4 0 1 1-1.7-1.1 2.4 2.4 0 1 1 1.7-1.1 2.4 2.4 0 1 1 .5 1.8L2 5',
  'M0-5 4 0 0 5-4 0',
];

/** A shape is drawn 50 units wide, and scaled to its width. */
function shape({ x, y, width, face }: Shape): SVGTemplateResult {
  // The games run from right to left on a right-to-left page, and so does their picture.
  const left = document.dir === 'rtl' ? PICTURE.width - x - width : x;
  const [rankAt, suitAt] = face?.isCovered
    ? ['translate(14 15.5) scale(.6)', 'translate(39 10) scale(1.1)']
    : ['translate(25 37)', 'translate(25 52) scale(1.5)'];
  const kind = !face ? 'place' : face.suit % 2 ? 'red' : 'black';
  return svg`<g class=${kind} transform="translate(${left} ${y}) scale(${width / 50})">
    <rect width="50" height=${50 * PICTURE.cardShape} rx="6" />
    ${face && svg`<text transform=${rankAt} .textContent=${face.text} /><path transform=${suitAt} d=${SUITS[face.suit]!} />`}
  </g>`;
}

export const picture = (fresh: Round): TemplateResult =>
  html`<svg class="picture" viewBox="0 0 ${PICTURE.width} ${PICTURE.height}" aria-hidden="true">
    ${GAMES[fresh.game as Tag].picture(fresh).map(shape)}
  </svg>`;

// A small picture of a deal. It is drawn here so that the home page need not load the games.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { AnyRound } from '../games/index.js';

/** The picture's own units. */
const [WIDTH, HEIGHT] = [320, 170];
const CARD_SHAPE = 1.38;
const LETTERS: Readonly<Record<number, string>> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };

/** Spades, hearts, clubs and diamonds, each 10 units high round its centre. A phone would show their characters as emoji. */
const SUITS = [
  'M0-5C-6 0-5 4-.6 2L-2 5H2L.6 2C5 4 6 0 0-5',
  'M0 5C-9-2-3-8 0-2.6 3-8 9-2 0 5',
  'M-2 5-.5 1.8A2.4 2.4 0 1 1-1.7-1.1 2.4 2.4 0 1 1 1.7-1.1 2.4 2.4 0 1 1 .5 1.8L2 5',
  'M0-5 4 0 0 5-4 0',
];
const HEARTS = 1;

interface Card {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly text: string;
  readonly suit: number;
  /** Only its top edge shows. */
  readonly isCovered?: boolean;
}

/** The games run from right to left on a right-to-left page, and so does their picture. */
const leftOf = (x: number, width: number): number => (document.dir === 'rtl' ? WIDTH - x - width : x);

/** A card is drawn 50 units wide, and scaled to its width. */
function card({ x, y, width, text, suit, isCovered }: Card): SVGTemplateResult {
  const [rankAt, suitAt] = isCovered
    ? ['translate(14 15.5) scale(.6)', 'translate(39 10) scale(1.1)']
    : ['translate(25 37)', 'translate(25 52) scale(1.5)'];
  return svg`<g class=${suit % 2 ? 'red' : 'black'} transform="translate(${leftOf(x, width)} ${y}) scale(${width / 50})">
    <rect width="50" height=${50 * CARD_SHAPE} rx="6" />
    <text transform=${rankAt} .textContent=${text} />
    <path transform=${suitAt} d=${SUITS[suit]!} />
  </g>`;
}

function columnsOf(columns: readonly (readonly number[])[]): SVGTemplateResult[] {
  const [width, gap] = [52, 8];
  const tallest = Math.max(...columns.map(({ length }) => length));
  const step = Math.min(24, (HEIGHT - width * CARD_SHAPE) / (tallest - 1));
  const top = (HEIGHT - width * CARD_SHAPE - step * (tallest - 1)) / 2;
  const left = (WIDTH - columns.length * (width + gap) + gap) / 2;
  // As on the board, each card of a rank takes the next suit in turn.
  const turns: number[] = [];
  return columns.flatMap((column, place) =>
    column.map((rank, depth) => {
      turns[rank] = (turns[rank] ?? rank) + 1;
      const face = { text: LETTERS[rank] ?? String(rank), suit: turns[rank] % SUITS.length };
      return card({
        ...face,
        x: left + place * (width + gap),
        y: top + depth * step,
        width,
        isCovered: depth < column.length - 1,
      });
    }),
  );
}

function rowOf(row: readonly number[], piles: number): SVGTemplateResult[] {
  const [gap, pileWidth, pileGap] = [4, 44, 10];
  const width = Math.min(46, (WIDTH + gap) / row.length - gap);
  const left = (WIDTH - row.length * (width + gap) + gap) / 2;
  const pilesLeft = (WIDTH - piles * (pileWidth + pileGap) + pileGap) / 2;
  const places = Array.from({ length: piles }, (_, pile) => pilesLeft + pile * (pileWidth + pileGap));
  return [
    ...places.map(
      (x) => svg`<rect class="pile" x=${x} y="18" width=${pileWidth} height=${pileWidth * CARD_SHAPE} rx="6" />`,
    ),
    ...row.map((rank, place) =>
      card({ x: left + place * (width + gap), y: 92, width, text: String(rank), suit: HEARTS }),
    ),
  ];
}

export const picture = (deal: AnyRound): TemplateResult =>
  html`<svg class="picture" viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
    ${deal.game === 'card-ladder' ? columnsOf(deal.columns) : rowOf(deal.row, deal.piles ?? 1)}
  </svg>`;

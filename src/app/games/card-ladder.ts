import { ladder, type LadderRound } from 'topcard/engine';
import { type Description, PICTURE, type Shape } from './description.js';

const LETTERS: Readonly<Record<number, string>> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };
const rankText = (rank: number): string => LETTERS[rank] ?? String(rank);

function picture({ columns }: LadderRound): Shape[] {
  const [width, gap, longestStep] = [52, 8, 24];
  const steps = Math.max(...columns.map(({ length }) => length)) - 1;
  const room = PICTURE.height - width * PICTURE.cardShape;
  const step = Math.min(longestStep, room / steps);
  const top = (room - step * steps) / 2;
  const left = (PICTURE.width - columns.length * (width + gap) + gap) / 2;
  // As on the board, each card of a rank takes the next suit in turn.
  const turns: number[] = [];
  return columns.flatMap((column, place) =>
    column.map((rank, depth) => {
      turns[rank] = (turns[rank] ?? rank) + 1;
      const face = { text: rankText(rank), suit: turns[rank] % 4, isCovered: depth < column.length - 1 };
      return { x: left + place * (width + gap), y: top + depth * step, width, face };
    }),
  );
}

export const cardLadder: Description<LadderRound, 'ladder'> = {
  rules: ladder,
  variants: [
    // Level 2 is the usual game of ten cards.
    {
      id: 'ladder',
      title: 'Card Ladder',
      settings: {},
      spelling: String.raw`\b(?:card[\s-]*)?ladder\b`,
      firstLevel: 2,
    },
  ],
  puzzles: [{ id: 'ladder', blurb: 'ladderText', name: 'app-card-ladder', variants: ['ladder'], isWeekly: true }],
  notation: {
    help: 'each column from its bottom card',
    example: 'Q 8 7 | 9 | 9 8 | K | J Q 10',
    hasColumns: true,
    widestVariant: 'ladder',
  },
  picture,
};

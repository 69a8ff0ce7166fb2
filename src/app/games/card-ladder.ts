import { ladder, type LadderRound } from 'topcard/engine';
import type { Description } from './description.js';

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
};

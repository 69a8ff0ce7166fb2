import { pops, type PopsRound } from 'topcard/engine';
import type { Description } from './description.js';

export const stackPops: Description<PopsRound, 'row' | 'two' | 'any' | 'prove'> = {
  rules: pops,
  variants: [
    {
      id: 'row',
      title: 'Stack Pops',
      label: 'onePile',
      settings: {},
      spelling: String.raw`\b(?:one|1)[\s-]*pile\b`,
      firstLevel: 1,
    },
    {
      id: 'two',
      title: 'Stack Pops, two piles',
      label: 'bothPiles',
      settings: { piles: '2' },
      spelling: String.raw`\b(?:(?:two|2)[\s-]*piles?\b|piles\s*=\s*\p{QMark}?2\p{QMark}?)`,
      firstLevel: 1,
    },
    {
      id: 'any',
      title: 'Stack Pops, may jam',
      label: 'anyRows',
      settings: { rows: 'any' },
      spelling: String.raw`\b(?:may[\s-]*jam\b|rows\s*=\s*\p{QMark}?any\p{QMark}?|any\b(?!\s+\p{L}))`,
      firstLevel: 1,
    },
    {
      id: 'prove',
      title: 'Stack Pops, prove a jam',
      label: 'proveRows',
      settings: { rows: 'prove' },
      // A sentence that only begins with "prove" is a teacher's note.
      spelling: String.raw`\b(?:rows\s*=\s*\p{QMark}?prove\p{QMark}?|prove(?:[\s-]+(?:a|the|it))?(?:[\s-]*jams?)?\b(?![\s-]+(?!or\b)\p{L}))`,
      firstLevel: 1,
    },
  ],
  puzzles: [
    { id: 'pops', blurb: 'popsText', name: 'app-stack-pops', variants: ['row', 'any', 'prove'], isWeekly: false },
    { id: 'twoPiles', blurb: 'twoPilesText', name: 'app-two-piles', variants: ['two'], isWeekly: true },
  ],
  notation: { help: 'the row', example: '3 1 2 5 4', hasColumns: false, widestVariant: 'any' },
};

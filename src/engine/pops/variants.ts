import { refuseBeside } from '../errors.js';
import { readChoice } from '../settings.js';
import type { Rules, Settings } from '../types.js';
import { dealAnyRow, dealRow, dealTwoPileRow, fewestPushes, fewestTwoPilePushes } from './deal.js';
import { cardsNamedBy, isJam, jamsOf } from './jam.js';
import { dealLevelRow, fewestLevelPushes, ONE_PILE_LEVELS, TWO_PILE_LEVELS } from './levels.js';
import { readRow, readSortableRow } from './notation.js';
import {
  asMove,
  callsIn,
  dealt,
  isLegal,
  legalMoves,
  MOST_CARDS,
  moveCard,
  type Places,
  type PopsMove,
} from './rules.js';
import { POPS_SETTINGS } from './settings.js';
import { solve, sort } from './solve.js';
import { grade } from './two-piles.js';

export interface PopsPosition extends Places {
  /** The fewest moves that win from here, or `null` when none do. */
  readonly shortest: number | null;
}

export type PopsLoss = 'buried' | 'no-room' | 'wrong-jam' | 'wrong-cards';
type PopsRules = Rules<PopsPosition, PopsMove, 'stack-pops', PopsLoss>;

const { difficulty, budget, ...always } = POPS_SETTINGS;

const measured = (places: Places): PopsPosition => ({ ...places, shortest: solve(places)?.length ?? null });
const withPar = (position: PopsPosition) => ({ position, par: position.shortest! });

const openTwoPiles = (row: number[]): PopsPosition =>
  measured({ ...dealt(row), piles: 2, pile2: [], difficulty: grade(dealt(row)) });
const openAnyRow = (row: number[]): PopsPosition => measured({ ...dealt(row), rows: 'any' });
const openRowToProve = (row: number[]): PopsPosition => measured({ ...dealt(row), rows: 'prove', dealtRow: row });

const onePile: PopsRules = {
  game: 'stack-pops',
  settings: { ...always, budget },
  levels: ONE_PILE_LEVELS,
  leastPar: ({ cards }) => cards + fewestPushes(cards),
  generate: (random, { cards, longest }) => withPar(measured(dealt(dealRow(random, cards, longest)))),
  read: (text, refuse) => measured(dealt(readSortableRow(text, refuse))),
  write: ({ row }) => row.join(' '),
  asMove,
  legalMoves,
  allMoves: () => ['send', 'push', 'push2', 'pop', 'jam'],
  step(position, move) {
    const places = moveCard(position, move);
    if (!isLegal(position, move)) return { ...places, shortest: position.shortest };
    const picked = cardsNamedBy(move);
    if (picked.length) return { ...places, picked, shortest: isJam(picked) ? 0 : null };
    // With one pile only a burial spoils a row, so what is left of it can be sorted exactly when the dealt row can.
    return move === 'jam' ? { ...places, shortest: sort(places) ? null : 0 } : measured(places);
  },
  ending({ buried, shortest, piles, dealtRow = [] }) {
    if (shortest !== null) return shortest ? null : 'won';
    if (buried) return 'buried';
    return piles ? 'no-room' : jamsOf(dealtRow).length ? 'wrong-cards' : 'wrong-jam';
  },
  solve(position, longest) {
    const { shortest } = position;
    if (shortest === null || shortest > longest) return null;
    // A true `jam` wins with the cards still unsorted.
    return shortest ? solve(position) : [];
  },
};

const twoPiles: Partial<PopsRules> = {
  variant: ['piles', '2'],
  settings: {
    ...always,
    budget,
    difficulty,
    cards: { ...always.cards, range: { least: 8, most: MOST_CARDS }, usual: '9' },
  },
  levels: TWO_PILE_LEVELS,
  leastPar: ({ cards, level }) => cards + (level ? fewestLevelPushes : fewestTwoPilePushes)(cards),
  generate(random, order) {
    const level = order.level && TWO_PILE_LEVELS[order.level - 1];
    return withPar(openTwoPiles(level ? dealLevelRow(random, level, order.longest) : dealTwoPileRow(random, order)));
  },
  read: (text, refuse) => openTwoPiles(readRow(text, refuse)),
};

const anyRows: Partial<PopsRules> = {
  variant: ['rows', 'any'],
  // Par is 1 for a row that jams, so par would give the answer away, and so would a budget or its refusal.
  hidesPar: true,
  settings: always,
  cannotBeWon: (position) => !sort(position),
  generate: (random, { cards }) => withPar(openAnyRow(dealAnyRow(random, cards))),
  read: (text, refuse) => openAnyRow(readRow(text, refuse)),
};

const rowsToProve: Partial<PopsRules> = {
  ...anyRows,
  variant: ['rows', 'prove'],
  dealsAs: anyRows.variant,
  allMoves: (position) => ['send', 'push', 'pop', callsIn(position)],
  generate: (random, { cards }) => withPar(openRowToProve(dealAnyRow(random, cards))),
  read: (text, refuse) => openRowToProve(readRow(text, refuse)),
};

export function rulesFor({ piles, rows }: Settings): PopsRules {
  const two = readChoice('piles', piles, always.piles) === '2';
  const mayJam = { any: anyRows, prove: rowsToProve }[readChoice('rows', rows, always.rows)];
  if (two && mayJam) refuseBeside('piles="2"', 'rows', rows);
  return { ...onePile, ...(two && twoPiles), ...mayJam };
}

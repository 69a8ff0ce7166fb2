import { createGame } from '../game.js';
import type { Game, Round, Rules } from '../types.js';
import { dealRow, fewestPushes } from './deal.js';
import { readRow } from './notation.js';
import { asMove, legalMoves, MOST_CARDS, moveCard, type Places, type PopsMove } from './rules.js';
import { solve } from './solve.js';

export { burialByPush, cardFor, isLegal, wantedBy } from './rules.js';
export type { PopsMove };

interface PopsPosition extends Places {
  /** The fewest moves that finish from here, or `null` after a burying. */
  readonly shortest: number | null;
}

export type PopsRound = Round<PopsMove, 'stack-pops', 'buried'> & PopsPosition;

const measured = (places: Places): PopsPosition => ({ ...places, shortest: solve(places)?.length ?? null });
const opening = (row: number[]): PopsPosition => measured({ row, pile: [], run: [], buried: null });

/** Whether the round goes on with fewer moves left than it needs. */
export const isOutOfReach = ({ status, movesLeft, shortest }: PopsRound): boolean =>
  status === 'playing' && (movesLeft ?? Infinity) < shortest!;

const popsRules: Rules<PopsPosition, PopsMove, 'stack-pops', 'buried'> = {
  game: 'stack-pops',
  sizes: { least: 4, usual: 7, most: MOST_CARDS },
  slack: 3,
  leastPar: (cards) => cards + fewestPushes(cards),
  generate(random, { cards, longest }) {
    const position = opening(dealRow(random, cards, longest));
    return { position, par: position.shortest! };
  },
  read: (text, refuse) => opening(readRow(text, refuse)),
  write: ({ row }) => row.join(' '),
  asMove,
  legalMoves,
  step: (position, move) => measured(moveCard(position, move)),
  ending: ({ buried, shortest }) => (buried ? 'buried' : shortest === 0 ? 'won' : null),
  solve: (position, longest) => (position.shortest! <= longest ? solve(position) : null),
};

/** The engine of Stack Pops. */
export const pops: Game<PopsRound> = /* @__PURE__ */ createGame(popsRules);

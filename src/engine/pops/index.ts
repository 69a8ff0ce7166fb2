import { createGame } from '../game.js';
import type { Game, Round } from '../types.js';
import { type Jam, jamsOf } from './jam.js';
import type { PopsMove } from './rules.js';
import { reachesOf } from './two-piles.js';
import { type PopsLoss, type PopsPosition, rulesFor } from './variants.js';

export { burialByPush, cardFor, isLegal, movesOf, pilesOf, wantedBy } from './rules.js';
export type { Jam, PopsMove };

export type PopsRound = Round<PopsMove, 'stack-pops', PopsLoss> & PopsPosition;

/** Whether the round goes on with fewer moves left than it needs. */
export const isOutOfReach = ({ status, movesLeft, shortest }: PopsRound): boolean =>
  status === 'playing' && (movesLeft ?? Infinity) < shortest!;

/** After `no-room`, the card that would fit on neither pile even after the best choices; otherwise `null`. */
export const homelessCard = (round: PopsRound): number | null =>
  round.reason === 'no-room' ? round.row[Math.max(...reachesOf(round))]! : null;

/** The first middle, high and low cards of the dealt row, or `null` when one pile sorts it. */
export const jamIn = ({ deal }: PopsRound): Jam | null => jamsOf(deal.split(' ').map(Number))[0] ?? null;

/** The engine of Stack Pops. */
export const pops: Game<PopsRound> = /* @__PURE__ */ createGame(rulesFor);

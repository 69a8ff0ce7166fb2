import { createGame } from '../game.js';
import type { Game, Round } from '../types.js';
import { type Jam, jamsOf } from './jam.js';
import { moveCard, type PopsMove } from './rules.js';
import { POPS_SETTINGS } from './settings.js';
import { furthestMove, reachOf } from './two-piles.js';
import { type PopsLoss, type PopsPosition, rulesFor } from './variants.js';

export { callOf, cardsNamedBy } from './jam.js';
export { burialByPush, cardFor, isLegal, kindOf, type MoveKind, movesOf, pilesOf, wantedBy } from './rules.js';
export type { Jam, PopsMove };

export type PopsRound = Round<PopsMove, 'stack-pops', PopsLoss> & PopsPosition;

/** Whether the round goes on with fewer moves left than it needs. */
export const isOutOfReach = ({ status, movesLeft, shortest }: PopsRound): boolean =>
  status === 'playing' && (movesLeft ?? Infinity) < shortest!;

/** After `no-room`, the card that would fit on neither pile even after the best choices; otherwise `null`. */
export const homelessCard = (round: PopsRound): number | null =>
  round.reason === 'no-room' ? round.row[reachOf(round)]! : null;

/**
 * After `no-room`, the position of the loss and each one that follows it with the best choices, until the homeless card
 * is at the front and fits on neither pile. After anything else there are none. They are only to be shown.
 */
export function playOnUntilStuck(round: PopsRound): PopsRound[] {
  if (round.reason !== 'no-room') return [];
  const move = furthestMove(round);
  if (!move) return [round];
  const movesLeft = round.movesLeft && round.movesLeft - 1;
  return [round, ...playOnUntilStuck({ ...round, ...moveCard(round, move), moves: [...round.moves, move], movesLeft })];
}

/**
 * A middle, a high and a low card of the dealt row, or `null` when one pile sorts it. They are those that the player met,
 * if there are any: the buried card and the one on it, or the top of the pile and the front card.
 */
export function jamIn({ deal, buried, pile, row }: PopsRound): Jam | null {
  const jams = jamsOf(deal.split(' ').map(Number));
  const [card, under] = buried ? [buried.card, buried.under] : [pile.at(-1), row[0]];
  return jams.find(({ middle, high }) => middle === card && high === under) ?? jams[0] ?? null;
}

/** The cards that explain how a round ended. Its words name these, and its board marks them. */
export function cardsOfEnding(round: PopsRound): readonly number[] {
  if (round.status === 'playing') return [];
  const shown = { ...round.buried, ...(round.rows && jamIn(round)), homeless: homelessCard(round) };
  return round.picked ?? [...new Set(Object.values(shown))].filter((card) => card !== null);
}

/** The engine of Stack Pops. */
export const pops: Game<PopsRound> = /* @__PURE__ */ createGame(POPS_SETTINGS, rulesFor);

// One deal of free play, as the site saves it, and how each request changes it.
import type { Round } from 'topcard/engine';
import type { PlayRequest } from '~/progress/tries';

/** Stands for the id of a result that was counted before rounds named their results. */
const ALREADY_COUNTED = 'counted';

export interface FreeRound {
  readonly round: Round;
  /** The day on which the round began. */
  readonly began: string;
  /** The id that the round's result has, or will have. An undo and a second ending reuse it, so a round counts once. */
  readonly result?: string;
  /** Whether the player has been shown a winning line, as a solution or in Review. */
  readonly sawSolution?: boolean;
}

export type FreeRequest = PlayRequest | { readonly kind: 'see-solution'; readonly round: Round };

/** A winning line counts as an assist in all later play. A round that had ended before it was seen stays as it ended. */
export const withSolutionSeen = (free: FreeRound): FreeRound => ({
  ...free,
  round: free.round.status === 'playing' && !free.round.assists ? { ...free.round, assists: 1 } : free.round,
  sawSolution: true,
});

/** `newId` is used if the request begins a round. A restart of a deal that has only been looked at changes nothing. */
export function freeRoundAfter(
  before: FreeRound | undefined,
  { kind, round }: FreeRequest,
  today: string,
  newId: string,
): FreeRound | undefined {
  const begun = { round, began: today, result: newId };
  if (kind === 'see-solution') return before?.sawSolution ? undefined : withSolutionSeen(before ?? begun);
  if (!before) return kind === 'restart' ? undefined : begun;
  const result = before.result ?? (before.round.status === 'playing' ? newId : ALREADY_COUNTED);
  const after = kind === 'restart' ? begun : { round, began: before.began, result };
  return before.sawSolution ? withSolutionSeen(after) : after;
}

/** The id under which to save a result for this round, if it has ended and has not been counted under another. */
export const resultIdOf = ({ round, result }: FreeRound): string | undefined =>
  round.status === 'playing' || result === ALREADY_COUNTED ? undefined : result;

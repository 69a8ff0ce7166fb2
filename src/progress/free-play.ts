// One deal of free play, as the app saves it, and how each request changes it.
import type { Round } from '../engine/types.js';
import type { PlayRequest } from './tries.js';

/** Stands for the id of a result that was counted before rounds named their results. */
const ALREADY_COUNTED = 'counted';

export interface FreeRound {
  readonly round: Round;
  /** The day on which the round began. */
  readonly began: string;
  /** The id that the round's result has, or will have. An undo and a second ending reuse it, so a round counts once. */
  readonly result?: string;
}

/** `newId` is used if the request begins a round. A restart of a deal that has only been looked at changes nothing. */
export function freeRoundAfter(
  before: FreeRound | undefined,
  { kind, round }: PlayRequest,
  today: string,
  newId: string,
): FreeRound | undefined {
  if (!before && kind === 'restart') return undefined;
  if (!before || kind === 'restart') return { round, began: today, result: newId };
  const result = before.result ?? (before.round.status === 'playing' ? newId : ALREADY_COUNTED);
  return { round, began: before.began, result };
}

/** The id under which to save a result for this round, if it has ended and has not been counted under another. */
export const resultIdOf = ({ round, result }: FreeRound): string | undefined =>
  round.status === 'playing' || result === ALREADY_COUNTED ? undefined : result;

// The rules of tries, which a daily and a lesson share: when a try ends, and when a deal is done.
import type { Game, Round } from '../engine/types.js';

export const MOST_TRIES = 9;

/** How far a player has got with one deal. */
export interface Tries {
  /** How many tries have ended. */
  readonly used: number;
  /** The round of the try in progress, or else of the last try. */
  readonly round: Round;
  /** Why there will be no more tries. It is stored, so that raising the limit later reopens nothing. */
  readonly done?: 'solved' | 'spent' | 'gave-up';
}

/** Something that the player did to a round. `round` is the round afterwards. */
export interface PlayRequest {
  readonly kind: 'play' | 'restart' | 'undo' | 'hint' | 'give-up';
  readonly round: Round;
}

export const isUnderWay = ({ status, moves }: Round): boolean => status === 'playing' && moves.length > 0;

export const isAtPar = ({ status, moves, par, assists }: Round): boolean =>
  status === 'won' && moves.length === par && !assists;

/** A deal whose answer is yes or no has one try, because a second try could not fail. */
export const limitFor = (engine: Game<Round>, round: Round, limit: number): number =>
  engine.hidesPar(round) ? 1 : limit;

/** Closes a deal that has already used all its tries, as happens when a page lowers the limit. */
export const withinLimit = <Kept extends Tries>(tries: Kept, limit: number): Kept =>
  !tries.done && tries.used >= limit ? { ...tries, done: 'spent' } : tries;

/** The tries after a request. A deal that is done stays as it is. */
export function triesAfter(tries: Tries, { kind, round }: PlayRequest, limit: number): Tries {
  if (tries.done) return tries;
  if (kind === 'give-up') return { used: tries.used + Number(isUnderWay(round)), round, done: 'gave-up' };
  const isAbandoned = kind === 'restart' && isUnderWay(tries.round);
  const hasEnded = kind === 'play' && round.status !== 'playing';
  if (!isAbandoned && !hasEnded) return { used: tries.used, round };

  const used = tries.used + 1;
  if (round.status === 'won') return { used, round, done: 'solved' };
  if (used < limit) return { used, round };
  return { used, round: hasEnded ? round : tries.round, done: 'spent' };
}

/**
 * Of two accounts of one deal, such as two tabs give, the one that has got further. A win beats everything else.
 * If both are done, the stored one stays. If they are level, `ours` is taken to be the newer.
 */
export function further<Kept extends Tries>(ours: Kept, stored: Kept): Kept {
  if (ours.done === 'solved' && stored.done !== 'solved') return ours;
  return stored.done || (!ours.done && stored.used > ours.used) ? stored : ours;
}

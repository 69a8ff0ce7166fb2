// The rules of tries, which a daily and a lesson share: when a try ends, and when a deal is done.
import type { Game, Round } from '../engine/types.js';

export const MOST_TRIES = 9;

/** How far a player has got with one deal. */
export interface Tries {
  /** How many tries have ended. */
  readonly used: number;
  /** The round of the try in progress, or else of the last try. */
  readonly round: Round;
  /** Why there will be no more tries. A daily keeps to it even if its limit is raised later. A lesson does not. */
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

const hasTriesAgain = ({ done, used }: Tries, limit: number): boolean => done === 'spent' && used < limit;

/** Reopens a deal that ran out of tries under a lower limit. A try that was ended by Restart does not go on. */
export function reopened(engine: Game<Round>, tries: Tries, limit: number): Tries {
  const { used, round } = tries;
  if (!hasTriesAgain(tries, limit)) return tries;
  return { used, round: round.status === 'playing' ? engine.rewind(round, 0) : round };
}

/** Whatever a player does to a deal, the first of these values to change rises. Of two wins, the better has the higher. */
function stageOf(tries: Tries, limit: number): (number | string)[] {
  const { done, used, round } = tries;
  const { status, assists = 0, moves, deal, budget } = round;
  const isDone = !!done && !hasTriesAgain(tries, limit);
  // A try that was lost has been counted, so the next one's first moves come after it.
  const isTryOpen = !done && status === 'playing';
  const stage =
    done === 'solved'
      ? [2, Number(isAtPar(round)), -used, -assists, -moves.length]
      : [Number(isDone), used, Number(isTryOpen), assists, moves.length];
  // The last value means nothing, but it settles a tie in the same way on every device.
  return [...stage, JSON.stringify([done, deal, budget, moves])];
}

/**
 * Of two accounts of one deal, the one that has got further, in whichever order they are given. It is the one rule for
 * tabs, backups, imports, course systems and hand-ins. If they are the same, it is `one`.
 *
 * Where raising the limit reopens a deal, give that `limit`, or `Infinity` if it is not known. Play that has gone on
 * since then counts for more than the account that ran out of tries.
 */
export function further<Kept extends Tries>(one: Kept, other: Kept, limit = 0): Kept {
  const [first, second] = [stageOf(one, limit), stageOf(other, limit)];
  const index = first.findIndex((value, place) => value !== second[place]);
  return index >= 0 && second[index]! > first[index]! ? other : one;
}

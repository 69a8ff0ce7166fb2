import type { Game, Round } from '../../../engine/types.js';
import type { Turn } from './turn.js';

/** A walk along a shortest line of a finished round. Step 0 is the position where the round turned. */
export interface Review {
  readonly step: number;
  readonly turningPoint: number | null;
  readonly rounds: readonly Round[];
  /** The move to point out at each step: first the player's own, if one turned the round, then the line's. */
  readonly turns: readonly (Turn | undefined)[];
}

/** A round that has not ended is reviewed from its start. Throws a `TooTangledError` when a search reaches its cap. */
export function reviewOf(engine: Game<Round>, finished: Round): Review {
  const { turningPoint, line } = engine.review(finished) ?? {
    turningPoint: null,
    line: engine.solve(engine.rewind(finished, 0))!,
  };
  let before = engine.rewind(finished, turningPoint ?? 0);
  const rounds = [before];
  const turns = [turningPoint === null ? undefined : { before, move: finished.moves[turningPoint] }];
  for (const move of line) {
    turns.push({ before, move });
    before = engine.play(before, move);
    rounds.push(before);
  }
  return { step: 0, turningPoint, rounds, turns };
}

export const stepped = (review: Review, by: number): Review =>
  review.rounds[review.step + by] ? { ...review, step: review.step + by } : review;

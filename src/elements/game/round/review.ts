import type { Round } from '../../../engine/types.js';
import type { GameKit } from '../kit.js';
import type { Turn } from './intent.js';

/**
 * One position of a review. The kinds come in this order:
 * - `start` is the deal, when there is no mistake to show. Otherwise `mistake` is the position before the player's.
 * - `loss`, `playing-on` and `rewound` are only for a loss that the cards do not show yet. The round is played on until
 *   they do, and then goes back to before the mistake.
 * - `line` is the position after each move of a shortest line.
 */
export type ReviewStep = { readonly round: Round } & (
  | { readonly kind: 'start' | 'loss' | 'rewound'; readonly turn?: undefined }
  | { readonly kind: 'mistake' | 'playing-on' | 'line'; readonly turn: Turn }
);

export interface Review {
  readonly steps: readonly ReviewStep[];
  /** Which step is on show. */
  readonly index: number;
  readonly turningPoint: number | null;
  /** How many moves the shortest line has. */
  readonly shortest: number;
  /** The first step that shows a move of a better line than the player's own. A win at par has none. */
  readonly reveal?: number;
}

/** A round that has not ended is reviewed from its start. Throws a `TooTangledError` when a search reaches its cap. */
export function reviewOf({ engine, board }: GameKit, finished: Round): Review {
  const { turningPoint, line } = engine.review(finished) ?? {
    turningPoint: null,
    line: engine.solve(engine.rewind(finished, 0))!,
  };
  let round = engine.rewind(finished, turningPoint ?? 0);
  const steps: ReviewStep[] = [
    turningPoint === null
      ? { kind: 'start', round }
      : { kind: 'mistake', round, turn: { before: round, move: finished.moves[turningPoint] } },
  ];

  const playedOn = board.playOn?.(finished) ?? [];
  for (const [index, after] of playedOn.entries()) {
    const before = playedOn[index - 1];
    steps.push(
      before
        ? { kind: 'playing-on', round: after, turn: { before, move: after.moves.at(-1) } }
        : { kind: 'loss', round: after },
    );
  }
  if (playedOn.length) steps.push({ kind: 'rewound', round });

  const reveal = turningPoint === null ? undefined : steps.length;
  for (const move of line) {
    const turn = { before: round, move };
    round = engine.play(round, move);
    steps.push({ kind: 'line', round, turn });
  }
  return { steps, index: 0, turningPoint, shortest: line.length, reveal };
}

export const stepped = (review: Review, by: number): Review =>
  review.steps[review.index + by] ? { ...review, index: review.index + by } : review;

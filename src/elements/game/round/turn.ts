import type { MoveOf, Round } from '../../../engine/types.js';

/** A move with the round that it was made in. */
export interface Turn<R extends Round = Round> {
  readonly before: R;
  readonly move: MoveOf<R>;
}

/** What the player is doing with a board between moves. Each game has its own union; none is part of the round. */
export interface Interaction {
  /** A card follows the pointer for as long as this is `dragging`. */
  readonly kind: string;
  /** The place that is the board's tab stop, on a board where that moves. */
  readonly cursor?: number;
}

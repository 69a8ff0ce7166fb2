import { type Columns, KING } from './rules.js';

/**
 * A column as the solver holds it: a top card on a shorter stack. Each different column is made once
 * per search, so what is known about it is worked out once.
 */
export interface Stack {
  readonly below: Stack | undefined;
  /** The top card. An empty stack has a rank that nothing fits. */
  readonly rank: number;
  readonly height: number;
  /**
   * The cards as digits in base 4: 1 or 2 for a card one lower or higher than the card below it, and 3
   * for any other. No move puts down such a card, so it is the one that lay there at the start.
   */
  readonly code: number;
  /** 4 to the power of the height. */
  readonly span: number;
  /** No win in this column takes fewer moves; `Infinity` when this column cannot be the winner. */
  readonly bound: number;
  /** How many of each rank lie outside this stack. */
  readonly outside: readonly number[];
  lower: Stack | undefined;
  higher: Stack | undefined;
}

/** Whether all of the `outside` cards can be laid in one ladder on a card of rank `top`, if they were free to take. */
function formsLadder(top: number, outside: readonly number[], count: number): boolean {
  // Each card of a ladder touches two steps, and its two ends touch one. So once the last card is chosen
  // (parity rules out half), the number of steps between each rank and the next follows from those below.
  // The ladder exists if that number stays above 0 until the cards run out, and is 0 then.
  for (let last = 1 + ((top + count + 1) % 2); last <= KING; last += 2) {
    if (!outside[last]) continue;
    let steps = 0;
    let left = count + 1;
    for (let rank = 1; left && rank <= KING; rank++) {
      const visits = outside[rank]! + (rank === top ? 1 : 0);
      if (!visits && !steps) continue;
      steps = 2 * visits - (rank === top ? 1 : 0) - (rank === last ? 1 : 0) - steps;
      left -= visits;
      if (steps <= 0) break;
    }
    if (!left && !steps) return true;
  }
  return !count;
}

function stackOn(below: Stack, rank: number, cards: number): Stack {
  const height = below.height + 1;
  const outside = below.outside.slice();
  outside[rank]!--;
  const digit = rank === below.rank - 1 ? 1 : rank === below.rank + 1 ? 2 : 3;
  // If the stack can stay as it is, every other card must move once. If not, its top card must leave and come back.
  const bound = formsLadder(rank, outside, cards - height) ? cards - height : below.bound + 1;
  return {
    below,
    rank,
    height,
    code: below.code * 4 + digit,
    span: below.span * 4,
    bound,
    outside,
    lower: undefined,
    higher: undefined,
  };
}

/** The stack after a card that fits is put on it. `cards` is the number in the whole layout. */
export const put = (stack: Stack, rank: number, cards: number): Stack =>
  rank < stack.rank ? (stack.lower ??= stackOn(stack, rank, cards)) : (stack.higher ??= stackOn(stack, rank, cards));

export function stacksOf(columns: Columns, cards: number): Stack[] {
  const outside = Array<number>(KING + 1).fill(0);
  for (const column of columns) for (const rank of column) outside[rank]!++;
  const empty: Stack = {
    below: undefined,
    rank: -9,
    height: 0,
    code: 0,
    span: 1,
    bound: Infinity,
    outside,
    lower: undefined,
    higher: undefined,
  };
  return columns.map((column) => column.reduce((stack, rank) => stackOn(stack, rank, cards), empty));
}

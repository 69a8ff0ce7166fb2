export const MOST_CARDS = 13;
const MOVES = ['send', 'push', 'pop'] as const;
export type PopsMove = (typeof MOVES)[number];

export interface Burial {
  /** The lower card. */
  readonly card: number;
  /** The higher card that lies on it. */
  readonly under: number;
}

export interface Places {
  /** Front card first. */
  readonly row: readonly number[];
  /** Bottom card first. */
  readonly pile: readonly number[];
  /** In order, from 1. */
  readonly run: readonly number[];
  readonly buried: Burial | null;
}

export const asMove = (value: unknown): PopsMove | undefined => MOVES.find((move) => move === value);

/** The card that the run takes next. */
export const wantedBy = ({ run }: Places): number => run.length + 1;

/** The card that a move would take, if there is one. */
export const cardFor = ({ row, pile }: Places, move: PopsMove): number | undefined =>
  move === 'pop' ? pile.at(-1) : row[0];

export const isLegal = (places: Places, move: PopsMove): boolean =>
  move === 'push' ? places.row.length > 0 : cardFor(places, move) === wantedBy(places);

export const legalMoves = (places: Places): PopsMove[] => MOVES.filter((move) => isLegal(places, move));

/** The burial that a push would cause, if any. */
export function burialByPush({ row, pile }: Places): Burial | null {
  const [card = Infinity, under = 0] = [pile.at(-1), row[0]];
  return under > card ? { card, under } : null;
}

/** The places after a move. A refused move leaves every card where it is. */
export function moveCard(places: Places, move: PopsMove): Places {
  const { row, pile, run, buried } = places;
  if (!isLegal(places, move)) return { row, pile, run, buried };
  const card = cardFor(places, move)!;
  if (move === 'push') return { row: row.slice(1), pile: [...pile, card], run, buried: burialByPush(places) };
  if (move === 'send') return { row: row.slice(1), pile, run: [...run, card], buried };
  return { row, pile: pile.slice(0, -1), run: [...run, card], buried };
}

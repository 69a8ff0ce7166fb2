import type { LadderRound } from '../../engine/ladder/index.js';

export const SUITS = 4;

export const rankOf = (card: number): number => Math.floor(card / SUITS);

/**
 * The columns with each card as `rank × 4 + suit`. A round holds only ranks, so the suits are given out
 * over the starting layout and carried through the moves. A card keeps its suit, and no card is there twice.
 */
export function suitedColumns({ columns, moves }: LadderRound): number[][] {
  const start = columns.map((column) => [...column]);
  for (const { from, to } of [...moves].reverse()) start[from]!.push(start[to]!.pop()!);
  const seen: number[] = [];
  const cards = start.map((column) =>
    column.map((rank) => rank * SUITS + ((seen[rank] = (seen[rank] ?? rank) + 1) % SUITS)),
  );
  for (const { from, to } of moves) cards[to]!.push(cards[from]!.pop()!);
  return cards;
}

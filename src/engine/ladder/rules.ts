export const COLUMNS = 5;
export const KING = 13;
export const MOST_CARDS = 20;
export const MOST_OF_A_RANK = 4;

/** Ranks from 1 to 13, bottom card first. */
export type Columns = readonly (readonly number[])[];

/** Columns are counted from 0. */
export interface LadderMove {
  readonly from: number;
  readonly to: number;
}

/** Whether one rank goes on another. A missing card, as at the top of an empty column, fits nothing. */
export const fits = (card: number = NaN, onto: number = NaN): boolean => card - onto === 1 || onto - card === 1;

/** The ranks that a card goes on, lowest first. */
export const neighboursOf = (rank: number): number[] => [rank - 1, rank + 1].filter((other) => other && other <= KING);

export const columnsInPlay = (columns: Columns): number => columns.filter((column) => column.length).length;

export function asMove(value: unknown): LadderMove | undefined {
  const { from, to } = Object(value) as LadderMove;
  const isColumn = (index: number): boolean => Number.isInteger(index) && index >= 0 && index < COLUMNS;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return isColumn(from) && isColumn(to) ? { from: from + 0, to: to + 0 } : undefined;
}

export function legalMoves(columns: Columns): LadderMove[] {
  const tops = columns.map((column) => column.at(-1));
  return tops.flatMap((card, from) => tops.flatMap((onto, to) => (fits(card, onto) ? [{ from, to }] : [])));
}

/** The columns after a move, or `null` when the card does not go there. */
export function moveCard(columns: Columns, { from, to }: LadderMove): Columns | null {
  const card = columns[from]!.at(-1);
  if (!fits(card, columns[to]!.at(-1))) return null;
  return columns.map((column, index) =>
    index === from ? column.slice(0, -1) : index === to ? [...column, card!] : column,
  );
}

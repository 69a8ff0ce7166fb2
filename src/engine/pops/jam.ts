/** Three cards of a row, in the order in which they come. One pile sorts a row exactly when it has no such three. */
export type Jam = { readonly middle: number; readonly high: number; readonly low: number };

/** Any three cards of a row, in the order in which they come. */
export type Three = readonly [number, number, number];

/** The move that names three cards as a jam. */
export type Call = `jam ${number} ${number} ${number}`;

export const callOf = (cards: readonly number[]): Call => `jam ${cards.join(' ')}` as Call;

/** The cards that a move names. Only a call names any. */
export const cardsNamedBy = (move: string): number[] =>
  move
    .trim()
    .split(/[\s,]+/)
    .slice(1)
    .map(Number);

/** Every choice of three cards, from the front. Saved work keeps a call as its place in this order. */
export const threesOf = (row: readonly number[]): Three[] =>
  row.flatMap((first, one) =>
    row.flatMap((second, two) => (two > one ? row.slice(two + 1).map((third): Three => [first, second, third]) : [])),
  );

export const isJam = ([middle, high, low]: readonly number[]): boolean => low! < middle! && middle! < high!;

/** Every jam of a row, from the front. */
export function jamsOf(row: readonly number[]): Jam[] {
  const jams: Jam[] = [];
  row.forEach((middle, first) =>
    row.forEach((high, second) => {
      if (second < first || high <= middle) return;
      for (const low of row.slice(second)) if (low < middle) jams.push({ middle, high, low });
    }),
  );
  return jams;
}

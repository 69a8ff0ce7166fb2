/** Three cards of a row, in the order in which they come. One pile sorts a row exactly when it has no such three. */
export type Jam = { readonly middle: number; readonly high: number; readonly low: number };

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

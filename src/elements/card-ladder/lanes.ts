/** The least height, in pixels, of the strip that shows a covered card's rank. In play, columns give way only at need. */
const STRIP = { live: 12, still: 15 };
/** The height that a column needs besides its strips: its number, its top card and a tag. */
const BESIDES_STRIPS = 48;
/** On a large board, such as a slide, a longer lane would have ranks that are far smaller than everything else. */
const LONGEST_STILL_LANE = 13;

/**
 * A column that is too tall for the board continues in a further lane beside it, and an empty column gives up its own
 * lane for that. Returns how many lanes each column has, and how many cards fit in one.
 */
export function lanesOf(
  columns: readonly (readonly unknown[])[],
  boardHeight: number,
  live: boolean,
): { readonly lanes: readonly number[]; readonly capacity: number } {
  const fitting = 1 + Math.floor((boardHeight - BESIDES_STRIPS) / STRIP[live ? 'live' : 'still']);
  const capacity = live ? fitting : Math.min(fitting, LONGEST_STILL_LANE);
  const lanes = columns.map(() => 1);
  for (const [index, { length }] of columns.entries()) {
    const loads = columns.map((cards, column) => (cards.length ? cards.length / lanes[column]! : 0));
    const heaviest = Math.max(...loads);
    if (length || heaviest <= Math.max(capacity, 1)) continue;
    lanes[index] = 0;
    lanes[loads.indexOf(heaviest)]!++;
  }
  return { lanes, capacity };
}

import { legalMoves, moveCard, type Places, type PopsMove } from './rules.js';

/**
 * The shortest line, or `null` when every line buries a card. There is nothing to search: a wanted card
 * is best played at once, and when neither the row nor the pile offers it, only a push is left.
 */
export function solve(places: Places): PopsMove[] | null {
  const line: PopsMove[] = [];
  while (!places.buried && places.row.length + places.pile.length) {
    const move = legalMoves(places).find((legal) => legal !== 'push') ?? 'push';
    line.push(move);
    places = moveCard(places, move);
  }
  return places.buried ? null : line;
}

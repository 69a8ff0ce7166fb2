import { callOf, isJam, threesOf } from './jam.js';
import { isLegal, moveCard, type Places, type PopsMove } from './rules.js';
import { canBeWon } from './two-piles.js';

function bestMove(places: Places): PopsMove {
  if (isLegal(places, 'send')) return 'send';
  if (isLegal(places, 'pop')) return 'pop';
  return places.piles && !canBeWon(moveCard(places, 'push')) ? 'push2' : 'push';
}

/**
 * A shortest line that sorts the cards, or `null` when every line buries one. A wanted card is best played at once,
 * and when none is on offer only a push is left. Such a line pushes just the cards that have a lower one behind
 * them, as any line must, so the choice of pile decides whether it wins but not how long it is.
 */
export function sort(places: Places): PopsMove[] | null {
  const line: PopsMove[] = [];
  while (!places.buried && (places.row.length || isLegal(places, 'pop'))) {
    const move = bestMove(places);
    line.push(move);
    places = moveCard(places, move);
  }
  return places.buried ? null : line;
}

const trueCall = ({ dealtRow }: Places): PopsMove => (dealtRow ? callOf(threesOf(dealtRow).find(isJam)!) : 'jam');

/** A shortest line that wins, which is to say `jam` where that is allowed and true. */
export const solve = (places: Places): PopsMove[] | null =>
  sort(places) ?? (places.rows && !places.buried ? [trueCall(places)] : null);

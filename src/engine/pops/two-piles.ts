import type { Difficulty } from '../table.js';
import { burialByPush, isLegal, MOST_CARDS, moveCard, type Places, type PopsMove } from './rules.js';

// No card lies on a lower one, so a pile is known from the set of its cards: here, one bit for each.

/** Lies under every pile, so that an empty one counts as the highest. */
const FLOOR = 2 << MOST_CARDS;
const setOf = (cards: readonly number[]): number => cards.reduce((set, card) => set | (1 << card), FLOOR);
const lowestOf = (set: number): number => set & -set;

/**
 * Tries every way of a player who plays each wanted card at once and never buries. Playing a wanted card only makes
 * room, so if any line wins, one of these ways does. `end` values a way by how many cards of the row it got through.
 * `fork` joins the two values of a card that fits on either pile, and the first is for the lower top.
 */
function tryEveryWay(
  { row, pile, pile2 = [] }: Places,
  end: (taken: number) => number,
  fork: (onLower: number, onHigher: number) => number,
): number {
  function walk(taken: number, waiting: number, one: number, other: number): number {
    const card = 1 << row[taken]!;
    const wanted = lowestOf(waiting);
    // Whatever is lower than all the cards of the row has been popped.
    one &= -wanted;
    other &= -wanted;
    const tight = lowestOf(one) < lowestOf(other) ? one : other;
    const loose = one + other - tight;
    if (taken === row.length || card > lowestOf(loose)) return end(taken);
    if (card === wanted) return walk(taken + 1, waiting - card, one, other);
    const onHigher = walk(taken + 1, waiting - card, tight, loose | card);
    const fitsBoth = card < lowestOf(tight) && tight !== loose;
    return fitsBoth ? fork(walk(taken + 1, waiting - card, tight | card, loose), onHigher) : onHigher;
  }
  return walk(0, setOf(row), setOf(pile), setOf(pile2));
}

/** How many cards of the row are got through by a player who chooses between two ways with `choose`. */
export const reachOf = (places: Places, choose: (onLower: number, onHigher: number) => number = Math.max): number =>
  tryEveryWay(places, (taken) => taken, choose);

export const canBeWon = (places: Places): boolean => !places.buried && reachOf(places) === places.row.length;

/** Whether it wins to push always onto the lowest top that is higher than the card. */
export const isWonByRule = (places: Places): boolean => reachOf(places, (onLower) => onLower) === places.row.length;

/** The fewest times that a win must pick the only pile that can still win. It is `Infinity` when there is no win. */
export const choicesIn = (places: Places): number =>
  tryEveryWay(
    places,
    (taken) => (taken === places.row.length ? 0 : Infinity),
    (one, other) => Math.min(one, other) + Number(Math.max(one, other) === Infinity),
  );

/** The next move of a way that gets furthest through the row, or `undefined` when only a burial is left. */
export function furthestMove(places: Places): PopsMove | undefined {
  const reachAfter = (move: PopsMove): number => reachOf(moveCard(places, move));
  const safe = (...moves: PopsMove[]): PopsMove[] =>
    moves.filter((move) => isLegal(places, move) && !burialByPush(places, move));
  return safe('send', 'pop')[0] ?? safe('push', 'push2').sort((one, other) => reachAfter(other) - reachAfter(one))[0];
}

/** The grade of a dealt row, or `undefined` when two piles cannot sort it. */
export function grade(places: Places): Difficulty | undefined {
  if (!canBeWon(places)) return undefined;
  if (!isWonByRule(places)) return 'hard';
  return reachOf(places, Math.min) === places.row.length ? 'easy' : 'medium';
}

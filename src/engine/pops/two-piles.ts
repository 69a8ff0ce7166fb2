import type { Difficulty } from '../difficulty.js';
import { burialByPush, isLegal, MOST_CARDS, moveCard, type Places, type PopsMove } from './rules.js';

// No card lies on a lower one, so a pile is known from the set of its cards: here, one bit for each.

/** Lies under every pile, so that an empty one counts as the highest. */
const FLOOR = 2 << MOST_CARDS;
const setOf = (cards: readonly number[]): number => cards.reduce((set, card) => set | (1 << card), FLOOR);
const lowestOf = (set: number): number => set & -set;

/**
 * Tries every choice of a player who plays each wanted card at once and never buries, and gives how many cards of
 * the row each way gets through. The first way always pushes onto the lowest top that is higher.
 * Playing a wanted card only makes room, so if any line wins, one of these ways does.
 */
export function reachesOf({ row, pile, pile2 = [] }: Places): number[] {
  const reaches: number[] = [];
  function walk(taken: number, waiting: number, one: number, other: number): void {
    const card = 1 << row[taken]!;
    const wanted = lowestOf(waiting);
    // Whatever is lower than all the cards of the row has been popped.
    one &= -wanted;
    other &= -wanted;
    const tight = lowestOf(one) < lowestOf(other) ? one : other;
    const loose = one + other - tight;
    if (taken === row.length || card > lowestOf(loose)) reaches.push(taken);
    else if (card === wanted) walk(taken + 1, waiting - card, one, other);
    else {
      if (card < lowestOf(tight) && tight !== loose) walk(taken + 1, waiting - card, tight | card, loose);
      walk(taken + 1, waiting - card, tight, loose | card);
    }
  }
  walk(0, setOf(row), setOf(pile), setOf(pile2));
  return reaches;
}

export const canBeWon = (places: Places): boolean => !places.buried && reachesOf(places).includes(places.row.length);

/** The next move of a way that gets furthest through the row, or `undefined` when only a burial is left. */
export function furthestMove(places: Places): PopsMove | undefined {
  const reachAfter = (move: PopsMove): number => Math.max(...reachesOf(moveCard(places, move)));
  const safe = (...moves: PopsMove[]): PopsMove[] =>
    moves.filter((move) => isLegal(places, move) && !burialByPush(places, move));
  return safe('send', 'pop')[0] ?? safe('push', 'push2').sort((one, other) => reachAfter(other) - reachAfter(one))[0];
}

/** The grade of a dealt row, or `undefined` when two piles cannot sort it. */
export function grade(places: Places): Difficulty | undefined {
  const wins = reachesOf(places).map((reach) => reach === places.row.length);
  if (wins[0]) return wins.includes(false) ? 'medium' : 'easy';
  return wins.includes(true) ? 'hard' : undefined;
}

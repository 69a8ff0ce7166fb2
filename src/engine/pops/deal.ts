import type { Random } from '../random.js';
import type { Order } from '../types.js';
import { jamsOf } from './jam.js';
import { dealt } from './rules.js';
import { sort } from './solve.js';
import { grade } from './two-piles.js';

// Every seed's deal rests on the numbers in this file and on the order in which it draws from `random`.

/** `sevenths` sevenths of the cards, to the nearest whole card. */
const share = (cards: number, sevenths: number): number => ((2 * sevenths * cards + 7) / 14) | 0;

export const fewestPushes = (cards: number): number => share(cards, 3);
const mostPushes = (cards: number): number => share(cards, 5);
/** Rows of every grade are common with just this many, so the least budget is still dealt quickly. */
export const fewestTwoPilePushes = (cards: number): number => (cards + 1) >> 1;
/** A generated row has no more jams than this, so that they are hard to spot. */
const MOST_JAMS = 2;

/**
 * Takes the run back into the row by way of the pile, every sortable row being equally likely. Each such
 * row is one order of these steps, and the odds below are the share of the orders still possible that
 * begin with a step off the pile (they follow from the ballot numbers).
 */
function walkBack(random: Random, cards: number): number[] {
  const row: number[] = [];
  const pile: number[] = [];
  for (let run = cards; row.length < cards;) {
    const height = pile.length;
    if (random((height + 1) * (2 * run + height)) < height * (run + height + 1)) row.unshift(pile.pop()!);
    else pile.push(run--);
  }
  return row;
}

/** The first row of the sequence that is lively enough and has a par of at most `longest`. */
export function dealRow(random: Random, cards: number, longest: number): number[] {
  for (;;) {
    const row = walkBack(random, cards);
    const line = sort(dealt(row))!;
    const pushes = line.length - cards;
    const changes = line.filter((move, index) => index && move !== line[index - 1]).length;
    if (
      pushes >= fewestPushes(cards) &&
      pushes <= mostPushes(cards) &&
      changes >= cards - 1 &&
      line.length <= longest
    ) {
      return row;
    }
  }
}

/** The cards that have a lower one behind them: those that a shortest line pushes. */
export const pushesIn = (row: readonly number[]): number =>
  row.filter((card, index) => card > Math.min(...row.slice(index))).length;

export function shuffled(random: Random, cards: number): number[] {
  const row: number[] = [];
  for (let card = 1; card <= cards; card++) {
    const place = random(card);
    row.push(row[place] ?? card);
    row[place] = card;
  }
  return row;
}

/** The first shuffle that needs both piles and fits the order, so every such row is equally likely. */
export function dealTwoPileRow(random: Random, { cards, difficulty, longest }: Order): number[] {
  for (;;) {
    const row = shuffled(random, cards);
    if (grade(dealt(row)) !== difficulty) continue;
    const pushes = pushesIn(row);
    if (pushes >= fewestTwoPilePushes(cards) && cards + pushes <= longest && jamsOf(row).length) return row;
  }
}

/** On the toss of a coin, a usual row, or one that looks usual but jams because two of its cards are swapped. */
export function dealAnyRow(random: Random, cards: number): number[] {
  if (random(2)) return dealRow(random, cards, Infinity);
  for (;;) {
    const row = dealRow(random, cards, Infinity);
    const [one, other] = [random(cards), random(cards)];
    [row[one], row[other]] = [row[other]!, row[one]!];
    const jams = jamsOf(row).length;
    const pushes = pushesIn(row);
    if (jams && jams <= MOST_JAMS && pushes >= fewestPushes(cards) && pushes <= mostPushes(cards)) return row;
  }
}

import type { Random } from '../random.js';
import { solve } from './solve.js';

// Every seed's deal rests on the numbers in this file and on the order in which it draws from `random`.

/** `sevenths` sevenths of the cards, to the nearest whole card. */
const share = (cards: number, sevenths: number): number => ((2 * sevenths * cards + 7) / 14) | 0;

export const fewestPushes = (cards: number): number => share(cards, 3);
const mostPushes = (cards: number): number => share(cards, 5);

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
    const line = solve({ row, pile: [], run: [], buried: null })!;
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

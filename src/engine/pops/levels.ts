// The levels of Stack Pops. Every level's deals rest on this file, and on the order in which it draws from `random`.
import type { Random } from '../random.js';
import { pushesIn, shuffled } from './deal.js';
import { dealt } from './rules.js';
import { choicesIn, isWonByRule } from './two-piles.js';

/** With one pile there is never a choice to make, so the row only grows. */
export const ONE_PILE_LEVELS = [7, 8, 9, 10, 11, 12, 13].map((cards) => ({ cards }));

interface Level {
  readonly cards: number;
  /** The fewest and the most choices. */
  readonly choices: readonly [least: number, most: number];
  /** Whether it wins to push always onto the lowest top that is higher. */
  readonly ruleWins: boolean;
}

export const TWO_PILE_LEVELS: readonly Level[] = [
  { cards: 9, choices: [1, 1], ruleWins: true },
  { cards: 9, choices: [2, 2], ruleWins: true },
  { cards: 10, choices: [3, Infinity], ruleWins: true },
  { cards: 10, choices: [2, Infinity], ruleWins: false },
  { cards: 11, choices: [3, Infinity], ruleWins: false },
  { cards: 12, choices: [4, Infinity], ruleWins: false },
  { cards: 13, choices: [5, Infinity], ruleWins: false },
];

/** A level's row pushes all but four of its cards, or more. */
export const fewestLevelPushes = (cards: number): number => cards - 4;
/** The search starts again after this many changes, because by then it is probably stuck. */
const PATIENCE = 200;

/** How far a row is from suiting a level and a longest par. It is 0 for one that suits, and `Infinity` if it cannot be won. */
function distance(row: number[], { cards, choices: [least, most], ruleWins }: Level, longest: number): number {
  const outside = (value: number, low: number, high: number): number => Math.max(0, low - value, value - high);
  const places = dealt(row);
  const choices = choicesIn(places);
  if (choices === Infinity) return choices;
  const pushes = outside(pushesIn(row), fewestLevelPushes(cards), longest - cards);
  return outside(choices, least, most) + pushes + (isWonByRule(places) === ruleWins ? 0 : 2);
}

/**
 * Too few shuffles suit the high levels to wait for one. So this keeps moving one card of a shuffle to another place,
 * and keeps each change that leaves the row no further from the level.
 */
export function dealLevelRow(random: Random, level: Level, longest: number): number[] {
  for (;;) {
    let row = shuffled(random, level.cards);
    let left = distance(row, level, longest);
    for (let changes = 0; left && changes < PATIENCE; changes++) {
      const changed = [...row];
      const [card] = changed.splice(random(level.cards), 1);
      changed.splice(random(level.cards), 0, card!);
      const after = distance(changed, level, longest);
      if (after <= left) [row, left] = [changed, after];
    }
    if (!left) return row;
  }
}

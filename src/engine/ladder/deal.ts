import { pick, type Random } from '../random.js';
import { CERTAIN, feed, grade } from './grade.js';
import type { LadderOrder } from './levels.js';
import { COLUMNS, type Columns, columnsInPlay, fits, KING, MOST_OF_A_RANK } from './rules.js';
import { solve } from './solve.js';

// Every seed's deal rests on the numbers in this file and on the order in which it draws from `random`.
// It asks the solver and the grader only questions that have one right answer, so they may be tuned freely.

/** The finished ladder turns round at one card in this many. */
const TURN_ODDS = 3;
/** A hard deal is built with one detour, and up to one more for every this many cards. */
const CARDS_PER_DETOUR = 8;
/** While detours are owed, one is tried at this many times the rate that would spread them evenly. */
const DETOUR_EAGERNESS = 2;
const INDEXES = [0, 1, 2, 3, 4];

/** No column starts taller than this, so that a deal looks dealt. */
const tallestFor = (cards: number): number => (cards >> 2) + 2;

/** A finished column, or `null` when the ladder ran into a fifth card of one rank. */
function finishedColumn(random: Random, cards: number): number[] | null {
  const column = [1 + random(KING)];
  const isFree = (rank: number): boolean =>
    rank >= 1 && rank <= KING && column.filter((card) => card === rank).length < MOST_OF_A_RANK;
  for (let direction = random(2) * 2 - 1; column.length < cards;) {
    const top = column.at(-1)!;
    if (!random(TURN_ODDS)) direction = -direction;
    if (!isFree(top + direction)) direction = -direction;
    if (!isFree(top + direction)) return null;
    column.push(top + direction);
  }
  return column;
}

/**
 * Takes `cards − 1` legal moves back from a finished column, steering towards a grade; `null` when it
 * gets stuck. Most steps take a card off the winner. An easy deal allows only the steps after which
 * feeding cannot go wrong. A hard deal also has detours: steps that lay a card from another column on
 * one that the ladder needs sooner, so that the player must move it aside.
 */
function walkBack(random: Random, { cards, difficulty }: LadderOrder): Columns | null {
  const finished = finishedColumn(random, cards);
  if (!finished) return null;
  const winner = random(COLUMNS);
  const others = INDEXES.filter((index) => index !== winner);
  const columns = INDEXES.map((index) => (index === winner ? finished : []));
  // Beside each card, its place in the finished column.
  const places = columns.map((column) => column.map((_, place) => place));
  const carry = (from: number, to: number): void => {
    columns[to]!.push(columns[from]!.pop()!);
    places[to]!.push(places[from]!.pop()!);
  };
  const hasRoom = (to: number): boolean => columns[to]!.length < tallestFor(cards);
  const staysEasy = (to: number): boolean => {
    carry(winner, to);
    const easy = feed(columns, winner) === CERTAIN;
    carry(to, winner);
    return easy;
  };
  let detours = difficulty === 'hard' ? 1 + random(1 + ((cards / CARDS_PER_DETOUR) | 0)) : 0;

  for (let steps = cards - 1; steps; steps--) {
    const empty = others.filter((index) => !columns[index]!.length);
    const choices: [from: number, to: number][] = [];
    if (detours && random(steps) < DETOUR_EAGERNESS * detours) {
      for (const from of others.filter((index) => fits(columns[index]!.at(-1), columns[index]!.at(-2)))) {
        // A card laid on the winner would stop any more coming off it, so only the last step may do that.
        for (const to of steps > 1 ? others : INDEXES) {
          if (hasRoom(to) && places[to]!.at(-1)! < places[from]!.at(-1)!) choices.push([from, to]);
        }
      }
    }
    if (choices.length) detours--;
    else {
      for (const to of empty.length < steps - detours ? others : empty) {
        if (hasRoom(to) && (difficulty !== 'easy' || staysEasy(to))) choices.push([winner, to]);
      }
    }
    if (!choices.length) return null;
    carry(...pick(random, choices)!);
  }
  return columns;
}

/** A deal of the grade with par exactly `cards − 1`: the walk is a line that long, and the solver finds none shorter. */
export function dealColumns(random: Random, order: LadderOrder): Columns {
  const { cards, difficulty, suits = () => true } = order;
  for (;;) {
    const columns = walkBack(random, order);
    if (
      columns &&
      columnsInPlay(columns) === COLUMNS &&
      grade(columns) === difficulty &&
      suits(columns) &&
      !solve(columns, cards - 2, { positions: Infinity })
    ) {
      return columns;
    }
  }
}

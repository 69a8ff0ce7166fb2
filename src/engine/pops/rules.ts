import type { Difficulty } from '../table.js';

export const MOST_CARDS = 13;
export type PopsMove = 'send' | 'push' | 'push2' | 'pop' | 'jam';

export interface Burial {
  /** The lower card. */
  readonly card: number;
  /** The higher card that lies on it. */
  readonly under: number;
}

export interface Places {
  /** Front card first. */
  readonly row: readonly number[];
  /** Bottom card first. */
  readonly pile: readonly number[];
  /** In order, from 1. */
  readonly run: readonly number[];
  readonly buried: Burial | null;
  /** With two piles only. */
  readonly piles?: 2;
  /** With two piles only: the second, bottom card first. */
  readonly pile2?: readonly number[];
  /** With two piles only: the grade of the dealt row. */
  readonly difficulty?: Difficulty;
  /** Only when the row may be one that cannot be sorted. */
  readonly rows?: 'any';
}

/** A row as it is dealt, with one pile. */
export const dealt = (row: readonly number[]): Places => ({ row, pile: [], run: [], buried: null });

/** The moves that this variant of the game has. */
export const movesOf = ({ piles, rows }: Places): PopsMove[] =>
  piles ? ['send', 'push', 'push2', 'pop'] : rows ? ['send', 'push', 'pop', 'jam'] : ['send', 'push', 'pop'];

export const pilesOf = ({ pile, pile2 }: Places): (readonly number[])[] => (pile2 ? [pile, pile2] : [pile]);

export const asMove = (value: unknown, places: Places): PopsMove | undefined =>
  movesOf(places).find((move) => move === value);

/** The card that the run takes next. */
export const wantedBy = ({ run }: Places): number => run.length + 1;

/** The card that a move would take, if there is one. A pop takes the lowest top, which the wanted card always is. */
export function cardFor(places: Places, move: PopsMove): number | undefined {
  if (move !== 'pop') return move === 'jam' ? undefined : places.row[0];
  const tops = pilesOf(places).flatMap((pile) => pile.slice(-1));
  return tops.length ? Math.min(...tops) : undefined;
}

/** The pile that a move pushes onto, if it is a push. */
const pileFor = ({ pile, pile2 }: Places, move: PopsMove): readonly number[] | undefined =>
  move === 'push' ? pile : move === 'push2' ? pile2 : undefined;

/** Whether a move would not be refused. A `jam` never is, true or not, so this gives no answer away. */
export function isLegal(places: Places, move: PopsMove): boolean {
  if (move === 'send' || move === 'pop') return cardFor(places, move) === wantedBy(places);
  return !!(move === 'jam' ? places.rows : pileFor(places, move) && places.row.length);
}

export const legalMoves = (places: Places): PopsMove[] => movesOf(places).filter((move) => isLegal(places, move));

/** The burial that a push would cause, if any. */
export function burialByPush(places: Places, move: PopsMove = 'push'): Burial | null {
  const [card = Infinity, under = 0] = [pileFor(places, move)?.at(-1), places.row[0]];
  return under > card ? { card, under } : null;
}

/** The places after a move, without the other fields of a round. A refused move, or a `jam`, moves no card. */
export function moveCard(places: Places, move: PopsMove): Places {
  const { piles, difficulty, rows } = places;
  let { row, pile, pile2, run, buried } = places;
  const card = isLegal(places, move) && cardFor(places, move);
  if (card) {
    if (move !== 'pop') row = row.slice(1);
    else if (card === pile.at(-1)) pile = pile.slice(0, -1);
    else pile2 = pile2!.slice(0, -1);

    if (move === 'push') pile = [...pile, card];
    else if (move === 'push2') pile2 = [...pile2!, card];
    else run = [...run, card];
    buried = burialByPush(places, move);
  }
  return { row, pile, run, buried, ...(piles && { piles, pile2, difficulty }), ...(rows && { rows }) };
}

import type { Difficulty } from '../table.js';
import { type Call, callOf, cardsNamedBy, threesOf } from './jam.js';

export const MOST_CARDS = 13;
export type MoveKind = 'send' | 'push' | 'push2' | 'pop' | 'jam';
/** With `rows="prove"`, a `jam` must name three cards. */
export type PopsMove = MoveKind | Call;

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
  readonly rows?: 'any' | 'prove';
  /** With `rows="prove"` only: the row as it was dealt, from which a call names its cards. */
  readonly dealtRow?: readonly number[];
  /** After a call that named three cards: those cards, in the order in which they were dealt. */
  readonly picked?: readonly number[];
}

/** A row as it is dealt, with one pile. */
export const dealt = (row: readonly number[]): Places => ({ row, pile: [], run: [], buried: null });

export const kindOf = (move: PopsMove): MoveKind => move.split(' ')[0] as MoveKind;

/** The kinds of move that this variant of the game has. */
export const movesOf = ({ piles, rows }: Places): MoveKind[] =>
  piles ? ['send', 'push', 'push2', 'pop'] : rows ? ['send', 'push', 'pop', 'jam'] : ['send', 'push', 'pop'];

export const pilesOf = ({ pile, pile2 }: Places): (readonly number[])[] => (pile2 ? [pile, pile2] : [pile]);

/** A call may name its cards in any order. It is recorded in the order in which they were dealt. */
export function asMove(value: unknown, places: Places): PopsMove | undefined {
  const { dealtRow } = places;
  if (!dealtRow || typeof value !== 'string' || !/^jam(\s|$)/.test(value))
    return movesOf(places).find((move) => move === value);
  const named = cardsNamedBy(value);
  const cards = dealtRow.filter((card) => named.includes(card));
  return named.length === 3 && cards.length === 3 ? callOf(cards) : undefined;
}

/** Every way to say that the row cannot be sorted. */
export const callsIn = ({ dealtRow }: Places): PopsMove[] => (dealtRow ? threesOf(dealtRow).map(callOf) : ['jam']);

/** The card that the run takes next. */
export const wantedBy = ({ run }: Places): number => run.length + 1;

/** The card that a move would take, if there is one. A pop takes the lowest top, which the wanted card always is. */
export function cardFor(places: Places, move: PopsMove): number | undefined {
  if (move !== 'pop') return kindOf(move) === 'jam' ? undefined : places.row[0];
  const tops = pilesOf(places).flatMap((pile) => pile.slice(-1));
  return tops.length ? Math.min(...tops) : undefined;
}

/** The pile that a move pushes onto, if it is a push. */
const pileFor = ({ pile, pile2 }: Places, move: PopsMove): readonly number[] | undefined =>
  move === 'push' ? pile : move === 'push2' ? pile2 : undefined;

/** Whether a move would not be refused. A `jam` never is, true or not, so this gives no answer away. */
export function isLegal(places: Places, move: PopsMove): boolean {
  if (move === 'send' || move === 'pop') return cardFor(places, move) === wantedBy(places);
  return !!(kindOf(move) === 'jam' ? places.rows : pileFor(places, move) && places.row.length);
}

export const legalMoves = (places: Places): PopsMove[] =>
  movesOf(places).flatMap((move) => (move === 'jam' ? callsIn(places) : isLegal(places, move) ? move : []));

/** The burial that a push would cause, if any. */
export function burialByPush(places: Places, move: PopsMove = 'push'): Burial | null {
  const [card = Infinity, under = 0] = [pileFor(places, move)?.at(-1), places.row[0]];
  return under > card ? { card, under } : null;
}

/** The places after a move, without the other fields of a round. A refused move, or a `jam`, moves no card. */
export function moveCard(places: Places, move: PopsMove): Places {
  const { piles, difficulty, rows, dealtRow } = places;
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
  return {
    row,
    pile,
    run,
    buried,
    ...(piles && { piles, pile2, difficulty }),
    ...(rows && { rows }),
    ...(dealtRow && { dealtRow }),
  };
}

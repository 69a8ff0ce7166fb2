import type { Round } from '../engine/types.js';

/** How far a player has got with one deal. */
export interface Tries {
  /** How many tries have ended. */
  readonly used: number;
  /** The try in hand, or else the last one. */
  readonly round: Round;
  /** Why there will be no more tries. It is kept, so that a later change of the limit reopens nothing. */
  readonly done?: 'solved' | 'spent' | 'gave-up';
}

/** Of two tabs' accounts of one deal, the one that has got further. What is stored as done stays as it is. */
export const further = <Kept extends Tries>(ours: Kept, stored: Kept): Kept =>
  stored.done || (!ours.done && stored.used > ours.used) ? stored : ours;

export const isUnderWay = ({ status, moves }: Round): boolean => status === 'playing' && moves.length > 0;

// The games' own English, for the teachers' pages.
import 'topcard';
import type { CardLadder } from 'topcard';
import type { Round } from 'topcard/engine';
import { GAMES, type Tag } from './index.js';

type Game = typeof CardLadder;
export const englishOf = (tag: string): Game['english'] => (customElements.get(tag) as Game).english;

/** Each move of a line, from the round before the first. */
export function sayMoves(start: Round, moves: readonly unknown[]): string[] {
  const { rules } = GAMES[start.game as Tag];
  let round = start;
  return moves.map((move) => {
    const isLegal = rules.legalMoves(round).some((legal) => JSON.stringify(legal) === JSON.stringify(move));
    const words = englishOf(round.game).move(round, move);
    round = rules.play(round, move);
    return isLegal ? words : `${words} (refused)`;
  });
}

import { fullAllowance } from './allowance.js';
import { restore } from './restore.js';
import { review } from './review.js';
import { replay, roundOf } from './round.js';
import { readSettings } from './settings.js';
import { next, start } from './start.js';
import type { Game, Round, Rules } from './types.js';

/** Makes a whole engine from a game's rules. */
export function createGame<Position, Move, Name extends string, Loss extends string>(
  rules: Rules<Position, Move, Name, Loss>,
): Game<Round<Move, Name, Loss> & Position, Move> {
  const game: Game<Round<Move> & Position, Move> = {
    start: (settings) => start(rules, settings ?? {}),
    next: (round, settings) => next(rules, round, settings ?? {}),
    normalise: (settings) => JSON.stringify(readSettings(rules, settings)),
    legalMoves: (round) => (round.status === 'playing' ? rules.legalMoves(round) : []),
    solve: (round) => rules.solve(round, Infinity, fullAllowance()),
    review: (round) => review(rules, round),
    restore: (stored) => restore(rules, stored),

    play(round, value) {
      const move = rules.asMove(value);
      if (!move) throw new TypeError(`not a move of ${rules.game}`);
      const position = round.status === 'playing' && rules.step(round, move);
      return position ? roundOf(rules, round, position, [...round.moves, move]) : round;
    },

    rewind(round, count) {
      const moves = round.moves.slice(0, count);
      return roundOf(rules, round, replay(rules, round.deal, moves).pop()!, moves);
    },
  };
  // `game` and `reason` come straight from the rules, so they are of the narrower types.
  return game as Game<Round<Move, Name, Loss> & Position, Move>;
}

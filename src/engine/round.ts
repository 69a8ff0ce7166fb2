import { LONGEST_ROUND } from './budget.js';
import { refuser } from './errors.js';
import type { Round, Rules } from './types.js';

/** What stays the same all through a round. */
export type Terms = Pick<Round, 'seed' | 'deal' | 'level' | 'par' | 'budget' | 'assists'>;

export function freeze<Value>(value: Value): Value {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value) as object).forEach(freeze);
  return value;
}

export const cardsIn = ({ deal }: Round): number => deal.match(/\w+/g)?.length ?? 0;

/** The one place where a round is put together, and where it is judged won or lost. */
export function roundOf<Position, Move>(
  rules: Rules<Position, Move>,
  { seed, deal, level, par, budget, assists }: Terms,
  position: Position,
  moves: readonly Move[],
): Round<Move> & Position {
  const ending = rules.ending(position) ?? (moves.length < (budget ?? LONGEST_ROUND) ? null : 'out-of-moves');
  const won = ending === 'won';
  return freeze({
    version: 1,
    game: rules.game,
    seed,
    deal,
    ...(level && { level }),
    par,
    budget,
    movesLeft: budget && budget - moves.length,
    moves,
    status: won ? 'won' : ending ? 'lost' : 'playing',
    reason: won ? null : ending,
    ...position,
    ...(assists && { assists }),
  });
}

/** The start of a round and the position after each of its moves. Refuses a move that could not have been made. */
export function replay<Position, Move>(
  rules: Rules<Position, Move>,
  deal: string,
  moves: readonly (Move | undefined)[],
): Position[] {
  let position = rules.read(deal, refuser('deal', deal));
  const positions = [position];
  for (const move of moves) {
    position =
      (move && !rules.ending(position) && rules.step(position, move)) ||
      refuser('round', `moves[${positions.length - 1}]`)('bad-round', 'This move cannot be played.', {
        field: 'moves',
      });
    positions.push(position);
  }
  return positions;
}

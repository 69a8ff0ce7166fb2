import type { Game, Round } from '../../engine/types.js';

const ON_A_SHORTEST_LINE = '🟩';
const DETOUR = '🟨';
const LOSING = '🟥';
/** For moves that cannot be judged, since a search reached its cap. */
const UNKNOWN = '⬜';

export const SQUARE_NAMES: Readonly<Record<string, string>> = {
  [ON_A_SHORTEST_LINE]: 'shortest',
  [DETOUR]: 'detour',
  [LOSING]: 'losing',
  [UNKNOWN]: 'unknown',
};

/** A square for each move of a try, up to the one after which it could not be won. It tells no move. */
export function squaresOf(engine: Game<Round>, start: Round, moves: readonly unknown[]): string {
  let squares = '';
  let round = start;
  try {
    let line = engine.solve(round)!;
    for (const move of moves) {
      round = engine.play(round, move);
      const rest = JSON.stringify(move) === JSON.stringify(line[0]) ? line.slice(1) : engine.solve(round);
      if (!rest || rest.length > (round.movesLeft ?? Infinity)) return squares + LOSING;
      squares += rest.length < line.length ? ON_A_SHORTEST_LINE : DETOUR;
      line = rest;
    }
    return squares;
  } catch {
    return squares + UNKNOWN;
  }
}

import { LONGEST_ROUND } from './budget.js';
import { refuser } from './errors.js';
import { replay, roundOf } from './round.js';
import { readSeed } from './seed.js';
import { start } from './start.js';
import { readTyped } from './text.js';
import type { Round, Rules } from './types.js';

function check(sound: unknown, field: string): asserts sound {
  if (!sound) refuser('round', field)('bad-round', 'This field is missing, or is not valid for this game.', { field });
}

/** Trusts nothing that can be worked out: par, the cards and the status all come from the deal and the moves. */
export function restore<Position, Move>(rules: Rules<Position, Move>, stored: unknown): Round<Move> & Position {
  const { version, game, seed, deal, budget, moves, assists = 0 } = Object(stored) as Record<string, unknown>;
  check(version === 1, 'version');
  check(game === rules.game, 'game');
  check(seed === null || typeof seed === 'string', 'seed');
  check(budget === null || typeof budget === 'number', 'budget');
  check(Array.isArray(moves) && moves.length <= Math.min(budget ?? LONGEST_ROUND, LONGEST_ROUND), 'moves');
  check(typeof deal === 'string' && readTyped('deal', deal), 'deal');
  check(typeof assists === 'number' && Number.isInteger(assists) && assists >= 0, 'assists');
  const fresh = start(rules, { deal, budget: budget ?? 'none' });

  const played = Array.from(moves, (move) => rules.asMove(move, fresh));
  const position = replay(rules, fresh.deal, played).pop()!;
  return roundOf(rules, { ...fresh, seed: readSeed(seed) || null, assists }, position, played as Move[]);
}

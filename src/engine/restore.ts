import { LONGEST_ROUND } from './budget.js';
import { refuser } from './errors.js';
import { isLevel } from './level.js';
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
  const { version, game, seed, deal, level, budget, moves, assists = 0 } = Object(stored) as Record<string, unknown>;
  check(version === 1, 'version');
  check(game === rules.game, 'game');
  check(seed === null || typeof seed === 'string', 'seed');
  check(level === undefined || isLevel(level), 'level');
  check(budget === null || typeof budget === 'number', 'budget');
  check(Array.isArray(moves) && moves.length <= Math.min(budget ?? LONGEST_ROUND, LONGEST_ROUND), 'moves');
  check(typeof deal === 'string' && readTyped('deal', deal), 'deal');
  check(typeof assists === 'number' && Number.isInteger(assists) && assists >= 0, 'assists');
  const fresh = start(rules, { deal, budget: budget ?? 'none' });

  const played = Array.from(moves, (move) => rules.asMove(move, fresh));
  const position = replay(rules, fresh.deal, played).pop()!;
  return roundOf(rules, { ...fresh, seed: readSeed(seed) || null, level, assists }, position, played as Move[]);
}

/**
 * Replays a claim on the round that was really dealt. The claim's deal is only compared, so it cannot set the solver to
 * work, and its seed and level are never read.
 */
export function verify<Position, Move>(
  rules: Rules<Position, Move>,
  stored: unknown,
  dealt: Round,
): Round<Move> & Position {
  const claim = Object(stored) as Record<string, unknown>;
  for (const field of ['game', 'deal', 'budget'] as const) if (claim[field] !== dealt[field]) refuseClaim(field);
  return restore(rules, { ...claim, seed: dealt.seed, level: dealt.level });
}

export const refuseClaim = (field: string): never =>
  refuser('round', field)('bad-round', 'This field is not what the settings give.', { field });

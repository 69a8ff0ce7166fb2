import { fullAllowance } from './allowance.js';
import { movesFor } from './budget.js';
import { refuser, TooTangledError } from './errors.js';
import { randomFrom } from './random.js';
import { roundOf } from './round.js';
import { resolveSeed, seedAfter } from './seed.js';
import { readSettings } from './settings.js';
import type { Round, Rules, Settings } from './types.js';

/** A small game on a tight budget may have one deal only; `next` then gives it again after this many seeds. */
const MOST_SEEDS_TRIED = 100;

/** Finds the par of a layout that someone typed, refusing one that has none. */
function certify<Position>(rules: Rules<Position, unknown>, position: Position, deal: unknown): number {
  const refuse = refuser('deal', deal);
  try {
    return (rules.solve(position, Infinity, fullAllowance()) ?? refuse('unwinnable', 'It cannot be won.')).length;
  } catch (error) {
    if (error instanceof TooTangledError) refuse('too-tangled', error.message);
    throw error;
  }
}

export function start<Position, Move>(rules: Rules<Position, Move>, settings: Settings): Round<Move> & Position {
  const request = readSettings(rules, settings);
  const { budget } = request;
  const open = (seed: string | null, position: Position, par: number): Round<Move> & Position =>
    roundOf(
      rules,
      { seed, deal: rules.write(position), par, budget: movesFor(budget, par, settings.budget) },
      position,
      [],
    );

  if ('position' in request) return open(null, request.position, certify(rules, request.position, settings.deal));

  const { cards, difficulty } = request;
  const seed = resolveSeed(request.seed);
  // Checked before dealing: the dealer would search for ever for a deal under the least par.
  movesFor(budget, rules.leastPar(cards), settings.budget);
  const longest = budget && !budget.overPar ? budget.moves : Infinity;
  const random = randomFrom([rules.game, cards, difficulty, seed].join());
  const { position, par } = rules.generate(random, { cards, difficulty, longest });
  return open(seed, position, par);
}

export function next<Position, Move>(
  rules: Rules<Position, Move>,
  last: Round,
  settings: Settings,
): Round<Move> & Position {
  let seed = last.seed;
  for (let tried = 1; ; tried++) {
    const round = start(rules, { ...settings, deal: null, seed: seed && seedAfter(seed) });
    if (round.deal !== last.deal || tried === MOST_SEEDS_TRIED) return round;
    seed = round.seed;
  }
}

import { fullAllowance } from './allowance.js';
import { movesFor } from './budget.js';
import { refuser, TooTangledError } from './errors.js';
import { levelOn, LEVELS, readLevel } from './level.js';
import { randomFrom } from './random.js';
import { roundOf } from './round.js';
import { resolveSeed, seedAfter } from './seed.js';
import { readSettings, rivalOfLevel } from './settings.js';
import type { Round, Rules, Settings, Size } from './types.js';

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

const sizeOf = ({ levels }: Rules<unknown, unknown>, level: number): Size => ({
  cards: levels[level - 1]!.cards,
  level,
});

export function start<Position, Move>(rules: Rules<Position, Move>, settings: Settings): Round<Move> & Position {
  const request = readSettings(rules, settings);
  const { budget } = request;
  const open = (seed: string | null, position: Position, par: number, level?: number): Round<Move> & Position =>
    roundOf(
      rules,
      { seed, deal: rules.write(position), level, par, budget: movesFor(budget, par, settings.budget) },
      position,
      [],
    );

  if ('position' in request) return open(null, request.position, certify(rules, request.position, settings.deal));

  const seed = resolveSeed(request.seed);
  const isWeekly = 'level' in request && request.level === 'weekly';
  const { cards, level }: Size =
    'level' in request ? sizeOf(rules, request.level === 'weekly' ? levelOn(seed) : request.level) : request;
  const difficulty = 'difficulty' in request ? request.difficulty : '';
  // Checked before dealing: the dealer would search for ever for a deal under the least par. A weekly game is checked
  // against Sunday's, so that a budget that works on the day when it is set works all week.
  movesFor(budget, rules.leastPar(isWeekly ? sizeOf(rules, LEVELS) : { cards, level }), settings.budget);
  const longest = budget && !budget.overPar ? budget.moves : Infinity;

  // Every deal rests on this text. The second form starts with a bracket, so no plain seed can spell it.
  const { game, variant, dealsAs = variant } = rules;
  const source =
    level || request.series
      ? JSON.stringify([game, dealsAs, level ?? [cards, difficulty], request.series, seed])
      : [game, cards, difficulty, seed].join();
  const { position, par } = rules.generate(randomFrom(source), { cards, level, difficulty, longest });
  return open(seed, position, par, level);
}

/** A new deal stays at the level of the last, unless the settings ask for another level, or for a size or a grade. */
function levelAfter(rules: Rules<unknown, unknown>, last: Round, settings: Settings): number | undefined {
  const asked = readLevel(settings.level);
  if (asked === 'weekly') return last.level ?? start(rules, { ...settings, deal: null }).level;
  return asked ?? (rivalOfLevel(settings) ? undefined : last.level);
}

export function next<Position, Move>(
  rules: Rules<Position, Move>,
  last: Round,
  settings: Settings,
): Round<Move> & Position {
  const level = levelAfter(rules, last, settings);
  let seed = last.seed;
  for (let tried = 1; ; tried++) {
    const round = start(rules, { ...settings, level, deal: null, seed: seed && seedAfter(seed) });
    if (round.deal !== last.deal || tried === MOST_SEEDS_TRIED) return round;
    seed = round.seed;
  }
}

import { fullAllowance } from './allowance.js';
import { LONGEST_ROUND } from './budget.js';
import { refuseClaim, restore, verify } from './restore.js';
import { review } from './review.js';
import { freeze, replay, roundOf } from './round.js';
import { readSettings } from './settings.js';
import { next, start } from './start.js';
import type { Game, Round, Rules, Settings } from './types.js';

/**
 * Makes a whole engine from a game's rules. `rulesFor` picks the variant. It is given settings or a round,
 * so a round names its variant in fields that are named after the settings.
 */
export function createGame<Position, Move, Name extends string, Loss extends string>(
  rulesFor: (settings: Settings) => Rules<Position, Move, Name, Loss>,
): Game<Round<Move, Name, Loss> & Position, Move> {
  type Played = Round<Move> & Position;

  function rewind(round: Played, count: number): Played {
    const rules = rulesFor(round);
    const moves = round.moves.slice(0, count);
    return roundOf(rules, round, replay(rules, round.deal, moves).pop()!, moves);
  }
  const assisted = (round: Played, count: number): Played =>
    rewind({ ...round, assists: (round.assists ?? 0) + 1 }, count);

  const game: Game<Played, Move> = {
    start: (settings) => start(rulesFor(settings ?? {}), settings ?? {}),
    next: (round, settings) => next(rulesFor(settings ?? {}), round, settings ?? {}),
    legalMoves: (round) => (round.status === 'playing' ? rulesFor(round).legalMoves(round) : []),
    moveList: (round) => rulesFor(round).allMoves ?? game.legalMoves(round),
    solve: (round) => rulesFor(round).solve(round, Infinity, fullAllowance()),
    review: (round) => review(rulesFor(round), round),
    restore: (stored) => restore(rulesFor(stored ?? {}), stored),
    rewind,
    undo: (round) => (round.moves.length ? assisted(round, round.moves.length - 1) : round),
    hidesPar: (round) => !!rulesFor(round).hidesPar,

    variantOf(settings) {
      const { variant } = rulesFor(settings);
      return Object.fromEntries(variant ? [variant] : []);
    },

    dealName: ({ game, deal, piles, rows }: Played & Settings) => [game, deal, piles, rows].join(),

    verify(stored, settings) {
      const [rules, claimed] = [rulesFor(settings ?? {}), rulesFor(stored ?? {})];
      if (String(claimed.variant) !== String(rules.variant)) refuseClaim((rules.variant ?? claimed.variant)![0]);
      return verify(rules, stored, game.start(settings));
    },

    play(round, value) {
      const rules = rulesFor(round);
      const move = rules.asMove(value, round);
      if (!move) throw new TypeError(`not a move of ${rules.game}`);
      const position = round.status === 'playing' && rules.step(round, move);
      return position ? roundOf(rules, round, position, [...round.moves, move]) : round;
    },

    hint(round) {
      if (round.status !== 'playing') return { round, move: null };
      const made = round.moves.length;
      const line = rulesFor(round).solve(round, (round.budget ?? LONGEST_ROUND) - made, fullAllowance());
      return { round: assisted(round, made), move: line?.[0] ?? null };
    },

    normalise(settings) {
      const rules = rulesFor(settings);
      return JSON.stringify([rules.variant?.[0], readSettings(rules, settings)]);
    },

    choices(settings) {
      const { sizes, grades, levels } = rulesFor(settings ?? {});
      return { sizes: freeze(sizes), grades: freeze(grades), levels: freeze(levels.map(({ cards }) => ({ cards }))) };
    },
  };
  // `game` and `reason` come straight from the rules, so they are of the narrower types.
  return game as unknown as Game<Round<Move, Name, Loss> & Position, Move>;
}

import { fullAllowance } from './allowance.js';
import { LONGEST_ROUND, writeBudget } from './budget.js';
import { refuseClaim, restore, verify } from './restore.js';
import { review } from './review.js';
import { freeze, replay, roundOf } from './round.js';
import { readSettings } from './settings.js';
import { next, start } from './start.js';
import { namesIn, type Table } from './table.js';
import type { Game, Round, Rules, Settings } from './types.js';

/**
 * Makes a whole engine from a game's rules. `rulesFor` picks the variant. It is given settings or a round,
 * so a round names its variant in fields that are named after the settings.
 */
export function createGame<Position, Move, Name extends string, Loss extends string>(
  table: Table,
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
    settings: freeze(table),
    settingsFor: (settings) => freeze(rulesFor(settings).settings),
    start: (settings) => start(rulesFor(settings ?? {}), settings ?? {}),
    next: (round, settings) => next(rulesFor(settings ?? {}), round, settings ?? {}),
    legalMoves: (round) => (round.status === 'playing' ? rulesFor(round).legalMoves(round) : []),
    moveList: (round) => rulesFor(round).allMoves?.(round) ?? game.legalMoves(round),
    solve: (round) => rulesFor(round).solve(round, Infinity, fullAllowance()),
    review: (round) => review(rulesFor(round), round),
    restore: (stored) => restore(rulesFor(stored ?? {}), stored),
    rewind,
    undo: (round) => (round.moves.length ? assisted(round, round.moves.length - 1) : round),
    hidesPar: (round) => !!rulesFor(round).hidesPar,
    cannotBeWon: (round) => !!rulesFor(round).cannotBeWon?.(rewind(round, 0)),

    dealName(round) {
      // Each setting that chooses a variant has its own place in the name, and the first two places are always there.
      const places = ['', ''];
      const { variant } = rulesFor(round);
      if (variant) places[namesIn(table, 'isVariant').indexOf(variant[0])] = variant[1];
      return [round.game, round.deal, ...places].join();
    },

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
      const { variant } = rules;
      // A setting's name alone stands for its first choice after the default.
      const name = variant && (table[variant[0]]!.choices![1] === variant[1] ? variant[0] : variant.join('='));
      return JSON.stringify([name, readSettings(rules, settings)]);
    },

    read(settings) {
      const rules = rulesFor(settings);
      const { budget, ...request } = readSettings(rules, settings);
      const deal = 'position' in request ? { deal: rules.write(request.position) } : request;
      const variant = Object.fromEntries(rules.variant ? [rules.variant] : []);
      const values = Object.entries<string | number>({ ...deal, budget: writeBudget(budget), ...variant });
      return Object.fromEntries(values.filter(([, value]) => value).map(([name, value]) => [name, String(value)]));
    },

    choices(settings) {
      const { levels, settings: rows } = rulesFor(settings ?? {});
      const { cards, difficulty } = rows;
      return freeze({
        sizes: { ...cards!.range!, usual: Number(cards!.usual) },
        grades: difficulty && { choices: difficulty.choices!, usual: difficulty.usual! },
        levels: levels.map(({ cards }) => ({ cards })),
      });
    },
  };
  // `game` and `reason` come straight from the rules, so they are of the narrower types.
  return game as unknown as Game<Round<Move, Name, Loss> & Position, Move>;
}

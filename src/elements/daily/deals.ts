// The deal of each day: the one that its date gives, or the one that the page has chosen for it in `deals`.
import type { SettingValue } from '../../engine/text.js';
import type { Round } from '../../engine/types.js';
import { attempt } from '../../progress/attempt.js';
import { chosenDealsIn, MOST_DATES } from '../../progress/chosen-deals.js';
import type { GivenSettings } from '../game/round/settings.js';
import { wordCode } from '../game/text/words.js';
import type { WrappedGame } from '../game/wrapper.js';
import { refuse, type WrapperError } from '../wrapper/errors.js';
import { readDay } from './dates.js';
import { dailyWords } from './messages.js';

/** All that decides a daily's deals. */
export interface Dealing {
  readonly game: WrappedGame;
  /** The game's settings that choose its deals. */
  readonly dealSettings: GivenSettings;
  /** The text of each chosen deal, by its date. */
  readonly deals: ReadonlyMap<string, string>;
  /** What is wrong with the entries that were left out. Their days are dealt as usual. */
  readonly badEntries: readonly WrapperError[];
}

const refuseEntry = (day: string, deal: string, message: string, cause: string): never =>
  refuse('deals', deal, 'bad-entry', `On ${day}: ${message}`, { day, cause });

/** Does some work on a chosen deal. If the engine refuses the deal, the error names its date. */
function withEntry<Value>(game: WrappedGame, day: string, deal: string, work: () => Value): Value {
  const { value, error } = attempt(work);
  return error ? refuseEntry(day, deal, error.message, wordCode(game.words(), error.code, error.params)) : value!;
}

/** Reads every entry of `deals`, and solves none. A mistake in the list must never cost readers their puzzle. */
export function readDeals(
  value: SettingValue,
  game: WrappedGame,
  settings: GivenSettings,
): Pick<Dealing, 'deals' | 'badEntries'> {
  const { value: entries = [], error } = attempt(() => {
    const all = chosenDealsIn(value);
    if (all.length <= MOST_DATES) return all;
    return refuse('deals', value, 'too-many-dates', `It may have at most ${MOST_DATES} dates.`, { most: MOST_DATES });
  });

  const deals = new Map<string, string>();
  const errors = entries.map(
    ([date, deal]) =>
      attempt(() => {
        const day = readDay('deals', date)!;
        if (!deal || (deals.get(day) ?? deal) !== deal)
          refuseEntry(
            day,
            deal,
            'A date must have exactly one deal, in one cell of one line.',
            dailyWords(game).oneDeal(),
          );
        withEntry(game, day, deal, () => game.engine.normalise({ ...settings, deal }));
        deals.set(day, deal);
      }).error,
  );
  const badEntries = [error, ...errors].filter((found) => !!found);
  for (const { params } of badEntries) deals.delete(params.day as string);
  return { deals, badEntries };
}

export interface Dealt {
  /** The deal before any move. There is none if the game's settings allow none, as when the budget is too small. */
  readonly fresh: Round | undefined;
  /** Why the deal that the page chose for the day was passed over. */
  readonly refusal?: WrapperError;
}

export function dealFor({ game, dealSettings, deals }: Dealing, day: string): Dealt {
  const { engine } = game;
  const deal = deals.get(day);
  const start = (): Round => engine.rewind({ ...engine.start({ ...dealSettings, deal }), seed: day }, 0);
  const { value: chosen, error: refusal } = attempt(() => (deal ? withEntry(game, day, deal, start) : undefined));
  return { fresh: chosen ?? attempt(() => engine.start({ ...dealSettings, seed: day })).value, refusal };
}

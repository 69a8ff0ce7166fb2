// The deal of each day: the one that its date gives, or the one that the page has chosen for it in `deals`.
import type { SettingValue } from '../../engine/text.js';
import type { Round } from '../../engine/types.js';
import { attempt } from '../../progress/attempt.js';
import { chosenDealsIn, MOST_DATES } from '../../progress/chosen-deals.js';
import type { GivenSettings } from '../game/round/settings.js';
import { wordCode } from '../game/text/words.js';
import type { WrappedGame } from '../game/wrapper.js';
import { refuse } from '../wrapper/errors.js';
import { readDay } from './dates.js';
import { dailyWords } from './messages.js';

/** The text of each chosen deal, by its date. */
type ChosenDeals = ReadonlyMap<string, string>;

/** All that decides a daily's deals. */
export interface Dealing {
  readonly game: WrappedGame;
  /** The game's settings that choose its deals. */
  readonly dealSettings: GivenSettings;
  readonly deals: ChosenDeals;
}

const refuseEntry = (day: string, deal: string, message: string, cause: string): never =>
  refuse('deals', deal, 'bad-entry', `On ${day}: ${message}`, { day, cause });

/** Does some work on a chosen deal. If the engine refuses the deal, the error names its date. */
function withEntry<Value>(game: WrappedGame, day: string, deal: string, work: () => Value): Value {
  const { value, error } = attempt(work);
  return error ? refuseEntry(day, deal, error.message, wordCode(game.words(), error.code, error.params)) : value!;
}

/** Reads every entry of `deals`, and solves none. Throws a `SettingsError`. */
export function readDeals(value: SettingValue, game: WrappedGame, settings: GivenSettings): ChosenDeals {
  const entries = chosenDealsIn(value);
  if (entries.length > MOST_DATES)
    refuse('deals', value, 'too-many-dates', `It may have at most ${MOST_DATES} dates.`, { most: MOST_DATES });

  const deals = new Map<string, string>();
  for (const [date, deal] of entries) {
    const day = readDay('deals', date)!;
    if (!deal || (deals.get(day) ?? deal) !== deal)
      refuseEntry(day, deal, 'A date must have exactly one deal.', dailyWords(game).oneDeal());
    withEntry(game, day, deal, () => game.engine.normalise({ ...settings, deal }));
    deals.set(day, deal);
  }
  return deals;
}

/**
 * A day's deal, or nothing if the game's settings allow none, as when the budget is too small. Throws a `SettingsError`
 * for a chosen deal that cannot be won.
 */
export function dealFor({ game, dealSettings, deals }: Dealing, day: string): Round | undefined {
  const { engine } = game;
  const deal = deals.get(day);
  if (!deal) return attempt(() => engine.start({ ...dealSettings, seed: day })).value;
  return withEntry(game, day, deal, () => engine.rewind({ ...engine.start({ ...dealSettings, deal }), seed: day }, 0));
}

// A daily solves only the day on show. The builder solves every chosen deal, so that no reader is the first to meet a bad one.
import { attempt } from '~/progress/attempt';
import { chosenDealsIn } from '~/progress/chosen-deals';
import { GAMES, type Tag, VARIANT_SETTINGS } from '../games/index.js';
import { pick, type Values } from '../shared/address.js';

/** The form is checked at each key press, and solving a deal can take a long search. */
const playable = new Map<string, boolean>();

/** The first date in `deals` whose deal cannot be won under the other settings. The list must be one that a daily reads. */
export function unplayableDate(game: Tag, values: Values): string | undefined {
  const settings = pick(values, ['budget', ...VARIANT_SETTINGS]);
  return chosenDealsIn(values.deals).find(([, deal]) => {
    const key = JSON.stringify([game, settings, deal]);
    if (!playable.has(key)) playable.set(key, !attempt(() => GAMES[game].rules.start({ ...settings, deal })).error);
    return !playable.get(key);
  })?.[0];
}

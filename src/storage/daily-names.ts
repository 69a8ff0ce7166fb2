// The names under which a daily is stored. Each name has its own tries, and several names may share one history.
import type { Game, Round, Settings } from '../engine/types.js';

/** Picks the tag, the second pile and the series out of a `nameWithoutKey`. Only these make it another puzzle. */
const PUZZLE = /^([a-z-]+)\[(?:"(piles)"|[^,]+),\{(?:.*"series":(".*"))?.*\}\]$/s;

/** The name of a daily that has no `storage-key`. Throws a `SettingsError` for settings that the game refuses. */
export const nameWithoutKey = (tag: string, engine: Game<Round>, settings: Settings): string =>
  tag + engine.normalise({ ...settings, seed: 'daily' }).replaceAll('#', '\\u0023');

/** Keys share a history if they agree up to a `#`. A key is in lower case, so none can spell the name of a kind of game. */
export function historyName(name: string): string {
  const [, tag, piles = '', series = ''] = PUZZLE.exec(name) ?? [];
  return tag ? ['Kind', tag, piles, series].join(':') : name.split('#')[0]!;
}

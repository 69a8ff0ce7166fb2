// The attributes that both wrappers have, and what they need of their games' settings.
import { readChoice } from '../../engine/settings.js';
import { readText, readTyped, type SettingValue, wholeNumber, wordsOf } from '../../engine/text.js';
import type { GivenSettings } from '../game/round/settings.js';
import type { WrappedGame } from '../game/wrapper.js';
import { refuse } from './errors.js';
import { WRAPPER_SETTINGS } from './table.js';

export const trimmed = (value: SettingValue): string => String(value ?? '').trim();

/** How many tries a deal allows. `none` gives `Infinity`. */
export function readTries(value: SettingValue): number {
  const { range, usual } = WRAPPER_SETTINGS.tries;
  const { least, most } = range;
  const text = readTyped('tries', value) || usual;
  const tries = text === 'none' ? Infinity : wholeNumber(text);
  if (text === 'none' || (tries >= least && tries <= most)) return tries;
  return refuse('tries', value, 'bad-tries', `It must be a number from ${least} to ${most}, or none.`, { most });
}

/** Case and outer spaces do not count. The result is empty when there is no key. */
export const readStorageKey = (value: SettingValue): string => readText('storage-key', value);

/** Whether the `storage` attribute asks for play to stay in memory. */
export const staysInMemory = (value: SettingValue): boolean => !!readChoice('storage', value, WRAPPER_SETTINGS.storage);

/** Refuses a game's setting that has no place inside a wrapper. */
export const refuseInside = (tag: string, setting: string, value: unknown): never =>
  refuse(setting, value, 'not-inside', `It cannot be used inside <${tag}>.`, { tag });

/**
 * The settings that overrule a game's own inside a wrapper. Its `controls` choose only whether it has Undo and Hint.
 * A worked solution is refused, because it would give the deal away.
 */
export function overridesFor(tag: string, { settings: { view, controls } }: WrappedGame): GivenSettings {
  if (readTyped('view', view) === 'solution') refuseInside(tag, 'view', view);
  const assists = wordsOf(readTyped('controls', controls)).filter((word) => word === 'undo' || word === 'hint');
  return { controls: ['restart', 'review', ...new Set(assists)].join(' '), view: undefined };
}

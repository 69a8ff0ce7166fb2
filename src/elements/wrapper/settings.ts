import { type ErrorCode, type ErrorParams, refuser, type SettingsError } from '../../engine/errors.js';
import { readText, readTyped, type SettingValue, wholeNumber } from '../../engine/text.js';
import type { Guest } from '../game/wrapper.js';

export const MOST_TRIES = 9;
const USUAL_TRIES = 3;

/** Each wrapper adds the codes of its own errors. A code is worded by the message that is named after it. */
export interface WrapperCodes {
  'bad-tries': true;
  'no-game': true;
  'not-inside': true;
}

/** A `SettingsError`, with a game's code or a wrapper's. */
export type WrapperError = Omit<SettingsError, 'code'> & { readonly code: ErrorCode | keyof WrapperCodes };

export const refuse = (
  setting: string,
  value: unknown,
  code: keyof WrapperCodes,
  cause: string,
  params?: ErrorParams,
): never => refuser(setting, value)(code as ErrorCode, cause, params);

/** How many tries a deal allows; `Infinity` for `none`. */
export function readTries(value: SettingValue): number {
  const text = readTyped('tries', value);
  if (text === 'none') return Infinity;
  const tries = text ? wholeNumber(text) : USUAL_TRIES;
  if (tries >= 1 && tries <= MOST_TRIES) return tries;
  return refuse('tries', value, 'bad-tries', `expected 1 to ${MOST_TRIES}, or none`, { most: MOST_TRIES });
}

/** Case and outer spaces do not count. Empty when it is absent. */
export const readStorageKey = (value: SettingValue): string => readText('storage-key', value);

/** Refuses a game's setting that has no place inside a wrapper. */
export const refuseInside = (tag: string, setting: string, value: unknown): never =>
  refuse(setting, value, 'not-inside', `does not apply inside <${tag}>`, { tag });

/** A worked solution would give the deal away. */
export function refuseSolution(tag: string, { settings: { view } }: Guest): void {
  if (readTyped('view', view) === 'solution') refuseInside(tag, 'view', view);
}

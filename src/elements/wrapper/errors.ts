import { type ErrorCode, type ErrorParams, refuser, type SettingsError } from '../../engine/errors.js';
import type { LanguageController } from '../game/text/language.js';
import { sayError } from '../game/text/narration.js';
import { wordCode, type Words } from '../game/text/words.js';
import { english } from './messages.js';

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

export const refuseNoGame = (tag: string): never =>
  refuse('game', '', 'no-game', `There is no game inside <${tag}>.`, { tag });

/** An error in the page's language. `own` is the name of the wrapper's own section of messages, and its English. */
export function sayWrapperError(
  language: LanguageController,
  own: readonly [name: string, english: object],
  error: WrapperError,
): string {
  const shared = language.words<object>('wrapper', english) as Words;
  const cause = wordCode(shared, error.code, error.params) as string | undefined;
  if (error.code === 'no-game') return cause!;
  return sayError(cause ? shared : language.words(...own), error as SettingsError);
}

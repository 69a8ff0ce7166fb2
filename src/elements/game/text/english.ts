import type { SettingsError } from '../../../engine/errors.js';
import type { Round } from '../../../engine/types.js';
import type { GameKit } from '../kit.js';
import { common, type GameValues } from './messages.js';
import { wordCode, wordsFrom } from './words.js';

/** A game's own words, for a page that has no game on show, such as an answer key. */
export function inEnglish(kit: unknown) {
  const { english, narration } = kit as GameKit;
  const say = wordsFrom<GameValues>([{ any: english }, { any: common }], () => 'any');
  return {
    /** A move as a phrase, given the round before it. */
    move: (before: Round, move: unknown): string => narration.move(say, { before, move }),
    /** Why a setting was refused, as a sentence. */
    cause: ({ code, params }: SettingsError): string => wordCode(say, code, params),
  };
}

import type { SettingsError } from '../../../engine/errors.js';
import type { Round } from '../../../engine/types.js';
import type { GameKit } from '../kit.js';
import { common, type GameValues } from './messages.js';
import { wordCode, wordsFrom } from './words.js';

export interface English {
  move(before: Round, move: unknown): string;
  cause(error: SettingsError): string;
}

/** A game's own words, for a page that has no game on show, such as an answer key. */
export function inEnglish(kit: unknown): English {
  const { english, narration } = kit as GameKit;
  const say = wordsFrom<GameValues>([{ any: english }, { any: common }], () => 'any');
  return {
    move: (before, move) => narration.move(say, { before, move }),
    cause: ({ code, params }) => wordCode(say, code, params),
  };
}

import { SettingsError } from 'topcard/engine';
import { readProgress } from '~/progress/progress-text';
import type { Tries } from '~/progress/tries';
import { dealGame, type SetDeal } from './dealing.js';

/** Plays the moves of a hand-in link again, and returns each game's result. Throws an error for the teacher to read. */
export function replayHandIn(deals: readonly SetDeal[], progress: string): Tries[] {
  try {
    return readProgress(deals.map(dealGame), progress);
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    const fault = error.params.field === 'format' ? 'was cut short' : 'is damaged: its moves do not fit its deals';
    throw new Error(`This hand-in link ${fault}. Ask for it again, and copy all of it.`, { cause: error });
  }
}

import { choose } from '../../../engine/settings.js';
import { readTyped, wordsOf } from '../../../engine/text.js';
import type { Settings } from '../../../engine/types.js';

export type Control = 'new-deal' | 'restart' | 'review';
const CONTROLS: readonly Control[] = ['new-deal', 'restart', 'review'];

/** The controls that the settings ask for, in the order shown. Throws a `SettingsError` for an unknown one. */
export function readControls({ controls, deal }: Settings & { controls?: unknown }): readonly Control[] {
  const words = wordsOf(readTyped('controls', controls));
  if (!words.length) return CONTROLS.slice(readTyped('deal', deal) ? 1 : 0);
  // `none` is a choice only on its own.
  for (const word of words) choose('controls', controls, word, words[1] ? CONTROLS : [...CONTROLS, 'none']);
  return CONTROLS.filter((control) => words.includes(control));
}

import { SettingsError } from '../../engine/errors.js';
import { isDaily, readSeed } from '../../engine/seed.js';
import type { Round } from '../../engine/types.js';
import { type DealtGame, dealForLesson } from '../../progress/progress-text.js';
import type { Tries } from '../../progress/tries.js';
import { wordCode } from '../game/text/words.js';
import type { Guest } from '../game/wrapper.js';
import { refuse, refuseSolution } from '../wrapper/settings.js';
import { english, type LessonValues } from './messages.js';

declare module '../wrapper/settings.js' {
  interface WrapperCodes {
    'in-game': true;
    'too-many-games': true;
    'bad-hand-in': true;
  }
}

/** A game of a lesson, and how far the student has got with it. */
export interface Exercise extends DealtGame {
  readonly guest: Guest;
  /** The storage key and the settings that it was dealt for. */
  readonly terms: string;
  tries: Tries;
  /** The round that its game is known to show. */
  onBoard?: Round;
  /** Whether the game is being played again after it was done, which counts for nothing. */
  isPractice?: boolean;
}

/**
 * The exercise for a game: one of those `known`, unless its settings have changed. The way to the other games lies
 * in a game's bar, so one that cannot be dealt is an error of the whole lesson.
 */
export function exerciseOf(guest: Guest, number: number, storageKey: string, known: readonly Exercise[]): Exercise {
  const { engine, settings } = guest;
  const refuseGame = (setting: string, value: unknown, message: string, cause: string): never =>
    refuse(setting, value, 'in-game', `game ${number}: ${message}`, { number, cause });
  refuseSolution('topcard-lesson', guest);
  try {
    const terms = storageKey + engine.normalise(settings);
    const exercise = known.find((one) => one.guest === guest && one.terms === terms);
    if (exercise) return exercise;
    const task = dealForLesson(engine, settings);
    const isFixed = !task.fresh.seed || (readSeed(settings.seed) && !isDaily(settings.seed));
    if (isFixed) return { ...task, guest, terms, tries: { used: 0, round: task.fresh } };
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    refuseGame(error.setting, error.value, error.message, wordCode(guest.words(), error.code, error.params));
  }
  const cause = guest.words<LessonValues>('lesson', english).notFixed();
  return refuseGame('seed', settings.seed ?? '', 'expected a deal or a fixed seed', cause);
}

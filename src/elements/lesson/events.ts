import type { TopcardEventMap } from '../game/events.js';

export interface Score {
  readonly solved: number;
  readonly total: number;
}

/** The `detail` of `topcard-progress`. */
export interface LessonProgress {
  readonly score: Score;
  readonly progress: string;
}

/** Its games' events pass through a lesson too. */
export interface LessonEventMap extends TopcardEventMap {
  'topcard-progress': CustomEvent<LessonProgress>;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'topcard-progress': CustomEvent<LessonProgress>;
  }
}

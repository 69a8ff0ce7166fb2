import type { Score } from '../../progress/lesson-work.js';
import type { TopcardEventMap } from '../game/events.js';
import type { ShareDetail } from '../wrapper/share.js';

/** The `detail` of `topcard-progress`. */
export interface LessonProgress {
  readonly score: Score;
  readonly progress: string;
}

/** Its games' events pass through a lesson too. */
export interface LessonEventMap extends TopcardEventMap {
  'topcard-share': CustomEvent<ShareDetail>;
  'topcard-progress': CustomEvent<LessonProgress>;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'topcard-progress': CustomEvent<LessonProgress>;
  }
}

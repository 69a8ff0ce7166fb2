import type { TopcardEventMap } from '../game/events.js';
import type { ShareDetail } from '../wrapper/share.js';

/** The `detail` of `topcard-day-end`. */
export interface DayEnd {
  readonly day: string;
  readonly solved: boolean;
  readonly triesUsed: number;
  /** How many moves the last try had. */
  readonly moves: number;
  readonly par: number;
  /** It is `null` for a deal that has no level. */
  readonly level: number | null;
}

/** The `detail` of a daily's `topcard-progress`. */
export interface DailyProgress {
  readonly backup: string;
}

/** Its game's events pass through a daily too. */
export interface DailyEventMap extends TopcardEventMap {
  'topcard-share': CustomEvent<ShareDetail>;
  'topcard-day-end': CustomEvent<DayEnd>;
  'topcard-progress': CustomEvent<DailyProgress>;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'topcard-day-end': CustomEvent<DayEnd>;
  }
}

import type { DailySnapshot } from './snapshot.js';

/** One more button for the ending. */
export interface Onward {
  readonly label: string;
  press(): void;
}

/** What the player has opened or closed. A move, or another day, clears all of it. */
export interface DailyUi {
  /** While the calendar is open, the date that is its tab stop. */
  readonly cursor?: string;
  /** While the chart is open, the wins on each try. A calendar that was open stays open beneath it. */
  readonly winsByTry?: readonly number[];
  /** The share text, while it is shown to be copied by hand. */
  readonly toCopy?: string;
  readonly isCopied?: boolean;
  /** While "Move to another device" is open, this device's backup and the latest thing to tell the player. */
  readonly transfer?: { readonly backup: string; readonly news?: string };
}

/** All that a daily's views are given. */
export interface DailyProps {
  readonly snapshot: DailySnapshot;
  readonly ui: DailyUi;
  readonly onward: Onward | null | undefined;
  readonly actions: {
    show(ui: DailyUi): void;
    open(day: string): void;
    giveUp(): void;
    share(): void;
    showResult(): void;
    openTransfer(): void;
    /** Gives this device's backup with the other one added to it, or throws a `SettingsError`. */
    restore(backup: string): { readonly isSaved: boolean; readonly backup: string };
  };
}

// All that the site keeps of a player's play. Nothing in this folder needs a browser.
import type { DayRecord } from '~/progress/daily-records';
import type { Marks } from '~/progress/history';
import { historyRecord, storedDays } from '~/storage/daily';
import { StoredRecord } from '~/storage/record';
import type { Store } from '~/storage/store';
import type { Puzzle } from '../games/puzzles.js';
import type { Collection } from './collection.js';
import { type Result, resultsIn } from './results.js';
import { isShapedLikeRound, SavedRounds } from './rounds.js';

/** The play on one date under one `storage-key`. Its round has not been replayed, so it is only to be looked at. */
export interface StoredDay extends DayRecord {
  readonly name: string;
  readonly day: string;
}

export class Records {
  readonly store: Store;
  readonly results: Collection<Result>;
  readonly rounds: SavedRounds;

  constructor(store: Store) {
    this.store = store;
    this.results = resultsIn(store);
    this.rounds = new SavedRounds(store);
  }

  /** How each finished day of a puzzle ended. `<topcard-daily>` writes this record, and its ending counts it. */
  marksOf({ name }: Puzzle): Marks {
    return historyRecord(this.store, name).get()?.marks ?? {};
  }

  /** The days of a puzzle that still hold their tries, at any size, from a date on. To replay them all would be slow. */
  daysOf(puzzle: Puzzle, since = ''): StoredDay[] {
    const found = storedDays(this.store, puzzle.name).filter(({ day }) => day >= since);
    return found.flatMap(({ name, day }) => {
      const record = new StoredRecord<StoredDay>(this.store, `topcard:day:${name}:${day}`, {
        read: (fields) => {
          const stored = { ...(fields as unknown as DayRecord), name, day };
          return Number.isInteger(stored.used) && isShapedLikeRound(stored.round) && stored;
        },
      });
      return record.get() ?? [];
    });
  }
}

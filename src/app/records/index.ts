// All that the site keeps of a player's play. Nothing in this folder needs a browser.
import { type DailySummary, readDaily } from '~/storage/daily-summary';
import { type DailyTransfer, dailyTransfer } from '~/storage/daily-transfer';
import type { Store } from '~/storage/store';
import { GAMES } from '../games/index.js';
import { type Puzzle, puzzleNamed } from '../games/puzzles.js';
import type { Collection } from './collection.js';
import { type Result, resultsIn } from './results.js';
import { SavedRounds } from './rounds.js';

export class Records {
  readonly store: Store;
  readonly results: Collection<Result>;
  readonly rounds: SavedRounds;
  /** The records that `<topcard-daily>` keeps, to move them whole. */
  readonly dailies: DailyTransfer;

  constructor(store: Store) {
    this.store = store;
    this.results = resultsIn(store);
    this.rounds = new SavedRounds(store);
    this.dailies = dailyTransfer(store, (name) => {
      const puzzle = puzzleNamed(name);
      return puzzle && GAMES[puzzle.game].rules;
    });
  }

  /** Where the player stands with a daily puzzle, at all of its sizes together. */
  summaryOf({ name }: Puzzle, today: string): DailySummary {
    return readDaily(this.store, name, today);
  }
}

// What a daily tells its page, each thing once.
import { daysToBackUp } from '../../progress/backup.js';
import type { DailyRecords } from '../../progress/daily-records.js';
import type { WrapperError } from '../wrapper/errors.js';
import { allRecords, type DailySnapshot } from './snapshot.js';

export class News {
  readonly #reported = new Set<string>();
  #days: DailyRecords['days'] = {};
  #contents = '';

  /** The bad entries of `deals` that have not been reported yet. */
  badEntries({ settings, refusal }: DailySnapshot): WrapperError[] {
    return [...settings.badEntries, ...(refusal ? [refusal] : [])].filter(
      ({ message }) => !this.#reported.has(message) && this.#reported.add(message),
    );
  }

  /**
   * Whether the backup has changed since this was last asked. It compares what goes into one, because writing it would
   * deal again at every move. A request changes only the days that its snapshot holds, so storage is not listed for one.
   */
  hasNewBackup(snapshot: DailySnapshot, isRequested: boolean): boolean {
    const { records, today } = snapshot.state;
    const days = (this.#days = isRequested ? { ...this.#days, ...records.days } : allRecords(snapshot).days);
    const play = daysToBackUp({ ...records, days }, today).map(([day, { round, used, done }]) =>
      JSON.stringify([day, round.moves, round.assists, used, done]),
    );
    const last = this.#contents;
    const contents = [...Object.entries(records.marks), ...play].sort().join();
    this.#contents = contents && snapshot.settings.name + contents;
    return this.#contents !== last;
  }
}

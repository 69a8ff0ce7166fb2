// What a daily tells its page, each thing once.
import { daysToBackUp, writeBackup } from '../../progress/backup.js';
import type { DailyRecords } from '../../progress/daily-records.js';
import type { WrapperError } from '../wrapper/errors.js';
import type { DailyProgress } from './events.js';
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
   * The backup, if it has changed since this was last asked. Writing one deals again, so what goes into it is compared,
   * and it is written only when it is read. A request changes no day but its snapshot's, so storage is not listed for one.
   */
  progress(snapshot: DailySnapshot, isRequested: boolean): DailyProgress | undefined {
    const { records, today } = snapshot.state;
    const days = (this.#days = isRequested ? { ...this.#days, ...records.days } : allRecords(snapshot).days);
    const play = daysToBackUp({ ...records, days }, today).map(([day, { round, used, done }]) =>
      JSON.stringify([day, round.moves, round.assists, used, done]),
    );
    const last = this.#contents;
    const contents = [...Object.entries(records.marks), ...play].sort().join();
    this.#contents = contents && snapshot.settings.name + contents;
    if (this.#contents === last) return undefined;
    return {
      get backup() {
        return writeBackup(snapshot.settings, { ...records, days }, today);
      },
    };
  }
}

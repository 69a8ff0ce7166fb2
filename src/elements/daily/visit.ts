import type { Round } from '../../engine/types.js';
import type { DayRecord, Series } from '../../storage/series.js';
import { newId } from '../../storage/slot.js';
import type { Tries } from '../../progress/tries.js';
import { MOST_TRIES } from '../wrapper/settings.js';

const isUnfinished = (tries: Tries | undefined): boolean =>
  !!tries && !tries.done && (tries.used > 0 || tries.round.moves.length > 0);

/** One day of a series, for as long as it is on show. */
export class Visit {
  readonly series: Series;
  readonly day: string;
  /** Whether the day was opened as today's, and not asked for by its date. */
  readonly isTodays: boolean;
  /** The record as this page last saw it; there is none until the day is touched. */
  record: DayRecord | undefined;
  /** Whether the board holds a replay of a day that is done. */
  isPractice: boolean;
  /** Whether the board may hold something other than the record's round. */
  isBehind = true;

  /** With no `day` it is today, unless the last day taken up is still under way. */
  constructor(series: Series, today: string, day?: string) {
    const latest = series.latest.get()?.day ?? today;
    this.series = series;
    this.isTodays = !day;
    this.day = day ?? (latest < today && isUnfinished(series.day(latest).get()) ? latest : today);
    this.record = series.day(this.day).get();
    this.isPractice = series.isForgotten(this.day, today);
  }

  /** Whether it makes way when the date turns. */
  get givesWay(): boolean {
    return this.isTodays && !isUnfinished(this.record);
  }

  triesAt(round: Round): Tries {
    return this.record ?? { used: 0, round };
  }

  /** Takes up what another tab has stored, and says whether there was anything. */
  catchUp(): boolean {
    const stored = this.series.day(this.day).get();
    if (!stored || stored === this.record) return false;
    [this.record, this.isPractice, this.isBehind] = [stored, false, true];
    return true;
  }

  /** `ended` is the try's last round, in case these tries count one more than the record. */
  save(tries: Tries, ended: Round, today: string): void {
    const { series, day } = this;
    const { id = newId(), lines = [], used = 0 } = this.record ?? {};
    const isOnItsDay = this.isTodays || day >= today || day === series.latest.get()?.day;
    if (day === today && day !== series.latest.get()?.day) series.latest.set({ day });
    this.record = { ...tries, id, lines: tries.used > used ? [...lines, ended.moves].slice(-MOST_TRIES) : lines };
    series.day(day).set(this.record);
    if (tries.done) series.finish(day, tries.round, isOnItsDay, today);
  }
}

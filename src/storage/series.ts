import type { Round } from '../engine/types.js';
import { addDays, isDay } from '../progress/days.js';
import { addMarks, type History, historyOf, markOf, type Stats, statsOf } from './history.js';
import { keysUnder, Slot } from './slot.js';
import { further, type Tries } from '../progress/tries.js';

/** How long a finished day keeps its moves. Its mark is kept for good. */
const DAYS_KEPT = 100;

/** One day of a daily puzzle. */
export interface DayRecord extends Tries {
  /** Random, so that a result can be named after it. */
  readonly id: string;
  /** The moves of the latest tries that have ended. */
  readonly lines: readonly (readonly unknown[])[];
}

export const isAtPar = ({ status, moves, par, assists }: Round): boolean =>
  status === 'won' && moves.length === par && !assists;

/** All that is stored of one daily puzzle. Names that agree up to a `#` share one history. */
export class Series {
  readonly name: string;
  readonly history: Slot<History>;
  /** The last day that was taken up as today's. While it is under way it outlasts midnight. */
  readonly latest: Slot<{ readonly day: string }>;
  readonly #prefix: string;
  readonly #restore: (stored: unknown) => Round;
  readonly #days: Record<string, Slot<DayRecord>> = {};
  #counted: readonly [marks: object, today: string, stats: Stats] | undefined;

  /** `restore` replays a stored round. Only a day that is asked for is replayed. */
  constructor(name: string, restore: (stored: unknown) => Round) {
    this.name = name;
    this.#prefix = `topcard:day:${name}:`;
    this.#restore = restore;
    this.history = historyOf(name.split('#')[0]!);
    this.latest = new Slot(`topcard:latest:${name}`, { read: ({ day }) => isDay(day) && { day: day as string } });
  }

  get marks(): History['marks'] {
    return this.history.get()?.marks ?? {};
  }

  /** Every render of an ending asks, and years of marks are too many to count each time. */
  stats(today: string): Stats {
    const { marks } = this;
    if (this.#counted?.[0] !== marks || this.#counted[1] !== today)
      this.#counted = [marks, today, statsOf(marks, today)];
    return this.#counted[2];
  }

  day(day: string): Slot<DayRecord> {
    return (this.#days[day] ??= new Slot<DayRecord>(this.#prefix + day, {
      read: (fields) =>
        Number.isInteger(fields.used) &&
        (fields.lines as unknown[]).every(Array.isArray) && {
          ...(fields as unknown as DayRecord),
          round: this.#restore(fields.round),
        },
      merge: further,
    }));
  }

  /** Whether a day was done so long ago that only its mark is left. */
  isForgotten(day: string, today: string): boolean {
    return day < addDays(today, -DAYS_KEPT) && !this.day(day).get() && day in this.marks;
  }

  /** Marks a day that is done, and drops the moves of those done long before it. */
  finish(day: string, round: Round, onItsDay: boolean, today: string): void {
    addMarks(this.history, { [day]: markOf(round.status === 'won', isAtPar(round), onItsDay) });
    const { marks } = this;
    // Counted from the day played when that is the earlier, so that the archive never drops what was just played.
    const oldest = addDays(day < today ? day : today, -DAYS_KEPT);
    for (const old of keysUnder(this.#prefix)) {
      if (old < oldest && old in marks && this.day(old).get()?.done) this.day(old).remove();
    }
  }
}

// Loads and saves the records of one daily puzzle.
import type { Game, Round } from '../engine/types.js';
import type { Backup } from '../progress/backup.js';
import { type DailyRecords, type DayRecord, mergeDays } from '../progress/daily-records.js';
import { addDays, isDay } from '../progress/days.js';
import { addMarks, type Marks, SOLVED } from '../progress/history.js';
import { MOST_TRIES } from '../progress/tries.js';
import { historyName } from './daily-names.js';
import { type Fields, type Format, StoredRecord } from './record.js';
import type { Store } from './store.js';

/** How long a finished day keeps its moves. Its mark is kept for good. */
const DAYS_KEPT = 100;

const DAY_PREFIX = 'topcard:day:';
const HISTORY_PREFIX = 'topcard:history:';
const LATEST_PREFIX = 'topcard:latest:';
/** The length of the colon and the date that end a day's key. */
const DATE_SUFFIX = 11;

const ENDINGS: readonly unknown[] = [undefined, 'solved', 'spent', 'gave-up'];

/** Returns the moves of a try as the engine writes them. Throws unless every one of them can be played. */
function readLine(engine: Game<Round>, start: Round, line: unknown): readonly unknown[] {
  const { moves } = (line as unknown[]).reduce((round: Round, move) => engine.play(round, move), start);
  if (moves.length !== (line as unknown[]).length) throw new RangeError('not a try');
  return moves;
}

/** A record may come from a file, so all of it is checked, and only the fields that belong to it are kept. */
function readDay(engine: Game<Round>, fields: Fields): DayRecord | false {
  const { used, lines, done, begun, ended } = fields as unknown as DayRecord;
  const round = engine.restore(fields.round);
  const start = engine.rewind(round, 0);
  const isSound =
    Number.isSafeInteger(used) &&
    used >= 0 &&
    ENDINGS.includes(done) &&
    lines.length <= MOST_TRIES &&
    [begun, ended].every((date) => date === undefined || isDay(date));
  return isSound && { used, round, lines: lines.map((line) => readLine(engine, start, line)), done, begun, ended };
}

export const dayFormat = (engine: Game<Round>): Format<DayRecord> => ({
  read: (fields) => readDay(engine, fields),
  merge: mergeDays,
});

export const dayRecord = (
  store: Store,
  name: string,
  day: string,
  format: Format<DayRecord>,
): StoredRecord<DayRecord> => new StoredRecord(store, `${DAY_PREFIX}${name}:${day}`, format);

export const historyFormat: Format<{ readonly marks: Marks }> = {
  read: ({ marks }) => Object.values(marks as object).every(Number.isInteger) && { marks: marks as Marks },
  merge: (ours, stored) => ({ marks: addMarks(stored.marks, ours.marks) }),
};

/** The marks of a daily puzzle, by the name of its record. */
export const historyRecord = (store: Store, name: string): StoredRecord<{ readonly marks: Marks }> =>
  new StoredRecord(store, HISTORY_PREFIX + historyName(name), historyFormat);

const dateFormat: Format<{ readonly day: string }> = { read: ({ day }) => isDay(day) && { day: day as string } };

/** The day of a shared link that the player has followed, and then left for another day. */
export const leftLinkRecord = (store: Store, name: string): StoredRecord<{ readonly day: string }> =>
  new StoredRecord(store, `topcard:left:${name}`, dateFormat);

/** What follows a prefix in each key that may belong to the same history as `name`. */
function namesLike(store: Store, prefix: string, name: string): string[] {
  const start = name.split(/[#[]/)[0]!;
  return store.keysUnder(prefix + start).map((rest) => start + rest);
}

/** The names of the puzzles that have a stored day and share the history of `name`, each with that day. */
export function storedDays(store: Store, name: string): { readonly name: string; readonly day: string }[] {
  const shared = historyName(name);
  return namesLike(store, DAY_PREFIX, name)
    .map((key) => ({ name: key.slice(0, -DATE_SUFFIX), day: key.slice(1 - DATE_SUFFIX) }))
    .filter((found) => historyName(found.name) === shared && isDay(found.day));
}

const NO_MARKS: Marks = {};

const marksUnder = (store: Store, name: string): Marks =>
  new StoredRecord(store, HISTORY_PREFIX + name, historyFormat).get()?.marks ?? NO_MARKS;

/** Releases up to 1.0.0 kept a history for each choice of settings. Their marks join the one that the puzzle has now. */
const earlierMarks = (store: Store, name: string): Marks =>
  namesLike(store, HISTORY_PREFIX, name)
    .filter((other) => other !== historyName(name) && historyName(other) === historyName(name))
    .reduce((marks, other) => addMarks(marks, marksUnder(store, other)), NO_MARKS);

export const marksOf = (store: Store, name: string): Marks =>
  addMarks(marksUnder(store, historyName(name)), earlierMarks(store, name));

/** The streak that a daily had before it was given a key. There is none unless it was played with these very settings. */
function marksBeforeKey(store: Store, keyless: string): Marks {
  const wasPlayed = new StoredRecord(store, LATEST_PREFIX + keyless, dateFormat).get();
  return addMarks(marksUnder(store, keyless), wasPlayed ? marksUnder(store, historyName(keyless)) : NO_MARKS);
}

export class DailyStorage {
  readonly store: Store;
  readonly name: string;
  readonly #format: Format<DayRecord>;
  readonly #history: StoredRecord<{ readonly marks: Marks }>;
  readonly #latest: StoredRecord<{ readonly day: string }>;
  readonly #days: Record<string, StoredRecord<DayRecord>> = {};
  /** The dates that other puzzles with this history have stored. It is worked out again only when the marks change. */
  readonly #daysOfOthers = new WeakMap<Marks, ReadonlySet<string>>();
  /** Marks from under another name, which the next save adds to the history. */
  #inherited: Marks;
  readonly #keyless: string;

  /** `keyless` is the name that the daily would have without its `storage-key`. */
  constructor(store: Store, name: string, engine: Game<Round>, keyless = name) {
    this.store = store;
    this.name = name;
    this.#keyless = keyless;
    this.#format = dayFormat(engine);
    this.#history = historyRecord(store, name);
    this.#latest = new StoredRecord(store, LATEST_PREFIX + name, dateFormat);
    const isNewKey = keyless !== name && !this.#history.get();
    this.#inherited = isNewKey ? marksBeforeKey(store, keyless) : earlierMarks(store, name);
  }

  /** Whether a change to this key may change what `load` returns. */
  dependsOn(key: string): boolean {
    const name = key.replace(/^topcard:(day|history|latest):|(:\d{4}-\d\d-\d\d)?\+*$/g, '');
    return historyName(name) === historyName(this.name);
  }

  /** Loads the marks, today, yesterday and any other dates. Each day that is loaded is replayed, so few should be. */
  load(today: string, others: readonly string[] = []): DailyRecords {
    const marks = this.#marks;
    const days: Record<string, DayRecord> = {};
    const sharedDays: string[] = [];
    for (const date of new Set([today, addDays(today, -1), ...others])) {
      const record = this.#day(date).get();
      const mark = marks[date] ?? 0;
      const isSolvedElsewhere = !!(mark & SOLVED) && record?.done !== 'solved';
      const isShared = (isSolvedElsewhere || (mark && !record?.done)) && this.#isStoredByAnother(marks, date);
      if (isShared) sharedDays.push(date);
      // A win beats any other account of a day, even if only its mark has come here.
      if (record && (isShared || !isSolvedElsewhere)) days[date] = record;
    }
    return { days, marks, latest: this.#latest.get()?.day, sharedDays };
  }

  /** Also loads every stored day that has no mark. Those are under way, or lost their marks to a full storage. */
  loadAll(today: string, others: readonly string[] = []): DailyRecords {
    const marks = this.#marks;
    return this.load(today, [...others, ...this.#daysOf(this.name).filter((day) => !marks[day])]);
  }

  /** Saves whatever differs from storage, and returns the dates that this has finished. */
  save({ days, marks, latest }: DailyRecords, today: string): string[] {
    const changed = Object.entries(days).filter(([day, record]) => record !== this.#day(day).get());
    const finished = changed.filter(([day, { done }]) => done && !this.#day(day).get()?.done).map(([day]) => day);
    // A day goes before its mark, because the mark can be worked out from it if storage fills up between the two.
    for (const [day, record] of changed) this.#day(day).set(record);
    this.#inherited = NO_MARKS;
    if (marks !== this.#marks) this.#history.set({ marks });
    if (latest && latest !== this.#latest.get()?.day) this.#latest.set({ day: latest });
    // Age is counted from the day played if that is earlier, so that a day from the archive is not dropped at once.
    for (const day of finished) this.#dropMovesBefore(addDays(day < today ? day : today, -DAYS_KEPT));
    return finished;
  }

  /**
   * Merges in the records of another device, from a backup or a file. Returns whether storage took all of them.
   * What it did not take waits in memory, like any other play.
   */
  add({ days, marks }: Backup): boolean {
    const saves = Object.entries(days).map(([day, record]) => this.#day(day).set(record));
    if (Object.keys(marks).length) saves.push(this.#history.set({ marks }));
    return saves.every(Boolean);
  }

  /** Removes the history, and the days of every daily that shares it. */
  forget(): void {
    this.store.remove((key) => this.dependsOn(key));
    // A key that has no history would take up the streak from before it again.
    if (Object.keys(marksBeforeKey(this.store, this.#keyless)).length) this.#history.set({ marks: NO_MARKS });
  }

  get #marks(): Marks {
    return addMarks(this.#history.get()?.marks ?? NO_MARKS, this.#inherited);
  }

  #day(day: string): StoredRecord<DayRecord> {
    return (this.#days[day] ??= dayRecord(this.store, this.name, day, this.#format));
  }

  /** Listing the keys of storage costs more with each year of play, so a move must not do it. */
  #isStoredByAnother(marks: Marks, date: string): boolean {
    if (!this.#daysOfOthers.has(marks)) {
      const others = storedDays(this.store, this.name).filter(({ name }) => name !== this.name);
      const beforeKey = this.#keyless === this.name ? [] : this.#daysOf(this.#keyless);
      this.#daysOfOthers.set(marks, new Set([...others.map(({ day }) => day), ...beforeKey]));
    }
    return this.#daysOfOthers.get(marks)!.has(date);
  }

  #daysOf(name: string): string[] {
    return this.store.keysUnder(`${DAY_PREFIX}${name}:`).filter(isDay);
  }

  #dropMovesBefore(oldest: string): void {
    const marks = this.#marks;
    for (const day of this.#daysOf(this.name)) {
      if (day < oldest && marks[day] && this.#day(day).get()?.done) this.#day(day).remove();
    }
  }
}

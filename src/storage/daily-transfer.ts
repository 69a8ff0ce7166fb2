// The whole records of a page's dailies as plain values, for a file that carries them to another device.
import type { Game, Round } from '../engine/types.js';
import type { Backup } from '../progress/backup.js';
import { begunOn, type DayRecord } from '../progress/daily-records.js';
import { isDay } from '../progress/days.js';
import { DailyStorage, dayFormat, historyFormat, storedDays } from './daily.js';
import type { Fields } from './record.js';
import type { Store } from './store.js';

/** A streak's marks are filed under its own name. The days of each choice of settings are filed under a longer one. */
export interface DailyExport extends Backup {
  readonly name: string;
}

export interface DailyTransfer {
  /** Every record that holds any play. One that is damaged is left out. */
  all(today: string): DailyExport[];
  /** Checks a record from a file, and replays its rounds. The error that it throws says what is wrong. */
  read(value: unknown): DailyExport;
  /** Merges a record into storage, and returns whether storage took all of it. */
  add(daily: DailyExport): boolean;
}

/** `engineOf` gives the rules of the record with a name, or nothing for a record that is not the caller's. */
export function dailyTransfer(store: Store, engineOf: (name: string) => Game<Round> | undefined): DailyTransfer {
  const storageOf = (name: string): DailyStorage => new DailyStorage(store, name, engineOf(name)!);

  function exportHistory(history: string, today: string): DailyExport[] {
    const stored = storedDays(store, history).filter(({ name }) => engineOf(name));
    const names = new Set([history, ...stored.map(({ name }) => name).sort()]);
    return [...names].map((name) => {
      const dates = stored.filter((found) => found.name === name).map(({ day }) => day);
      const records = storageOf(name).load(today, dates);
      const days = Object.entries(records.days).map(
        ([day, record]) => [day, { ...record, begun: begunOn(records, day) }] as const,
      );
      return { name, marks: name === history ? records.marks : {}, days: Object.fromEntries(days) };
    });
  }

  return {
    all(today) {
      const names = ['history', 'day'].flatMap((kind) => store.keysUnder(`topcard:${kind}:`));
      return [...new Set(names.map((name) => name.split('#')[0]!).filter(engineOf))]
        .sort()
        .flatMap((history) => exportHistory(history, today))
        .filter(({ marks, days }) => Object.keys({ ...marks, ...days }).length);
    },

    read(value) {
      const { name, marks, days } = Object(value) as Fields;
      const engine = typeof name === 'string' && engineOf(name);
      if (!engine) throw new Error('it is for no puzzle of this site');
      const history = typeof marks === 'object' && marks && historyFormat.read({ marks });
      if (!history || !Object.keys(marks).every(isDay)) throw new Error('its “marks” are missing or not valid');
      const entries = Object.entries(Object(days) as Record<string, Fields>);
      const read = entries.map(([day, fields]) => [day, readDay(engine, day, fields)] as const);
      return { name, marks: history.marks, days: Object.fromEntries(read) };
    },

    add: (daily) => storageOf(daily.name).add(daily),
  };
}

function readDay(engine: Game<Round>, day: string, fields: Fields): DayRecord {
  try {
    const record = isDay(day) && dayFormat(engine).read(fields);
    if (record) return record;
  } catch {
    // It is refused below.
  }
  throw new Error(`its round of ${day.slice(0, 10)} cannot be played`);
}

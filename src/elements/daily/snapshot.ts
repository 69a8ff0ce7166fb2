// A daily at one moment, and how the next moment is worked out from the page, storage and the clock.
import type { Round } from '../../engine/types.js';
import { type DayRecord, isDone } from '../../progress/daily-records.js';
import { dailyAfter, type DailyState, openDaily } from '../../progress/daily.js';
import { limitFor } from '../../progress/tries.js';
import { DailyStorage } from '../../storage/daily.js';
import type { Store } from '../../storage/store.js';
import { linkedDay } from './link.js';
import { type DailySettings, dealFor, firstDayOf } from './settings.js';

export interface DailySnapshot {
  readonly settings: DailySettings;
  readonly store: Store;
  readonly storage: DailyStorage;
  readonly state: DailyState;
  /** The deal of the day on show, before any move. There is none if the game's settings allow none. */
  readonly fresh: Round | undefined;
}

function open(settings: DailySettings, storage: DailyStorage, today: string, page: string): DailyState {
  const linked = settings.day ? undefined : linkedDay(page, settings.name);
  const inArchive = linked && linked >= firstDayOf(settings, today) && linked <= today ? linked : undefined;
  const asked = settings.day ?? inArchive;
  const state = openDaily(settings, storage.loadAll(today, asked ? [asked] : []), today, settings.day);
  if (!inArchive || isDone(state.records, inArchive)) return state;
  return { ...openDaily(settings, state.records, today, inArchive), followsToday: inArchive === today };
}

/** The snapshot that follows `last`. Another game with the same record goes on where the last one was. */
export function loadSnapshot(
  settings: DailySettings,
  store: Store,
  page: string,
  last: DailySnapshot | undefined,
): DailySnapshot {
  const { name, engine, dayAt, dealMeaning } = settings;
  const today = dayAt(Date.now());
  const isSameRecord = last?.store === store && last.settings.name === name && last.settings.engine === engine;
  const storage = isSameRecord ? last.storage : new DailyStorage(store, name, engine);
  const state =
    isSameRecord && last.settings.day === settings.day
      ? dailyAfter(settings, last.state, { kind: 'stored', records: storage.load(today, [last.state.day]) }, today)
      : open(settings, storage, today, page);
  const isSameDeal = isSameRecord && last.settings.dealMeaning === dealMeaning && last.fresh?.seed === state.day;
  return { settings, store, storage, state, fresh: isSameDeal ? last.fresh : dealFor(settings, state.day) };
}

/** The play on the day that is on show. */
export interface DayOnShow {
  /** A day that has not been touched has a blank record. */
  readonly record: DayRecord;
  /** The round of a replay. A day that is done, but whose moves are not here, is a replay from the start. */
  readonly practice: Round | undefined;
  readonly limit: number;
}

export function dayOnShow({ settings, state }: DailySnapshot, fresh: Round): DayOnShow {
  const { records, day } = state;
  const record = records.days[day] ?? { used: 0, round: fresh, lines: [] };
  const practice = state.practice ?? (isDone(records, day) && !record.done ? fresh : undefined);
  return { record, practice, limit: limitFor(settings.engine, fresh, settings.limit) };
}

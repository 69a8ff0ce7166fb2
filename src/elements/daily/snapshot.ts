// A daily at one moment: how the next moment is worked out from the page, storage and the clock, and how it is saved.
import type { Round } from '../../engine/types.js';
import { attempt } from '../../progress/attempt.js';
import { readBackups, writeBackup } from '../../progress/backup.js';
import { type DailyRecords, type DayRecord, isDone } from '../../progress/daily-records.js';
import { dailyAfter, type DailyRequest, type DailyState, openDaily } from '../../progress/daily.js';
import { limitFor } from '../../progress/tries.js';
import { DailyStorage, leftLinkRecord } from '../../storage/daily.js';
import type { Store } from '../../storage/store.js';
import type { WrapperError } from '../wrapper/errors.js';
import { dealFor } from './deals.js';
import type { DayEnd } from './events.js';
import { linkedDay } from './link.js';
import { type DailySettings, firstDayOf } from './settings.js';

/** Where a daily finds itself. */
export interface Surroundings {
  readonly store: Store;
  /** A store that only this tab sees, and that lasts through a reload. */
  readonly tabStore: Store;
  /** The page's address, which may name a shared day. */
  readonly page: string;
}

export interface DailySnapshot extends Surroundings {
  readonly settings: DailySettings;
  readonly storage: DailyStorage;
  readonly state: DailyState;
  /** The deal of the day on show, before any move. There is none if the game's settings allow none. */
  readonly fresh: Round | undefined;
}

/** The day that a shared link asks for. It must be in the calendar, and the player must not have left it in this tab. */
function sharedDay(settings: DailySettings, { tabStore, page }: Surroundings, today: string): string | undefined {
  const day = linkedDay(page, settings.name);
  if (!day || day < firstDayOf(settings, today) || day > today) return undefined;
  return leftLinkRecord(tabStore, settings.name).get()?.day === day ? undefined : day;
}

function open(settings: DailySettings, storage: DailyStorage, around: Surroundings, today: string): DailyState {
  const shared = settings.day ? undefined : sharedDay(settings, around, today);
  const asked = settings.day ?? shared;
  const state = openDaily(settings, storage.loadAll(today, asked ? [asked] : []), today, settings.day);
  if (!shared || isDone(state.records, shared)) return state;
  return { ...openDaily(settings, state.records, today, shared), followsToday: shared === today };
}

/** A day that has been begun keeps its deal, whatever the page says now. No other day is dealt twice. */
function freshRound(settings: DailySettings, { records, day }: DailyState, last?: DailySnapshot): Round | undefined {
  const begun = records.days[day]?.round;
  if (begun) return settings.engine.rewind({ ...begun, assists: 0 }, 0);
  const isAsBefore =
    last?.fresh?.seed === day &&
    !last.state.records.days[day] &&
    last.settings.dealMeaning === settings.dealMeaning &&
    last.settings.deals.get(day) === settings.deals.get(day);
  return isAsBefore ? last.fresh : dealFor(settings, day);
}

/** Why the deal that the page has chosen for a day cannot be played, if it cannot. */
export const whyUnplayable = ({ settings, storage, state }: DailySnapshot, day: string): WrapperError | undefined =>
  settings.deals.has(day) && !storage.load(state.today, [day]).days[day]
    ? attempt(() => dealFor(settings, day)).error
    : undefined;

/** The snapshot that follows `last`. Another game with the same record goes on where the last one was. */
export function loadSnapshot(
  settings: DailySettings,
  around: Surroundings,
  last: DailySnapshot | undefined,
): DailySnapshot {
  const { name, engine, dayAt } = settings;
  const today = dayAt(Date.now());
  const isSameRecord = last?.store === around.store && last.settings.name === name && last.settings.engine === engine;
  const storage = isSameRecord ? last.storage : new DailyStorage(around.store, name, engine);
  const state =
    isSameRecord && last.settings.day === settings.day
      ? dailyAfter(settings, last.state, { kind: 'stored', records: storage.load(today, [last.state.day]) }, today)
      : open(settings, storage, around, today);
  return { ...around, settings, storage, state, fresh: freshRound(settings, state, isSameRecord ? last : undefined) };
}

export const snapshotAfter = (before: DailySnapshot, request: DailyRequest): DailySnapshot => ({
  ...before,
  state: dailyAfter(before.settings, before.state, request, before.state.today),
});

/** Saves a snapshot, and returns the results of the days that this has finished. */
export function saveSnapshot(snapshot: DailySnapshot, before: DailySnapshot | undefined): DayEnd[] {
  const { settings, storage, state, tabStore, page } = snapshot;
  const left = before?.storage === storage && before.state.day !== state.day && before.state.day;
  // The address goes on naming the shared day, and a reload must not go back there.
  if (left && left === linkedDay(page, settings.name)) leftLinkRecord(tabStore, settings.name).set({ day: left });
  return storage.save(state.records, state.today).map((day) => resultOn(snapshot, day)!);
}

/** There is none while the day is not done, or if its moves are not on this device. */
export function resultOn({ state }: DailySnapshot, day: string): DayEnd | null {
  const record = state.records.days[day];
  if (!record?.done) return null;
  const { done, used, round } = record;
  return { day, solved: done === 'solved', triesUsed: used, moves: round.moves.length, par: round.par };
}

/** The snapshot's own records, and every other day that is under way. */
export function allRecords({ storage, state: { today, day, records } }: DailySnapshot): DailyRecords {
  return { ...records, days: { ...storage.loadAll(today, [day]).days, ...records.days } };
}

export const backupOf = (snapshot: DailySnapshot): string =>
  writeBackup(snapshot.settings, allRecords(snapshot), snapshot.state.today);

/** Adds the backups in a text to storage, and returns whether they were saved. Throws a `SettingsError` for a bad text. */
export const restoreInto = ({ settings, storage }: DailySnapshot, text: unknown): boolean =>
  readBackups(settings, text)
    .map((backup) => storage.add(backup))
    .every(Boolean);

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

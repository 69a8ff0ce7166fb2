// A daily at one moment: how the next moment is worked out from the page, storage and the clock, and how it is saved.
import type { Round, Settings } from '../../engine/types.js';
import { attempt } from '../../progress/attempt.js';
import { readBackups, writeBackup } from '../../progress/backup.js';
import { type DailyRecords, type DayRecord, isDone } from '../../progress/daily-records.js';
import { dailyAfter, type DailyRequest, type DailyState, openDaily } from '../../progress/daily.js';
import { limitFor } from '../../progress/tries.js';
import { historyName, nameWithoutKey } from '../../storage/daily-names.js';
import { DailyStorage, leftLinkRecord } from '../../storage/daily.js';
import type { Store } from '../../storage/store.js';
import { dealFor, type Dealt } from './deals.js';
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

export interface DailySnapshot extends Surroundings, Dealt {
  readonly settings: DailySettings;
  readonly storage: DailyStorage;
  readonly state: DailyState;
}

/** The day that a shared link asks for. It must be in the calendar, and the player must not have left it in this tab. */
function sharedDay(settings: DailySettings, { tabStore, page }: Surroundings, today: string): string | undefined {
  const day = linkedDay(page, settings.name);
  if (!day || day < firstDayOf(settings, today) || day > today) return undefined;
  return leftLinkRecord(tabStore, settings.name).get()?.day === day ? undefined : day;
}

function open(settings: DailySettings, storage: DailyStorage, around: Surroundings, today: string): DailyState {
  const shared = settings.day || settings.tileLink ? undefined : sharedDay(settings, around, today);
  const asked = settings.day ?? shared;
  const state = openDaily(settings, storage.loadAll(today, asked ? [asked] : []), today, settings.day);
  if (!shared || isDone(state.records, shared)) return state;
  return { ...openDaily(settings, state.records, today, shared), followsToday: shared === today };
}

/** A day that has been begun keeps its deal, whatever the page says now. No other day is dealt twice. */
function dealOnShow(settings: DailySettings, { records, day }: DailyState, last?: DailySnapshot): Dealt {
  const begun = records.days[day]?.round;
  if (begun) return { fresh: settings.engine.rewind({ ...begun, assists: 0 }, 0) };
  const isAsBefore =
    last?.fresh?.seed === day &&
    !last.state.records.days[day] &&
    last.settings.keyless === settings.keyless &&
    last.settings.deals.get(day) === settings.deals.get(day);
  return isAsBefore ? { fresh: last.fresh, refusal: last.refusal } : dealFor(settings, day);
}

/**
 * The snapshot that follows `last`. Another game with the same record goes on where the last one was. A tile always
 * shows the day that its link would open.
 */
export function loadSnapshot(
  settings: DailySettings,
  around: Surroundings,
  last: DailySnapshot | undefined,
): DailySnapshot {
  const { name, keyless, engine, dayAt, tileLink } = settings;
  const today = dayAt(Date.now());
  const isSameRecord = last?.settings.name === name && last.settings.engine === engine;
  const isSameStore = isSameRecord && last.store === around.store;
  const storage = isSameStore ? last.storage : new DailyStorage(around.store, name, engine, keyless);
  const state =
    isSameRecord && last.settings.day === settings.day && !tileLink
      ? dailyAfter(settings, last.state, { kind: 'stored', records: storage.load(today, [last.state.day]) }, today)
      : open(settings, storage, around, today);
  return { ...around, settings, storage, state, ...dealOnShow(settings, state, isSameRecord ? last : undefined) };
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
  return {
    day,
    solved: done === 'solved',
    triesUsed: used,
    moves: round.moves.length,
    par: round.par,
    level: round.level ?? null,
  };
}

/** The snapshot's own records, and every other day that is under way. */
export function allRecords({ storage, state: { today, day, records } }: DailySnapshot): DailyRecords {
  return { ...records, days: { ...storage.loadAll(today, [day]).days, ...records.days } };
}

export const backupOf = (snapshot: DailySnapshot): string =>
  writeBackup(snapshot.settings, allRecords(snapshot), snapshot.state.today);

/**
 * Adds the backups in a text to storage, and returns whether they were saved. Throws a `SettingsError` for a bad text.
 * A backup from other settings of the same puzzle adds to the streak, and its tries stay with those settings.
 */
export function restoreInto({ settings, storage, store }: DailySnapshot, text: unknown): boolean {
  const { game, engine, name, keyless } = settings;
  const otherName = (theirs: Settings): string | undefined => {
    const other = attempt(() => nameWithoutKey(game.element.localName, engine, theirs)).value;
    return other && (other === keyless || historyName(other) === historyName(name)) ? other : undefined;
  };
  const storageFor = (from = keyless): DailyStorage =>
    from === keyless ? storage : new DailyStorage(store, from, engine);
  return readBackups(settings, text, otherName)
    .map((backup) => storageFor(backup.name).add(backup))
    .every(Boolean);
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

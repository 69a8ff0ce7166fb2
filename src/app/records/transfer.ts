// The file that carries a player's records to another device. Version 1 holds the results. Version 2 adds the dailies'
// records, and version 3 the rounds of free play.
import { type Backup, readBackups, settingsInBackups } from '~/progress/backup';
import { begunOn, type DayRecord } from '~/progress/daily-records';
import { isDay } from '~/progress/days';
import { further, type Tries } from '~/progress/tries';
import { DailyStorage, dayFormat, historyFormat, storedDays } from '~/storage/daily';
import type { Fields } from '~/storage/record';
import type { Store } from '~/storage/store';
import { GAMES, type Tag, TAGS } from '../games/index.js';
import { dailyName, type Puzzle, PUZZLES } from '../games/puzzles.js';
import type { Values } from '../shared/address.js';
import { newId } from '../shared/id.js';
import type { MessageName } from '../words/en.js';
import { withSolutionSeen } from './free-play.js';
import type { Records } from './index.js';
import { markResults } from './migrate.js';
import { readResult, type Result } from './results.js';
import { isSameDeal, readRound, type SavedRound } from './rounds.js';

const FORMAT = 'topcard-results';
const VERSION = 3;
/** This is more than a browser's storage holds, so no export is this large. */
export const LARGEST_FILE = 20_000_000;
/** A puzzle's name, after the prefix that a daily gives to a series, and before the settings of one size. */
const DAILY_NAME = /^(?:series:\w{1,16}:)?([\w-]+)(?:#.{1,500})?$/s;

/** A puzzle's marks are filed under its own name. The days of each size and grade are filed under a longer name. */
interface DailyExport extends Backup {
  readonly name: string;
}

export interface Transfer {
  readonly results: readonly Result[];
  readonly dailies: readonly DailyExport[];
  readonly rounds: readonly SavedRound[];
}

/** Why a file cannot be imported, as one of the players' messages and its values. */
export class ImportError extends Error {
  readonly reason: MessageName;
  readonly values: Values;

  constructor(reason: MessageName, values: Values = {}) {
    super(reason);
    this.reason = reason;
    this.values = values;
  }
}

const puzzleNamed = (name: string): Puzzle | undefined =>
  PUZZLES.find((puzzle) => puzzle.name === DAILY_NAME.exec(name)?.[1]);
const storageFor = (store: Store, name: string): DailyStorage =>
  new DailyStorage(store, name, GAMES[puzzleNamed(name)!.game].rules);

function exportHistory(store: Store, history: string, today: string): DailyExport[] {
  const stored = storedDays(store, history).filter(({ name }) => puzzleNamed(name));
  const names = new Set([history, ...stored.map(({ name }) => name).sort()]);
  return [...names].map((name) => {
    const dates = stored.filter((found) => found.name === name).map(({ day }) => day);
    const records = storageFor(store, name).load(today, dates);
    const days = Object.entries(records.days).map(
      ([day, record]) => [day, { ...record, begun: begunOn(records, day) }] as const,
    );
    return { name, marks: name === history ? records.marks : {}, days: Object.fromEntries(days) };
  });
}

function replays({ round }: SavedRound): boolean {
  try {
    return !!GAMES[round.game as Tag].rules.restore(round);
  } catch {
    return false;
  }
}

/** A damaged record is left out, since it would have the whole file refused. */
export function writeTransfer({ store, results, rounds }: Records, today: string): string {
  const names = ['history', 'day'].flatMap((kind) => store.keysUnder(`topcard:${kind}:`));
  const histories = new Set(names.map((name) => name.split('#')[0]!).filter(puzzleNamed));
  const transfer: Transfer = {
    results: results.all(),
    dailies: [...histories]
      .sort()
      .flatMap((history) => exportHistory(store, history, today))
      .filter(({ marks, days }) => Object.keys({ ...marks, ...days }).length),
    rounds: rounds.all().filter(replays),
  };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...transfer }, null, 2)}\n`;
}

function readDaily(value: unknown): DailyExport {
  const { name, marks, days } = Object(value) as Fields;
  const puzzle = typeof name === 'string' && puzzleNamed(name);
  if (!puzzle) throw new Error('it is for no puzzle of this site');
  const history = typeof marks === 'object' && marks && historyFormat.read({ marks });
  if (!history || !Object.keys(marks).every(isDay)) throw new Error('its “marks” are missing or not valid');

  const readDay = ([day, fields]: [string, Fields]): [string, DayRecord] => {
    try {
      const record = isDay(day) && dayFormat(GAMES[puzzle.game].rules).read(fields);
      if (record) return [day, record];
    } catch {
      // It is refused below.
    }
    throw new Error(`its round of ${day.slice(0, 10)} cannot be played`);
  };
  const read = Object.entries(Object(days) as Record<string, Fields>).map(readDay);
  return { name, marks: history.marks, days: Object.fromEntries(read) };
}

function readPlayableRound(value: unknown): SavedRound {
  const saved = readRound(value);
  if (!replays(saved)) throw new Error('it cannot be played');
  return saved;
}

const readEach = <Item>(reason: MessageName, values: readonly unknown[], read: (value: unknown) => Item): Item[] =>
  values.map((value, index) => {
    try {
      return read(value);
    } catch (error) {
      throw new ImportError(reason, { number: String(index + 1), cause: (error as Error).message });
    }
  });

/** Earlier releases also gave a backup text in each daily's menu. The settings in it say whose it is. */
function backupsIn(text: string): DailyExport[] {
  const asBackupOf = (game: Tag, settings: Values): DailyExport[] => {
    try {
      const name = dailyName(game, settings);
      return readBackups({ name, engine: GAMES[game].rules }, text).map((backup) => ({ name, ...backup }));
    } catch {
      // It may be another game's.
      return [];
    }
  };
  const kinds = new Map(settingsInBackups(text).map((settings) => [JSON.stringify(settings), settings as Values]));
  return [...kinds.values()].flatMap((settings) => TAGS.flatMap((game) => asBackupOf(game, settings)));
}

/** Reads an exported file of any version, or a daily's backup. Throws an `ImportError` for any other text. */
export function readTransfer(text: string): Transfer {
  let parsed: Fields;
  try {
    parsed = Object(JSON.parse(text)) as Fields;
  } catch {
    const dailies = backupsIn(text);
    if (!dailies.length) throw new ImportError('cutShort');
    return { results: [], dailies, rounds: [] };
  }
  const { format, version } = parsed;
  if (format !== FORMAT || !Number.isInteger(version) || Number(version) < 1) throw new ImportError('notAnExport');
  if (Number(version) > VERSION) throw new ImportError('tooNew');
  const listSince = (first: number, list: unknown): readonly unknown[] => {
    if (Number(version) >= first && !Array.isArray(list)) throw new ImportError('notAnExport');
    return Array.isArray(list) ? list : [];
  };
  return {
    results: readEach('badResult', listSince(1, parsed.results), readResult),
    dailies: readEach('badDaily', listSince(2, parsed.dailies), readDaily),
    rounds: readEach('badRound', listSince(3, parsed.rounds), readPlayableRound),
  };
}

/** Each deal has one round. A solution that was seen on either device has been seen on both. */
function addRound({ rounds }: Records, theirs: SavedRound): void {
  const ours = rounds.of(theirs.round.game).find((saved) => isSameDeal(saved.round, theirs.round));
  if (!ours) return rounds.put(rounds.record(theirs.id).get() ? { ...theirs, id: newId() } : theirs);
  // Free play counts no tries, so both are put on the same one. A round under way then outlasts a loss.
  const asTries = (saved: SavedRound): SavedRound & Tries => ({
    ...saved,
    ...((ours.sawSolution || theirs.sawSolution) && withSolutionSeen(saved)),
    used: 1,
    done: saved.round.status === 'won' ? 'solved' : undefined,
  });
  const kept = readRound({ ...further(asTries(ours), asTries(theirs)), id: ours.id });
  if (JSON.stringify(kept) !== JSON.stringify(ours)) rounds.put(kept);
}

export function addTransfer(records: Records, { results, dailies, rounds }: Transfer, today: string): void {
  for (const daily of dailies) storageFor(records.store, daily.name).add(daily);
  for (const result of results) records.results.addIfMissing(result);
  for (const round of rounds) addRound(records, round);
  markResults(records, today);
}

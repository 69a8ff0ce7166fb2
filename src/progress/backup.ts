// A daily's history and its days under way, as a short text to carry to another device. Colons separate its sections:
//
//   topcard1 : puzzle : settings : years : days : checksum
//
// `puzzle` and `checksum` are fingerprints, of the record's name and of all the text before the checksum. `settings`
// is the game's settings as a query string. `years` and `days` are lists, separated by commas, as described below.
import { refuser } from '../engine/errors.js';
import type { Game, Round, Settings } from '../engine/types.js';
import { BASE, fingerprint, packMoves, playPacked, readNumber } from './codes.js';
import { begunOn, type DailyRecords, type DayRecord, isUnfinished } from './daily-records.js';
import { addDays, DAY_LENGTH, isDay } from './days.js';
import { AT_PAR, IN_STREAK, markOf, type Marks, SOLVED } from './history.js';
import { MOST_TRIES, type Tries } from './tries.js';

const VERSION = 'topcard1';
/** This is over ten times the backup of ten years. */
const LONGEST_TEXT = 100_000;
const DAYS_IN_LEAP_YEAR = 366;
/** A day has one of six marks, so one digit in base 36 holds two days. */
const MARKS = [0, 1, 3, 7, 11, 15];
const ENDINGS: readonly Tries['done'][] = [undefined, 'solved', 'spent', 'gave-up'];

/** The puzzle that a backup is made from or restored to. */
export interface BackupPuzzle {
  readonly name: string;
  readonly engine: Game<Round>;
  /** The game's settings, without a seed. */
  readonly settings: Settings;
}

export type Backup = Pick<DailyRecords, 'days' | 'marks'>;

/** Each year is its four digits, followed by its marks from 1 January on. */
function writeYears(marks: Marks): string {
  const digitOf = (mark = 0): number =>
    mark && MARKS.indexOf(markOf(!!(mark & SOLVED), !!(mark & AT_PAR), !!(mark & IN_STREAK)));
  const years = new Set(
    Object.keys(marks)
      .filter(isDay)
      .sort()
      .map((day) => day.slice(0, 4)),
  );
  return [...years]
    .map((year) => {
      const digitAt = (index: number): number => digitOf(marks[addDays(`${year}-01-01`, index)]);
      const pairs = Array.from({ length: DAYS_IN_LEAP_YEAR / 2 }, (_, pair) =>
        (digitAt(2 * pair) * MARKS.length + digitAt(2 * pair + 1)).toString(BASE),
      );
      return year + pairs.join('').replace(/0+$/, '');
    })
    .join();
}

function readYear(text: string): [string, number][] {
  const digits = [...text.slice(4)]
    .map((pair) => Number(readNumber(pair)))
    .flatMap((pair) => [Math.floor(pair / MARKS.length), pair % MARKS.length]);
  return digits.flatMap((digit, index) =>
    digit ? [[addDays(`${text.slice(0, 4)}-01-01`, index), MARKS[digit]!]] : [],
  );
}

function writeSettings(settings: Settings): string {
  const given = Object.entries(settings).filter(([, value]) => value);
  return String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
}

const readSettings = (text: string): Settings => Object.fromEntries(new URLSearchParams(text));

/** A round names its variant in the same words as settings do, so these settings deal it again. */
function settingsOf({ deal, budget, piles, rows }: Round & Settings): Settings {
  return { deal, budget: budget ?? 'none', piles, rows };
}

/** Two dates of a day are kept as how late they were: 0 for unknown, 1 for in time, and then one more for each day. */
const writeDelay = (day: string, date: string | undefined): number =>
  date ? 1 + Math.max(0, (Date.parse(date) - Date.parse(day)) / DAY_LENGTH) : 0;
const readDelay = (day: string, delay: number): string | undefined => (delay ? addDays(day, delay - 1) : undefined);

/**
 * A day is numbers in base 36, separated by full stops: its date in days since 1970, the moves of its round, when it was
 * begun, the tries used, the assists, how it ended and when, and the moves of each try that has ended. A day that was
 * dealt under other settings has its own after a `~`.
 */
function writeDay({ engine, settings }: BackupPuzzle, day: string, record: DayRecord): string {
  const { round, used, done, lines, begun, ended } = record;
  const start = engine.rewind(round, 0);
  const pack = (moves: readonly unknown[]): bigint => packMoves(engine, start, moves);
  const numbers = [
    ...[Date.parse(day) / DAY_LENGTH, pack(round.moves), writeDelay(day, begun), used, round.assists ?? 0],
    ...[ENDINGS.indexOf(done), writeDelay(day, ended), ...lines.map(pack)],
  ];
  const own = writeSettings(settingsOf(round));
  const isUsual = own === writeSettings(settingsOf(engine.start({ ...settings, seed: day })));
  const text = numbers.map((number) => number.toString(BASE)).join('.');
  return text.replace(/(\.0)+$/, '') + (isUsual ? '' : `~${own}`);
}

function readDay(engine: Game<Round>, usual: string, text: string): [string, DayRecord] {
  const [digits = '', settings = usual] = text.split('~');
  const numbers = digits.split('.').map(readNumber);
  const [date = 0, , begun = 0, used = 0, assists = 0, ending = 0, ended = 0] = numbers.map(Number);
  const day = addDays('1970-01-01', date);
  if (!isDay(day) || !Number.isSafeInteger(used + assists)) throw new RangeError('not a day');
  const start = engine.rewind({ ...engine.start({ ...readSettings(settings), seed: day }), seed: day, assists }, 0);
  const round = playPacked(engine, start, numbers[1] ?? 0n);
  const lines = numbers.slice(7, 7 + MOST_TRIES).map((packed) => playPacked(engine, start, packed).moves);
  return [
    day,
    { used, round, lines, done: ENDINGS[ending], begun: readDelay(day, begun), ended: readDelay(day, ended) },
  ];
}

/** Besides the days under way, it keeps the moves of today and yesterday, so that their results can still be shared. */
export function writeBackup(puzzle: BackupPuzzle, records: DailyRecords, today: string): string {
  const days = Object.entries(records.days)
    .filter(([day]) => isUnfinished(records, day) || day >= addDays(today, -1))
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([day, record]) => writeDay(puzzle, day, { ...record, begun: begunOn(records, day) }));
  const sections = [VERSION, fingerprint(puzzle.name), writeSettings(puzzle.settings), writeYears(records.marks), days];
  const text = sections.join(':');
  return `${text}:${fingerprint(text)}`;
}

/**
 * Reads a backup, also one that a mail program has wrapped, quoted or put inside a sentence. Throws a `SettingsError`
 * whose `params.field` is `format` (no backup, or a damaged one), `version` or `puzzle`.
 */
export function readBackup({ name, engine }: BackupPuzzle, backup: unknown): Backup {
  const refuse = (field: string, cause: string): never => refuser('backup', backup)('bad-round', cause, { field });
  const damaged = (): never => refuse('format', 'It is cut short, or is not a backup.');
  if (typeof backup !== 'string' || backup.length > LONGEST_TEXT) return damaged();

  const clean = backup.replace(/[\s\p{Cf}>]/gu, '');
  const [, version = '', rest = ''] = /(topcard\d+):([\da-z]{6}:.*)/i.exec(clean) ?? damaged();
  if (version.toLowerCase() !== VERSION) refuse('version', 'It is from a newer version of Topcard.');
  const [puzzle, settings = '', years = '', days = '', checksum = ''] = rest.split(':');
  if (!checksum.startsWith(fingerprint([VERSION, puzzle, settings, years, days].join(':')))) damaged();
  if (puzzle !== fingerprint(name)) refuse('puzzle', 'It is for another puzzle.');

  const listIn = (section: string): string[] => section.split(',').filter(Boolean);
  try {
    return {
      marks: Object.fromEntries(listIn(years).flatMap(readYear)),
      days: Object.fromEntries(listIn(days).map((day) => readDay(engine, settings, day))),
    };
  } catch {
    return damaged();
  }
}

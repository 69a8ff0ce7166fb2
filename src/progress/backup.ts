// A daily's history and its days under way, as a short text to carry to another device. Colons separate its sections:
//
//   topcard1 : puzzle : settings : years : days : checksum
//
// `puzzle` and `checksum` are fingerprints, of the record's name and of all the text before the checksum. `settings`
// is the game's settings as a query string. `years` and `days` are lists, separated by commas, as described below.
import { refuser } from '../engine/errors.js';
import { pattern } from '../engine/text.js';
import type { Game, Round, Settings } from '../engine/types.js';
import { BASE, fingerprint, packMoves, playPacked, readNumber } from './codes.js';
import { begunOn, type DailyRecords, type DayRecord, isUnfinished } from './daily-records.js';
import { addDays, DAY_LENGTH, isDay } from './days.js';
import { AT_PAR, IN_STREAK, markOf, type Marks, SOLVED } from './history.js';
import { MOST_TRIES, type Tries } from './tries.js';

const VERSION = 'topcard1';
const BEFORE_BACKUP = /(?=topcard\d+:[\da-z]{6}:)/i;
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
  readonly dealSettings: Settings;
}

export interface Backup extends Pick<DailyRecords, 'days' | 'marks'> {
  /** The name of the record that it was made from, if that is not the one which was asked for. */
  readonly name?: string;
}

const listIn = (section: string): string[] => section.split(',').filter(Boolean);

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

/** The settings that deal a round again, whatever the page's are by then. */
const termsOf = (engine: Game<Round>, round: Round): string =>
  writeSettings({ ...engine.read({ ...round, budget: round.budget ?? 'none' }), level: round.level });

function hasUsualDeal({ engine, dealSettings }: BackupPuzzle, day: string, round: Round): boolean {
  try {
    return termsOf(engine, round) === termsOf(engine, engine.start({ ...dealSettings, seed: day }));
  } catch {
    // The page's settings allow no deal on that day.
    return false;
  }
}

/** Two dates of a day are kept as how late they were: 0 for unknown, 1 for in time, and then one more for each day. */
const writeDelay = (day: string, date: string | undefined): number =>
  date ? 1 + Math.max(0, (Date.parse(date) - Date.parse(day)) / DAY_LENGTH) : 0;
const readDelay = (day: string, delay: number): string | undefined => (delay ? addDays(day, delay - 1) : undefined);

/**
 * A day is numbers in base 36, separated by full stops: its date in days since 1970, the moves of its round, when it was
 * begun, the tries used, the assists, how it ended and when, and the moves of each try that has ended. A day that was
 * chosen by hand, or dealt under other settings, has its own after a `~`.
 */
function writeDay(puzzle: BackupPuzzle, day: string, record: DayRecord): string {
  const { engine } = puzzle;
  const { round, used, done, lines, begun, ended } = record;
  const start = engine.rewind(round, 0);
  const pack = (moves: readonly unknown[]): bigint => packMoves(engine, start, moves);
  // A win that came too early to count must not pass for one in time. With no date, it keeps the mark that it has.
  const endDelay = ended && ended >= addDays(day, -1) ? writeDelay(day, ended) : 0;
  const numbers = [
    ...[Date.parse(day) / DAY_LENGTH, pack(round.moves), writeDelay(day, begun), used, round.assists ?? 0],
    ...[ENDINGS.indexOf(done), endDelay, ...lines.map(pack)],
  ];
  const text = numbers.map((number) => number.toString(BASE)).join('.');
  return text.replace(/(\.0)+$/, '') + (hasUsualDeal(puzzle, day, round) ? '' : `~${termsOf(engine, round)}`);
}

function readDay(engine: Game<Round>, usual: string, text: string): [string, DayRecord] {
  const [digits = '', own] = text.split('~');
  const settings = readSettings(own ?? usual);
  const [date = '', ...rest] = digits.split('.');
  const numbers = rest.map(readNumber);
  const [, begun = 0, used = 0, assists = 0, ending = 0, ended = 0] = numbers.map(Number);
  const day = addDays('1970-01-01', parseInt(date, BASE));
  if (!isDay(day) || !Number.isSafeInteger(used + assists)) throw new RangeError('not a day');
  const dealt = engine.start({ ...settings, seed: day });
  // Beside a `deal`, the engine takes no notice of a level.
  const level = own ? Number(settings.level) || undefined : dealt.level;
  const start = engine.restore({ ...dealt, seed: day, assists, level });
  const round = playPacked(engine, start, numbers[0] ?? 0n);
  const lines = numbers.slice(6, 6 + MOST_TRIES).map((packed) => playPacked(engine, start, packed).moves);
  return [
    day,
    { used, round, lines, done: ENDINGS[ending], begun: readDelay(day, begun), ended: readDelay(day, ended) },
  ];
}

/** Besides the days under way, a backup keeps today and yesterday, so that their results can still be shared. */
export const daysToBackUp = (records: DailyRecords, today: string): [string, DayRecord][] =>
  Object.entries(records.days)
    .filter(([day]) => isUnfinished(records, day) || day >= addDays(today, -1))
    .sort(([one], [other]) => (one < other ? -1 : 1));

export function writeBackup(puzzle: BackupPuzzle, records: DailyRecords, today: string): string {
  const days = daysToBackUp(records, today).map(([day, record]) =>
    writeDay(puzzle, day, { ...record, begun: begunOn(records, day) }),
  );
  const sections = [
    VERSION,
    fingerprint(puzzle.name),
    writeSettings(puzzle.dealSettings),
    writeYears(records.marks),
    days,
  ];
  const text = sections.join(':');
  return `${text}:${fingerprint(text)}`;
}

/** Each backup in a text, with whatever follows it. A mail program may have wrapped it, quoted it or put it in a sentence. */
function backupsIn(text: unknown): string[] {
  if (typeof text !== 'string' || text.length > LONGEST_TEXT) return [];
  const pieces = text.replace(pattern`[\s\p{Cf}>]`, '').split(BEFORE_BACKUP);
  return [...new Set(pieces.filter((piece) => BEFORE_BACKUP.test(piece)))];
}

/** The game's settings in each backup of a text, unchecked. They tell a site with several puzzles which one it is for. */
export const settingsInBackups = (text: unknown): Settings[] =>
  backupsIn(text).map((backup) => readSettings(backup.split(':')[2]!));

/**
 * Reads each backup of this puzzle in a text, and passes over those of other puzzles. Throws a `SettingsError` whose
 * `params.field` is `format` (no backup, or a damaged one), `version` or `puzzle`. Given the settings in a backup,
 * `otherName` may name another record whose backups belong to this puzzle too.
 */
export function readBackups(
  { name, engine }: Omit<BackupPuzzle, 'dealSettings'>,
  text: unknown,
  otherName?: (settings: Settings) => string | undefined,
): Backup[] {
  const refuse = (field: string, cause: string): never => refuser('backup', text)('bad-round', cause, { field });
  const damaged = (): never => refuse('format', 'It is cut short, or is not a backup.');

  const read = (backup: string): Backup[] => {
    const [version = '', puzzle, settings = '', years = '', days = '', checksum = ''] = backup.split(':');
    if (version.toLowerCase() !== VERSION) refuse('version', 'It is from a newer version of Topcard.');
    if (!checksum.startsWith(fingerprint([VERSION, puzzle, settings, years, days].join(':')))) damaged();
    const from = puzzle === fingerprint(name) ? name : otherName?.(readSettings(settings));
    if (!from || puzzle !== fingerprint(from)) return [];
    try {
      const marks = Object.fromEntries(listIn(years).flatMap(readYear));
      const played = Object.fromEntries(listIn(days).map((day) => readDay(engine, settings, day)));
      return [{ marks, days: played, ...(from !== name && { name: from }) }];
    } catch {
      return damaged();
    }
  };

  const found = backupsIn(text);
  if (!found.length) damaged();
  const backups = found.flatMap(read);
  return backups.length ? backups : refuse('puzzle', 'It is for another puzzle.');
}

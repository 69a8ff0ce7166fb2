// The file that Results exports and imports. Version 1 holds the results. Version 2 adds the dailies' records.
import type { Backup } from '~/progress/backup';
import { begunOn, type DayRecord } from '~/progress/daily-records';
import { isDay } from '~/progress/days';
import { DailyStorage, dayFormat, historyFormat, storedDays } from '~/storage/daily';
import type { Fields } from '~/storage/record';
import { readResult, type Result, resultsIn } from '../records/results.js';
import type { Store } from '~/storage/store';
import { GAMES, TAGS } from '../games/index.js';
import { type Puzzle, PUZZLES } from '../games/puzzles.js';
import { say } from '../shared/say.js';

const FORMAT = 'topcard-results';
const VERSION = 2;
/** This is more than a browser's storage holds, so no export is this large. */
const LARGEST_FILE = 20_000_000;

/** A puzzle's marks are filed under its own name. The days of each size and grade are filed under a longer name. */
interface DailyExport extends Backup {
  readonly name: string;
}

export interface ResultsFile {
  readonly results: readonly Result[];
  readonly dailies: readonly DailyExport[];
}

const puzzleNamed = (name: string): Puzzle | undefined => PUZZLES.find((puzzle) => puzzle.name === name.split('#')[0]);
const storageFor = (store: Store, name: string): DailyStorage =>
  new DailyStorage(store, name, GAMES[puzzleNamed(name)!.game].rules);

function exportPuzzle(store: Store, puzzle: Puzzle, today: string): DailyExport[] {
  const stored = storedDays(store, puzzle.name);
  const names = new Set([puzzle.name, ...stored.map(({ name }) => name).sort()]);
  return [...names].map((name) => {
    const dates = stored.filter((found) => found.name === name).map(({ day }) => day);
    const records = storageFor(store, name).load(today, dates);
    const days = Object.entries(records.days).map(
      ([day, record]) => [day, { ...record, begun: begunOn(records, day) }] as const,
    );
    return { name, marks: name === puzzle.name ? records.marks : {}, days: Object.fromEntries(days) };
  });
}

export function writeResultsFile(store: Store, today: string): string {
  const dailies = PUZZLES.flatMap((puzzle) => exportPuzzle(store, puzzle, today)).filter(
    ({ marks, days }) => Object.keys({ ...marks, ...days }).length,
  );
  return `${JSON.stringify({ format: FORMAT, version: VERSION, results: resultsIn(store, TAGS).all(), dailies }, null, 2)}\n`;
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
  return {
    name,
    marks: history.marks,
    days: Object.fromEntries(Object.entries(Object(days) as Record<string, Fields>).map(readDay)),
  };
}

const readEach = <Item>(
  damaged: 'badResult' | 'badDaily',
  values: readonly unknown[],
  read: (value: unknown) => Item,
): Item[] =>
  values.map((value, index) => {
    try {
      return read(value);
    } catch (cause) {
      throw new Error(say(damaged, { number: index + 1, cause: (cause as Error).message }), { cause });
    }
  });

/** Reads an exported file. For any other file, it throws an error whose message is for the player. */
export async function readResultsFile(file: Blob): Promise<ResultsFile> {
  if (file.size > LARGEST_FILE) throw new Error(say('tooLarge'));
  let parsed: Fields;
  try {
    parsed = Object(JSON.parse(await file.text())) as Fields;
  } catch (cause) {
    throw new Error(say('cutShort'), { cause });
  }
  const { format, version, results } = parsed;
  const dailies = version === 1 ? [] : parsed.dailies;
  if (format === FORMAT && typeof version === 'number' && version > VERSION) throw new Error(say('tooNew'));
  if (format !== FORMAT || (version !== 1 && version !== VERSION) || !Array.isArray(results) || !Array.isArray(dailies))
    throw new Error(say('notAnExport'));
  return {
    results: readEach('badResult', results, (value) => readResult(value, TAGS)),
    dailies: readEach('badDaily', dailies, readDaily),
  };
}

/** Adds what a file holds to a store, and returns how many of its results were new. */
export function addResultsFile(store: Store, { results, dailies }: ResultsFile): number {
  for (const daily of dailies) storageFor(store, daily.name).add(daily);
  return resultsIn(store, TAGS).addMissing(results);
}

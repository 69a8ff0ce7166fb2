// The file that carries a player's records to another device. Version 1 holds the results. Version 2 adds the dailies'
// records, and version 3 the rounds of free play.
import { readBackups, settingsInBackups } from '~/progress/backup';
import { further, type Tries } from '~/progress/tries';
import type { DailyExport } from '~/storage/daily-transfer';
import type { Fields } from '~/storage/record';
import { GAMES, type Tag, TAGS } from '../games/index.js';
import { dailyName } from '../games/puzzles.js';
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

interface Transfer {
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

function replays({ round }: SavedRound): boolean {
  try {
    return !!GAMES[round.game as Tag].rules.restore(round);
  } catch {
    return false;
  }
}

/** A damaged record is left out, since it would have the whole file refused. */
export function writeTransfer({ results, dailies, rounds }: Records, today: string): string {
  const transfer: Transfer = {
    results: results.all(),
    dailies: dailies.all(today),
    rounds: rounds.all().filter(replays),
  };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...transfer }, null, 2)}\n`;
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

function readTransfer({ dailies }: Records, text: string): Transfer {
  let parsed: Fields;
  try {
    parsed = Object(JSON.parse(text)) as Fields;
  } catch {
    const backups = backupsIn(text);
    if (!backups.length) throw new ImportError('cutShort');
    return { results: [], dailies: backups, rounds: [] };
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
    dailies: readEach('badDaily', listSince(2, parsed.dailies), dailies.read),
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

/** Adds an exported file of any version, or a daily's backup. For any other text, it throws an `ImportError` first. */
export function addTransfer(records: Records, text: string, today: string): void {
  const { results, dailies, rounds } = readTransfer(records, text);
  for (const daily of dailies) records.dailies.add(daily);
  for (const result of results) records.results.addIfMissing(result);
  for (const round of rounds) addRound(records, round);
  markResults(records, today);
}

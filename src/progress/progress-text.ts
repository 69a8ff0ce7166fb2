// A lesson's progress as a short text, such as `1-1.5k-2.1x.2-0-0k3j9a`. It has three sections, separated by hyphens:
// the version, one entry for each game, and a fingerprint of the deals. An entry is up to four numbers in base 36: the
// tries used, the moves, how the game was closed, and the assists. Everything else is worked out again from the moves.
import { refuser } from '../engine/errors.js';
import { readText } from '../engine/text.js';
import type { Game, Round, Settings } from '../engine/types.js';
import { BASE, fingerprint, packMoves, playPacked, readNumber } from './codes.js';
import type { Tries } from './tries.js';

export const MOST_GAMES = 50;
/** With `MOST_GAMES`, this keeps a progress within the 4,096 characters that a course system stores. */
const MOST_MOVES = 64;
/** Text that is far longer than any progress is refused unread. */
const LONGEST_TEXT = 9999;

const SHAPE = /^1-([\da-z.-]+)-([\da-z]{6})$/;
/** The ways in which a game can be done that its moves do not show. */
const CLOSINGS: readonly Tries['done'][] = [undefined, 'spent', 'gave-up'];
/** The entry of a game that has not been touched. */
export const BLANK_ENTRY = '0';

/** One game of a lesson, and its round before any move. */
export interface DealtGame {
  readonly engine: Game<Round>;
  readonly fresh: Round;
}

export const mostMovesIn = ({ par }: Round): number => Math.max(MOST_MOVES, par);

/** Deals a game with its budget capped. A round that hides its par can have no budget, so the lesson counts its moves. */
export function dealForLesson(engine: Game<Round>, settings: Settings): DealtGame {
  const dealt = engine.start(settings);
  const budget = Math.min(dealt.budget ?? Infinity, mostMovesIn(dealt));
  const isAsDealt = engine.hidesPar(dealt) || budget === dealt.budget;
  return { engine, fresh: isAsDealt ? dealt : engine.rewind({ ...dealt, budget }, 0) };
}

/** Names a deal and its rules, whether a seed or a `deal` gave it. The budget is left out. */
export const dealName = ({ game, deal, piles, rows }: Round & Settings): string => [game, deal, piles, rows].join();

export const fingerprintOf = (games: readonly DealtGame[]): string =>
  fingerprint(games.map(({ fresh }) => dealName(fresh)).join());

export const writeEntry = ({ engine, fresh }: DealtGame, { used, round, done }: Tries): string =>
  [used, packMoves(engine, fresh, round.moves), Math.max(0, CLOSINGS.indexOf(done)), round.assists ?? 0]
    .map((number) => number.toString(BASE))
    .join('.')
    .replace(/(\.0)+$/, '');

/** Throws for an entry that no player could have made. */
export function readEntry({ engine, fresh }: DealtGame, entry: string): Tries {
  const numbers = entry.split('.').map(readNumber);
  const [used = 0, , closing = 0, assists = 0] = numbers.map(Number);
  if (!Number.isSafeInteger(used + assists)) throw new RangeError('too many tries or assists');
  const start = assists ? engine.rewind({ ...fresh, assists }, 0) : fresh;
  const round = playPacked(engine, start, numbers[1] ?? 0n, mostMovesIn(fresh));
  const done = round.status === 'won' ? 'solved' : CLOSINGS[closing];
  return { used: Math.max(used, Number(round.status !== 'playing')), round, done };
}

const refuse = (progress: unknown, field: string, cause: string): never =>
  refuser('progress', progress)('bad-round', cause, { field });

export const joinEntries = (entries: readonly string[], dealsFingerprint: string): string =>
  [1, ...entries, dealsFingerprint].join('-');

/** The entries of a progress, not yet replayed. Throws a `SettingsError` whose `params.field` is `format` or `deals`. */
export function splitEntries(games: readonly DealtGame[], progress: unknown): string[] {
  const [, body, dealsFingerprint] =
    SHAPE.exec(readText('progress', progress, LONGEST_TEXT)) ??
    refuse(progress, 'format', 'It is cut short, or is not a progress text.');
  const entries = body!.split('-');
  if (dealsFingerprint !== fingerprintOf(games) || entries.length !== games.length)
    refuse(progress, 'deals', 'It is for other deals.');
  return entries;
}

export const writeProgress = (games: readonly DealtGame[], all: readonly Tries[]): string =>
  joinEntries(
    games.map((game, index) => writeEntry(game, all[index]!)),
    fingerprintOf(games),
  );

/** Replays a progress. Throws a `SettingsError` whose `params.field` is `format`, `deals` or `moves`. */
export function readProgress(games: readonly DealtGame[], progress: unknown): Tries[] {
  const entries = splitEntries(games, progress);
  try {
    return games.map((game, index) => readEntry(game, entries[index]!));
  } catch {
    return refuse(progress, 'moves', 'Its moves cannot be played.');
  }
}

/** Whether a progress says that no game has been touched. */
export const isBlank = (progress: string): boolean => /^1(-0)*-\w+$/.test(progress);

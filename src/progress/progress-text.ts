// A lesson's progress as a short text, such as `2-5m7i67.1.5k-0k3j9a-x81fq2`. Hyphens separate the version, one part for
// each game, and a checksum. A part is the fingerprint of the game's deal, followed by the game's entry if it has been
// touched. An entry is up to four numbers in base 36: the tries used, the moves, how the game was closed, and the
// assists. Everything else is worked out again from the moves.
//
// Version 1 has only the entries, in the lesson's order, and ends with one fingerprint of all the deals.
import { refuser } from '../engine/errors.js';
import { readText } from '../engine/text.js';
import type { Game, Round, Settings } from '../engine/types.js';
import { BASE, fingerprint, packMoves, playPacked, readNumber } from './codes.js';
import type { Tries } from './tries.js';

export const MOST_GAMES = 50;
/** As many characters as a course system stores. */
const LONGEST_PROGRESS = 4096;
/** With `MOST_GAMES`, this keeps a progress within `LONGEST_PROGRESS`. */
const MOST_MOVES = 64;
/** Text that is far longer than any progress is refused unread. */
const LONGEST_TEXT = 9999;

const SHAPE = /^([12])-([\da-z.-]+)-([\da-z]{6})$/;
/** The ways in which a game can be done that its moves do not show. */
const CLOSINGS: readonly Tries['done'][] = [undefined, 'spent', 'gave-up'];
/** The entry of a game that has not been touched. */
export const BLANK_ENTRY = '0';

/** One game of a lesson, and its round before any move. */
export interface DealtGame {
  readonly engine: Game<Round>;
  readonly fresh: Round;
}

/** Entries by the fingerprint of their deal. A deal that is set more than once has one entry for each time. */
export type Entries = Readonly<Record<string, readonly string[]>>;

/** A deal's fingerprint, and an entry for that deal. */
export type Part = readonly [deal: string, entry: string];

export const mostMovesIn = ({ par }: Round): number => Math.max(MOST_MOVES, par);

/** Deals a game with its budget capped. A round that hides its par can have no budget, so the lesson counts its moves. */
export function dealForLesson(engine: Game<Round>, settings: Settings): DealtGame {
  const dealt = engine.start(settings);
  const budget = Math.min(dealt.budget ?? Infinity, mostMovesIn(dealt));
  const isAsDealt = engine.hidesPar(dealt) || budget === dealt.budget;
  return { engine, fresh: isAsDealt ? dealt : engine.rewind({ ...dealt, budget }, 0) };
}

/** The fingerprint of some deals together. Version 1 has that of a whole lesson, and version 2 that of each game. */
export const fingerprintOf = (...games: readonly DealtGame[]): string =>
  fingerprint(games.map(({ engine, fresh }) => engine.dealName(fresh)).join());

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

const refuseOtherDeals = (progress: unknown): never => refuse(progress, 'deals', 'It is for other deals.');

const writePart = ([deal, entry]: Part): string => (entry === BLANK_ENTRY ? deal : `${deal}.${entry}`);

function readPart(part: string): Part {
  const [deal, ...numbers] = part.split('.');
  return [deal!, numbers.join('.') || BLANK_ENTRY];
}

/** A progress with all of `parts`, and as many of `spares` after them as a course system has room for. */
export function joinParts(parts: readonly Part[], spares: readonly Part[] = []): string {
  let body = [2, ...parts.map(writePart)].join('-');
  const room = LONGEST_PROGRESS - `-${fingerprint('')}`.length;
  for (const spare of spares) {
    const longer = `${body}-${writePart(spare)}`;
    if (longer.length <= room) body = longer;
  }
  return `${body}-${fingerprint(body)}`;
}

/**
 * The entries of a progress, not yet replayed. Throws a `SettingsError` whose `params.field` is `format`, or `deals` if
 * none is for these games. A text of version 1 can be read only with the very games that it was written for.
 */
export function entriesIn(games: readonly DealtGame[], progress: unknown): Entries {
  const [, version, body = '', ending] = SHAPE.exec(readText('progress', progress, LONGEST_TEXT)) ?? [];
  if (version !== '1' && ending !== fingerprint(`2-${body}`))
    refuse(progress, 'format', 'It is cut short, or is not a progress text.');
  const written = body.split('-');
  const deals = games.map((game) => fingerprintOf(game));
  if (version === '1' && (ending !== fingerprintOf(...games) || written.length !== games.length))
    refuseOtherDeals(progress);

  const parts = written.map((text, index): Part => (version === '1' ? [deals[index]!, text] : readPart(text)));
  if (!parts.some(([deal]) => deals.includes(deal))) refuseOtherDeals(progress);
  const entries = new Map<string, string[]>();
  for (const [deal, entry] of parts) entries.set(deal, [...(entries.get(deal) ?? []), entry].slice(0, MOST_GAMES));
  return Object.fromEntries(entries);
}

export const writeProgress = (games: readonly DealtGame[], all: readonly Tries[]): string =>
  joinParts(games.map((game, index) => [fingerprintOf(game), writeEntry(game, all[index]!)]));

/**
 * Replays a progress for marking, so it must name every one of the games. Throws a `SettingsError` whose `params.field`
 * is `format`, `deals` or `moves`.
 */
export function readProgress(games: readonly DealtGame[], progress: unknown): Tries[] {
  const unread = structuredClone(entriesIn(games, progress)) as Record<string, string[]>;
  const entries = games.map((game) => unread[fingerprintOf(game)]?.shift() ?? refuseOtherDeals(progress));
  try {
    return games.map((game, index) => readEntry(game, entries[index]!));
  } catch {
    return refuse(progress, 'moves', 'Its moves cannot be played.');
  }
}

/** Version 1 has no checksum, so only replaying it can show that it is damaged. */
export const hasChecksum = (progress: unknown): boolean => readText('progress', progress, LONGEST_TEXT)[0] !== '1';

/** Whether a progress says that no game has been touched. So does no text at all. */
export const isBlank = (progress: string): boolean => /^(1(-0)*-\w+|2[\w-]+|)$/.test(progress);

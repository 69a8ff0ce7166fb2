// A lesson's progress as a short text, such as `1-1.5k-2.1x.2-0-0k3j9a`: the version, a part for each game, and a
// fingerprint of the deals. A part is up to four numbers in base 36: tries used, moves, how it was closed, assists.
// The cards, par and who won are left out, and worked out again from the moves.
import { refuser } from '../engine/errors.js';
import { randomFrom } from '../engine/random.js';
import { readText } from '../engine/text.js';
import type { Game, Round, Settings } from '../engine/types.js';
import type { Tries } from './tries.js';

export const MOST_GAMES = 50;
/** With `MOST_GAMES`, this keeps a progress within the 4,096 characters that a course system stores. */
const MOST_MOVES = 64;
/** Text that is far longer than any progress is refused unread. */
const LONGEST_TEXT = 9999;

const BASE = 36;
const FINGERPRINT_LENGTH = 6;
const SHAPE = /^1-([\da-z.-]+)-([\da-z]{6})$/;
/** The ways in which a game is done that its moves do not show. */
const CLOSINGS: readonly Tries['done'][] = [undefined, 'spent', 'gave-up'];
/** Every move of each game in which a refused move costs one. In the others, only a legal move is ever kept. */
const ALL_MOVES: Readonly<Record<string, unknown[]>> = { 'stack-pops': ['send', 'push', 'push2', 'pop', 'jam'] };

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
  return { engine, fresh: engine.hidesPar(dealt) ? dealt : engine.rewind({ ...dealt, budget }, 0) };
}

/** The same for the same deals under the same rules, whether a seed or a `deal` gave them. */
export function fingerprintOf(games: readonly DealtGame[]): string {
  const deals = games.map(({ fresh }: { fresh: Round & Settings }) => [
    fresh.game,
    fresh.deal,
    fresh.piles,
    fresh.rows,
  ]);
  return randomFrom(deals.join())(BASE ** FINGERPRINT_LENGTH)
    .toString(BASE)
    .padStart(FINGERPRINT_LENGTH, '0');
}

/** A move is a digit: its place among these. No move is 0, so the number shows where the moves end. */
const choicesIn = (engine: Game<Round>, round: Round): unknown[] => [
  undefined,
  ...(ALL_MOVES[round.game] ?? engine.legalMoves(round)),
];

/** Each move changes one game, so the parts of the others are not made again. */
const parts = new WeakMap<Tries, string>();

function writePart({ engine, fresh }: DealtGame, { used, round, done }: Tries): string {
  let [position, line, place] = [fresh, 0n, 1n];
  for (const move of round.moves) {
    const choices = choicesIn(engine, position);
    line += place * BigInt(choices.findIndex((choice) => JSON.stringify(choice) === JSON.stringify(move)));
    place *= BigInt(choices.length);
    position = engine.play(position, move);
  }
  return [used, line, Math.max(0, CLOSINGS.indexOf(done)), round.assists ?? 0]
    .map((number) => number.toString(BASE))
    .join('.')
    .replace(/(\.0)+$/, '');
}

/** Throws for a part that no player could have made. */
function readPart({ engine, fresh }: DealtGame, part: string): Tries {
  const numbers = part
    .split('.')
    .map((digits) => [...digits].reduce((sum, digit) => sum * BigInt(BASE) + BigInt(parseInt(digit, BASE)), 0n));
  const [used = 0, , closing = 0, assists = 0] = numbers.map(Number);
  if (!Number.isSafeInteger(used + assists)) throw new RangeError();
  let round = engine.rewind({ ...fresh, assists }, 0);
  for (let line = numbers[1]; line;) {
    if (round.status !== 'playing' || round.moves.length >= mostMovesIn(round)) throw new RangeError();
    const choices = choicesIn(engine, round);
    round = engine.play(round, choices[Number(line % BigInt(choices.length))]);
    line /= BigInt(choices.length);
  }
  const done = round.status === 'won' ? 'solved' : CLOSINGS[closing];
  return { used: Math.max(used, Number(round.status !== 'playing')), round, done };
}

export function writeProgress(games: readonly DealtGame[], all: readonly Tries[]): string {
  const written = all.map((tries, index) => {
    if (!parts.has(tries)) parts.set(tries, writePart(games[index]!, tries));
    return parts.get(tries);
  });
  return [1, ...written, fingerprintOf(games)].join('-');
}

/** Replays a progress. Throws a `SettingsError` whose `params.field` is `format`, `deals` or `moves`. */
export function readProgress(games: readonly DealtGame[], progress: unknown): Tries[] {
  const refuse = (field: string, cause: string): never => refuser('progress', progress)('bad-round', cause, { field });
  const [, body, fingerprint] =
    SHAPE.exec(readText('progress', progress, LONGEST_TEXT)) ?? refuse('format', 'cut short, or no progress');
  const written = body!.split('-');
  if (fingerprint !== fingerprintOf(games) || written.length !== games.length) refuse('deals', 'is for other deals');
  try {
    return games.map((game, index) => readPart(game, written[index]!));
  } catch {
    return refuse('moves', 'cannot be played');
  }
}

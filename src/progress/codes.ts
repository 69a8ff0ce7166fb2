// The pieces from which the short texts are made: a lesson's progress and a daily's backup.
import { randomFrom } from '../engine/random.js';
import type { Game, Round } from '../engine/types.js';

export const BASE = 36;
const FINGERPRINT_LENGTH = 6;

/** Six letters and digits that stand for a text. It shows up accidents, and is no defence against forgery. */
export const fingerprint = (text: string): string =>
  randomFrom(text)(BASE ** FINGERPRINT_LENGTH)
    .toString(BASE)
    .padStart(FINGERPRINT_LENGTH, '0');

/** Reads a number of any length in base 36. Throws for a character that is not a digit. */
export const readNumber = (digits: string): bigint =>
  [...digits].reduce((sum, digit) => sum * BigInt(BASE) + BigInt(parseInt(digit, BASE)), 0n);

/** Each move is one digit of a number: its place in this list. No move has the digit 0, so the number shows where they end. */
const choicesIn = (engine: Game<Round>, round: Round): unknown[] => [undefined, ...engine.moveList(round)];

/** The number that stands for some moves from `start`. */
export function packMoves(engine: Game<Round>, start: Round, moves: readonly unknown[]): bigint {
  let [round, packed, place] = [start, 0n, 1n];
  for (const move of moves) {
    const choices = choicesIn(engine, round);
    packed += place * BigInt(choices.findIndex((choice) => JSON.stringify(choice) === JSON.stringify(move)));
    place *= BigInt(choices.length);
    round = engine.play(round, move);
  }
  return packed;
}

/** Plays the moves that a number stands for. Throws if they cannot be played, or if there are more than `most`. */
export function playPacked(engine: Game<Round>, start: Round, packed: bigint, most = Infinity): Round {
  let round = start;
  for (let rest = packed; rest > 0n;) {
    if (round.status !== 'playing' || round.moves.length >= most) throw new RangeError('too many moves');
    const choices = choicesIn(engine, round);
    round = engine.play(round, choices[Number(rest % BigInt(choices.length))]);
    rest /= BigInt(choices.length);
  }
  return round;
}

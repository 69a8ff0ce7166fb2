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

/**
 * Each move is one digit of a number: its place in this list. No move has the digit 0, so the number shows where they
 * end. A move that shares its place with others has a second digit, for its place among them.
 */
const choicesIn = (engine: Game<Round>, round: Round): unknown[] => [undefined, ...engine.moveList(round)];

/** The number that stands for some moves from `start`. */
export function packMoves(engine: Game<Round>, start: Round, moves: readonly unknown[]): bigint {
  let [round, packed, place] = [start, 0n, 1n];
  function write(choices: unknown[], move: unknown): void {
    const isMove = (choice: unknown): boolean => JSON.stringify(choice) === JSON.stringify(move);
    const digit = choices.findIndex((choice) => [choice].flat().some(isMove));
    packed += place * BigInt(digit);
    place *= BigInt(choices.length);
    if (Array.isArray(choices[digit])) write(choices[digit], move);
  }
  for (const move of moves) {
    write(choicesIn(engine, round), move);
    round = engine.play(round, move);
  }
  return packed;
}

/** Plays the moves that a number stands for. Throws if they cannot be played, or if there are more than `most`. */
export function playPacked(engine: Game<Round>, start: Round, packed: bigint, most = Infinity): Round {
  let [round, rest] = [start, packed];
  function read(choices: unknown[]): unknown {
    const choice = choices[Number(rest % BigInt(choices.length))];
    rest /= BigInt(choices.length);
    return Array.isArray(choice) ? read(choice) : choice;
  }
  while (rest > 0n) {
    if (round.status !== 'playing' || round.moves.length >= most) throw new RangeError('too many moves');
    round = engine.play(round, read(choicesIn(engine, round)));
  }
  return round;
}

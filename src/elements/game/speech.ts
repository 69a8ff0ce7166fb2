import { type SettingsError, shorten } from '../../engine/errors.js';
import type { Round } from '../../engine/types.js';
import type { Speech } from './board.js';
import type { KeyRows } from './keys.js';
import type { GameValues } from './messages.js';
import type { ReviewWalk } from './review.js';
import { sentences, wordCode, type Words } from './words.js';

export const sayMoves = (say: Words, { movesLeft, moves }: Round): string =>
  movesLeft === null ? say.movesMade({ count: moves.length }) : say.movesLeft({ count: movesLeft });

/** How the round ended; empty while it is in play. */
export function sayResult<R extends Round>(say: Words, speech: Speech<R, GameValues>, round: R): string {
  const { status, reason, par } = round;
  const moves = round.moves.length;
  if (status === 'won') return moves === par ? say.wonAtPar({ moves }) : say.won({ moves, par });
  return reason ? (reason === 'out-of-moves' ? say.outOfMoves() : speech.loss(say, round)) : '';
}

/** A row of keys, briefly: each action's first key and what it does. Empty when none is bound. */
export function sayKeys(say: Words, row: KeyRows[string] | undefined, message: string): string {
  const keys = Object.values(row ?? {}).flatMap(([key]) => (key ? [say.keyName({ key })] : []));
  return keys.length ? say.keyHint({ keys: keys.join(say.separator()), action: wordCode(say, message) }) : '';
}

export function sayStep<R extends Round>(
  say: Words,
  speech: Speech<R, GameValues>,
  walk: ReviewWalk<R>,
  finished: R,
): string {
  const { step, lastStep: count } = walk;
  const turn = walk.turns[step];
  if (!turn) return say.reviewAtPar({ count });
  const move = speech.move(say, turn);
  if (step) return sentences(say.reviewStep({ number: step, count, move }), step === count && say.reviewWon());
  return (finished.status === 'won' ? say.reviewDetour : say.reviewLost)({
    number: walk.turningPoint! + 1,
    move,
    count,
  });
}

export const sayError = (say: Words, { setting, value, code, params }: SettingsError): string =>
  say.badSetting({ setting, value: shorten(value), cause: wordCode(say, code, params) });

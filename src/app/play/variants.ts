// The kinds of deal that a game has: its variants, sizes and grades.
import type { Round } from 'topcard/engine';
import { type Attributes, cardsIn } from '../games/index.js';
import { say } from '../shared/say.js';

export type Variant = 'onePile' | 'bothPiles' | 'anyRows';
export type Grade = 'easy' | 'medium' | 'hard';

/** The ways to play Stack Pops, by the names of their words, and the settings of each. */
export const VARIANTS: Readonly<Record<Variant, Attributes>> = {
  onePile: {},
  bothPiles: { piles: '2' },
  anyRows: { rows: 'any' },
};
export const GRADES: readonly Grade[] = ['easy', 'medium', 'hard'];

export const hasVariants = ({ game }: Round): boolean => game === 'stack-pops';

export const variantOf = (round: Round): Variant =>
  'piles' in round ? 'bothPiles' : 'rows' in round ? 'anyRows' : 'onePile';

export const gradeOf = (round: Round): Grade | undefined =>
  GRADES.find((grade) => 'difficulty' in round && round.difficulty === grade);

/** A round's size, grade and variant, in words. */
export function kindOf(round: Round): string {
  const grade = gradeOf(round);
  return [say('cards', { count: cardsIn(round) }), grade && say(grade), hasVariants(round) && say(variantOf(round))]
    .filter(Boolean)
    .join(say('separator'));
}

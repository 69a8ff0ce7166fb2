// What came of a student's games, as a teacher reads it.
import type { PopsRound, Round } from 'topcard/engine';
import { attempt } from '~/progress/attempt';
import { readProgress } from '~/progress/progress-text';
import type { Tries } from '~/progress/tries';
import { say } from '../words/teachers.js';
import { dealGame, type SetDeal } from './dealing.js';
import type { Plan, Work } from './plan.js';
import { gameFor, isPersonal } from './student-games.js';

export interface PlayedGame extends SetDeal, Tries {}

/** Deals a student's games and plays their moves again, in the plan's order. Throws an error for the teacher to read. */
export function replayWork(plan: Plan, { student, progress }: Omit<Work, 'work'>): PlayedGame[] {
  const { value, error } = attempt(() => {
    const deals = plan.games.map((_, index) => gameFor(plan, student, index));
    return readProgress(deals.map(dealGame), progress).map((tries, index) => ({ ...deals[index]!, ...tries }));
  });
  if (!error) return value!;
  const { field } = error.params;
  if (field === 'deals' && isPersonal(plan))
    throw new Error('This work was done on the deals of another name.', { cause: error });
  const fault = field === 'format' ? 'was cut short' : 'is damaged: its moves do not fit its deals';
  throw new Error(`This hand-in link ${fault}. Ask for it again, and copy all of it.`, { cause: error });
}

export const solvedIn = (games: readonly (Tries | undefined)[]): number =>
  games.filter((game) => game?.done === 'solved').length;

export const isTouched = ({ done, used, round }: Tries): boolean => !!(done || used || round.moves.length);

/** The three cards that a student picked to prove a jam, or nothing. */
export const pickedIn = (round: Round): string => (round as PopsRound).picked?.join(' ') ?? '';

/** How far a student got with one game. */
export function sayResult({ used, round, done }: Tries): string {
  if (done === 'solved') return `Solved on try ${used}`;
  if (done) return done === 'spent' ? 'Out of tries' : 'Given up';
  return used ? `Unfinished, ${say('tries', { count: used })} used` : round.moves.length ? 'Unfinished' : 'Not started';
}

export function sayFigures({ round }: Tries): string {
  const [{ status, moves, par, assists }, picked] = [round, pickedIn(round)];
  return [
    picked && `picked ${picked}`,
    moves.length && say('moves', { count: moves.length }),
    status === 'won' && !picked && `par ${par}`,
    assists && say('assists', { count: assists }),
  ]
    .filter(Boolean)
    .join(', ');
}

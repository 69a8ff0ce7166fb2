// Words that the pages for teachers share.
import type { Tries } from '~/progress/tries';

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const listed = (items: readonly (string | number)[]): string =>
  new Intl.ListFormat('en-GB').format(items.map(String));

/** How far a student got with one game. */
export function sayResult({ used, round, done }: Tries): string {
  if (done === 'solved') return `Solved on try ${used}`;
  if (done) return done === 'spent' ? 'Out of tries' : 'Given up';
  return used ? `Unfinished, ${counted(used, 'try', 'tries')} used` : round.moves.length ? 'Unfinished' : 'Not started';
}

export const sayFigures = ({ round: { status, moves, par, assists } }: Tries): string =>
  [
    moves.length && counted(moves.length, 'move'),
    status === 'won' && `par ${par}`,
    assists && counted(assists, 'assist'),
  ]
    .filter(Boolean)
    .join(', ');

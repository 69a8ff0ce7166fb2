import type { Round } from 'topcard/engine';
import { isDay } from '~/progress/days';
import { isAtPar } from '~/progress/tries';
import { writeAddress } from '../address.js';
import { sayDay } from '../days.js';
import { type Attributes, GAMES, type Tag } from '../games.js';
import { puzzleOf } from '../puzzles.js';
import { dealIn } from './settings.js';

/** A link to the same deal. */
export const linkTo = ({ game, seed }: Round, settings: Attributes): string =>
  new URL(`${game}.html?${writeAddress(dealIn({ ...settings, seed: seed ?? '' }))}`, location.href).href;

function sayOutcome(round: Round): string {
  const { game, par, status, moves } = round;
  if (GAMES[game as Tag].rules.hidesPar(round))
    return { playing: 'can it be sorted?', won: 'I got it right.', lost: 'this one beat me.' }[status];
  return {
    playing: `par is ${par}. Can you make it?`,
    won: isAtPar(round) ? `won at par, in ${par} moves.` : `won in ${moves.length} moves, par ${par}.`,
    lost: `this one beat me. Par is ${par}.`,
  }[status];
}

/** One line and a link to the same deal. It gives the count of moves and never a move. */
export function shareText(round: Round, settings: Attributes): string {
  const { seed, status, assists } = round;
  const name = `${puzzleOf(round)!.title}${isDay(seed) ? `, ${sayDay(seed!)}` : ''}`;
  const help = assists && status !== 'playing' ? ` With ${assists} assist${assists === 1 ? '' : 's'}.` : '';
  return `${name}: ${sayOutcome(round)}${help} ${linkTo(round, settings)}`;
}

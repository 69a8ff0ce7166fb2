import { writeAddress } from '../address.js';
import { isDay, sayDay } from '../days.js';
import { type AnyRound, type Attributes, GAMES } from '../games.js';
import { settingsIn } from './sitting.js';

/** One line and a link to the same deal. It gives the count of moves and never a move. */
export function shareText(round: AnyRound, settings: Attributes): string {
  const { game, seed, par, status, moves } = round;
  const link = new URL(`${game}.html?${writeAddress(settingsIn({ ...settings, seed: seed ?? '' }))}`, location.href);
  const outcome = {
    playing: `par is ${par}. Can you make it?`,
    won: moves.length === par ? `won at par, in ${par} moves.` : `won in ${moves.length} moves, par ${par}.`,
    lost: `this one beat me. Par is ${par}.`,
  }[status];
  return `${GAMES[game].title}${isDay(seed) ? `, ${sayDay(seed)}` : ''}: ${outcome} ${link}`;
}

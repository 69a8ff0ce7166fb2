import { isDay } from '../days.js';
import { type AnyRound, GAMES, type Tag } from '../games.js';
import { readFields, Shelf, type Stored } from './shelf.js';

/** How many rounds of each game are kept to come back to. */
const ROUNDS_KEPT = 20;

export interface SavedRound extends Stored {
  /** When it was last saved, in milliseconds since 1970. */
  readonly saved: number;
  /** The day on which the round began. */
  readonly began: string;
  /** The query string of the page that played it. */
  readonly address: string;
  readonly round: AnyRound;
}

const shelf = new Shelf<SavedRound>('round', (value) => {
  const saved = readFields<SavedRound>(value, {
    saved: Number.isFinite,
    began: isDay,
    address: (address) => typeof address === 'string',
    round: Boolean,
  });
  return { ...saved, round: GAMES[saved.round.game].restore(saved.round) };
});

/** A game's saved rounds, newest first. */
export const savedRounds = (tag: Tag): SavedRound[] =>
  shelf
    .all()
    .filter(({ round }) => round.game === tag)
    .sort((one, other) => other.saved - one.saved);

export const saveRound = (saved: SavedRound): void => shelf.put(saved);

export const isUnderWay = ({ status, moves }: AnyRound): boolean => status === 'playing' && moves.length > 0;

/** Keeps the newest round, and of the others first those that are under way. */
export function forgetOldRounds(tag: Tag): void {
  const [, ...older] = savedRounds(tag);
  older.sort((one, other) => Number(isUnderWay(other.round)) - Number(isUnderWay(one.round)));
  for (const old of older.slice(ROUNDS_KEPT - 1)) shelf.remove(old);
}

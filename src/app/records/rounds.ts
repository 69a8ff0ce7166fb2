// The app's rounds of free play. Listing them replays none: a round is checked in full when it is opened.
import type { Round } from 'topcard/engine';
import { isDay } from '~/progress/days';
import type { FreeRound } from './free-play.js';
import { isUnderWay } from '~/progress/tries';
import { browserStore } from '~/storage/browser';
import { Collection, isId, optional, readFields, type Stored } from './collection.js';

/** How many rounds of each game are kept to come back to. */
const ROUNDS_KEPT = 20;

export interface SavedRound extends Stored, FreeRound {
  /** When it was last saved, in milliseconds since 1970; always later than the other rounds were, whatever the clock says. */
  readonly saved: number;
  /** The query string of the page that played it. */
  readonly address: string;
}

function isShapedLikeRound(value: unknown): boolean {
  const { game, deal, moves } = value as Round;
  return typeof game === 'string' && typeof deal === 'string' && Array.isArray(moves);
}

export const rounds = new Collection<SavedRound>(browserStore(), 'round', {
  read: (fields) =>
    readFields<SavedRound>(fields, {
      saved: Number.isFinite,
      began: isDay,
      address: (address) => typeof address === 'string',
      round: isShapedLikeRound,
      result: optional(isId),
      sawSolution: optional((saw) => saw === true),
    }),
});

/** A game's saved rounds, newest first. */
export const savedRounds = (game: string): SavedRound[] =>
  rounds
    .all()
    .filter(({ round }) => round.game === game)
    .sort((one, other) => other.saved - one.saved);

/** Never drops the round in play. Of the others, those that are under way are the last to go. */
export function forgetOldRounds(game: string, inPlay: string | undefined): void {
  const others = savedRounds(game).filter(({ id }) => id !== inPlay);
  others.sort((one, other) => Number(isUnderWay(other.round)) - Number(isUnderWay(one.round)));
  for (const { id } of others.slice(ROUNDS_KEPT - Number(!!inPlay))) rounds.record(id).remove();
}

/** Saves a round as its game's newest. */
export function saveRound(record: Omit<SavedRound, 'version' | 'saved'>): SavedRound {
  const { game } = record.round;
  const newest = savedRounds(game)[0]?.saved ?? 0;
  const saved: SavedRound = { ...record, version: 1, saved: Math.max(Date.now(), newest + 1) };
  rounds.put(saved);
  forgetOldRounds(game, saved.id);
  return saved;
}

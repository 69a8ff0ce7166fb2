// The rounds of free play. Listing them replays none: a round is checked in full when it is opened.
import type { Round } from 'topcard/engine';
import { isDay } from '~/progress/days';
import { isUnderWay } from '~/progress/tries';
import type { Store } from '~/storage/store';
import { type Tag, TAGS, variantOf } from '../games/index.js';
import { Collection, isId, optional, readFields, type Stored } from './collection.js';
import type { FreeRound } from './free-play.js';

/** How many rounds of each game are kept to come back to. */
const ROUNDS_KEPT = 20;

export interface SavedRound extends Stored, FreeRound {
  /** When it was last saved, in milliseconds since 1970; always later than the other rounds were, whatever the clock says. */
  readonly saved: number;
  /** The query string of the page that played it. */
  readonly address: string;
}

export const isSameDeal = (one: Round, other: Round): boolean =>
  (['seed', 'deal', 'budget', 'level'] as const).every((term) => one[term] === other[term]) &&
  variantOf(one) === variantOf(other);

function isShapedLikeRound(value: unknown): boolean {
  const { game, deal, moves } = Object(value) as Round;
  return TAGS.includes(game as Tag) && typeof deal === 'string' && Array.isArray(moves);
}

export const readRound = (value: unknown): SavedRound =>
  readFields<SavedRound>(value, {
    saved: Number.isFinite,
    began: isDay,
    address: (address) => typeof address === 'string',
    round: isShapedLikeRound,
    result: optional(isId),
    sawSolution: optional((saw) => saw === true),
  });

export class SavedRounds extends Collection<SavedRound> {
  constructor(store: Store) {
    super(store, 'round', { read: readRound });
  }

  /** A game's rounds, newest first. */
  of(game: string): SavedRound[] {
    return this.all()
      .filter(({ round }) => round.game === game)
      .sort((one, other) => other.saved - one.saved);
  }

  /** Never drops the round in play. Of the others, those that are under way are the last to go. */
  forgetOld(game: string, inPlay: string | undefined): void {
    const others = this.of(game).filter(({ id }) => id !== inPlay);
    others.sort((one, other) => Number(isUnderWay(other.round)) - Number(isUnderWay(one.round)));
    for (const { id } of others.slice(ROUNDS_KEPT - Number(!!inPlay))) this.record(id).remove();
  }
}

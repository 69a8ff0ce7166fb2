import * as engines from 'topcard/engine';
import { type Game, type Round, SettingsError } from 'topcard/engine';
import { GAMES, type Tag } from '~/games';
import { type DealtGame, dealForLesson } from '~/progress/progress-text';
import type { Values } from '../shared/address.js';

/** Each way to play a deal, by the word that names it in an address. */
export const KINDS = {
  row: { game: 'stack-pops', title: 'Stack Pops', settings: {} },
  any: { game: 'stack-pops', title: 'Stack Pops, may jam', settings: { rows: 'any' } },
  two: { game: 'stack-pops', title: 'Stack Pops, two piles', settings: { piles: '2' } },
  ladder: { game: 'card-ladder', title: 'Card Ladder', settings: {} },
} as const satisfies Record<string, { game: Tag; title: string; settings: Values }>;

export type Kind = keyof typeof KINDS;

/** One deal of a lesson, and the rules that it is played by. */
export interface SetDeal {
  readonly kind: Kind;
  /** In `deal` notation. */
  readonly deal: string;
}

export const engineFor = (kind: Kind): Game<Round> => engines[GAMES[KINDS[kind].game].engine];

export const settingsOf = ({ kind, deal }: SetDeal): Values => ({ deal, ...KINDS[kind].settings });

/** Dealing finds par, which can take a long search, so each deal is dealt only once on a page. */
const dealt = new Map<string, DealtGame | SettingsError>();

/** Returns the game before its first move, or the reason why it cannot be played. */
export function tryDealing(deal: SetDeal): DealtGame | SettingsError {
  const key = `${deal.kind} ${deal.deal}`;
  if (!dealt.has(key)) dealt.set(key, dealAnew(deal));
  return dealt.get(key)!;
}

function dealAnew(deal: SetDeal): DealtGame | SettingsError {
  try {
    const game = dealForLesson(engineFor(deal.kind), settingsOf(deal));
    // Given no cards, the engine makes up a deal from a seed.
    return game.fresh.seed ? new SettingsError('deal', deal.deal, 'card-count', 'there are no cards') : game;
  } catch (error) {
    if (error instanceof SettingsError) return error;
    throw error;
  }
}

/** Throws a `SettingsError` for a deal that cannot be played. */
export function dealGame(deal: SetDeal): DealtGame {
  const game = tryDealing(deal);
  if (game instanceof SettingsError) throw game;
  return game;
}

// Deals the games of a lesson.
import { SettingsError } from 'topcard/engine';
import { attempt } from '~/progress/attempt';
import { type DealtGame, dealForLesson } from '~/progress/progress-text';
import { GAMES, type Kind, KINDS } from '../games/index.js';
import type { Values } from '../shared/address.js';

/** One deal of a lesson, and the rules that it is played by. */
export interface SetDeal {
  readonly kind: Kind;
  /** In `deal` notation. */
  readonly deal: string;
}

export const settingsOf = ({ kind, deal }: SetDeal): Values => ({ deal, ...KINDS[kind].settings });

/** Dealing finds par, which can take a long search, so each deal is dealt only once on a page. */
const dealt = new Map<string, DealtGame | SettingsError>();

/** Returns the game before its first move, or the reason why it cannot be played. */
export function tryDealing(deal: SetDeal, budget = ''): DealtGame | SettingsError {
  const key = JSON.stringify([deal.kind, deal.deal, budget]);
  if (!dealt.has(key)) dealt.set(key, dealAnew(deal, budget));
  return dealt.get(key)!;
}

function dealAnew(deal: SetDeal, budget: string): DealtGame | SettingsError {
  const { rules } = GAMES[KINDS[deal.kind].game];
  const { value, error } = attempt(() => dealForLesson(rules, { ...settingsOf(deal), budget }));
  // Given no cards, the engine makes up a deal from a seed.
  return (
    error ?? (value!.fresh.seed ? new SettingsError('deal', deal.deal, 'card-count', 'there are no cards') : value!)
  );
}

/** Throws a `SettingsError` for a deal that cannot be played. */
export function dealGame(deal: SetDeal): DealtGame {
  const game = tryDealing(deal);
  if (game instanceof SettingsError) throw game;
  return game;
}

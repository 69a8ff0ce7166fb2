import * as engines from 'topcard/engine';
import type { Game, Round } from 'topcard/engine';
import { GAMES, type Tag } from '~/games';
import type { Values } from '../address.js';

/** Each way to play a deal, by the word that names it in an address. */
export const KINDS = {
  row: { game: 'stack-pops', title: 'Stack Pops', settings: {} },
  any: { game: 'stack-pops', title: 'Stack Pops, may jam', settings: { rows: 'any' } },
  two: { game: 'stack-pops', title: 'Stack Pops, two piles', settings: { piles: '2' } },
  ladder: { game: 'card-ladder', title: 'Card Ladder', settings: {} },
} as const satisfies Record<string, { game: Tag; title: string; settings: Values }>;

export type Kind = keyof typeof KINDS;

export interface SetDeal {
  readonly kind: Kind;
  /** In `deal` notation. */
  readonly deal: string;
}

export const engineFor = (kind: Kind): Game<Round> => engines[GAMES[KINDS[kind].game].engine];

export const settingsOf = ({ kind, deal }: SetDeal): Values => ({ deal, ...KINDS[kind].settings });

import type { TopcardDaily } from 'topcard';
import type { Attributes, GameElement } from '../games/index.js';

/** A deal on the page, with whatever saves it. */
export interface Table {
  /** What goes on the page: the tag round the game. */
  readonly element: HTMLElement;
  readonly game: GameElement;
  /** Those that it was opened with, or has moved on to. No seed means today's deal. */
  readonly settings: Attributes;
  /** The tag round a day's deal. Free play has none. */
  readonly daily?: TopcardDaily;
  /** Ends its watch on storage. */
  leave?(): void;
}

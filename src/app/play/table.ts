import type { Attributes, GameElement } from '../games.js';

/** A deal on the page, with whatever saves it. */
export interface Table {
  /** What goes on the page: the game, or a tag round it. */
  readonly element: HTMLElement;
  readonly game: GameElement;
  /** Those that it was opened with, or has moved on to. No seed means today's deal. */
  readonly settings: Attributes;
  /** The result to share, where the table words that itself. */
  readonly shareText?: string;
  /** Ends its watch on storage. */
  leave?(): void;
}

/** With `rows="prove"`, the player is picking the cards of a call from the row as it was dealt. */
export interface Picking {
  readonly kind: 'picking';
  /** In the order of the row. */
  readonly picked: readonly number[];
  /** The place that has the focus. */
  readonly cursor: string;
  /** Whether the last press asked for a fourth card, or for a call with too few. */
  readonly isRefused?: boolean;
}

export type PopsInteraction =
  | { readonly kind: 'resting' }
  /**
   * The reading cursor never takes the focus off the front card. Its `index` counts in reading order. After a jump to the
   * row, a pile or the run, `tray` counts those in the same order, and all of that tray is read.
   */
  | { readonly kind: 'reading'; readonly index: number; readonly tray?: number }
  | Picking
  | { readonly kind: 'dragging'; readonly card: number }
  /** The player tried to pop this pile, counted from 0, and its top card is not the one that the run wants. */
  | { readonly kind: 'wrong-pile'; readonly pile: number }
  /** The front card was dropped where it would have buried this card, and has gone home. */
  | { readonly kind: 'would-bury'; readonly buried: number };

export const RESTING: PopsInteraction = { kind: 'resting' };

export type PopsInteraction =
  | { readonly kind: 'resting' }
  /** The reading cursor never takes the focus off the front card. Its `index` counts in reading order. */
  | { readonly kind: 'reading'; readonly index: number }
  | { readonly kind: 'dragging'; readonly card: number }
  /** The player tried to pop this pile, counted from 0, and its top card is not the one that the run wants. */
  | { readonly kind: 'wrong-pile'; readonly pile: number }
  /** The front card was dropped where it would have buried this card, and has gone home. */
  | { readonly kind: 'would-bury'; readonly buried: number };

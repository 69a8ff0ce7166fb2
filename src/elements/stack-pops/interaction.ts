export type PopsInteraction =
  | { readonly kind: 'resting' }
  /** The reading cursor never takes the focus off the front card. Its `index` counts in reading order. */
  | { readonly kind: 'reading'; readonly index: number }
  | { readonly kind: 'dragging'; readonly card: number };

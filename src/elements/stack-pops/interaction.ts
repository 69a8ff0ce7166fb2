/** The reading cursor never takes the focus off the front card. Its `index` counts in reading order. */
export type PopsInteraction = { readonly kind: 'resting' } | { readonly kind: 'reading'; readonly index: number };

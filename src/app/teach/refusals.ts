import type { ErrorCode, ErrorParams, SettingsError } from 'topcard/engine';

const CAUSES: Partial<Record<ErrorCode, (params: ErrorParams) => string>> = {
  'unknown-card': ({ card }) => `${card} is not a card.`,
  'card-count': ({ least, most }) => (most ? `a deal needs ${least} to ${most} cards.` : 'there are no cards.'),
  'column-count': ({ least, most }) => `Card Ladder needs ${least} to ${most} columns.`,
  'rank-count': ({ card, most }) => `there are more than ${most} of ${card}.`,
  'missing-card': ({ card, count }) => `a row needs each number from 1 to ${count} once, but ${card} is missing.`,
  'already-won': () => 'it is already won.',
  unwinnable: () => 'it cannot be won.',
  'too-tangled': () => 'it is too tangled to solve. Try fewer cards.',
  unsortable: ({ middle, high, low }) =>
    `it cannot be won, because ${middle}, ${high}, ${low} come in the order middle, high, low. To set it anyway, write “may jam” after it.`,
};

/** Tells a teacher why the engine refused some cards. */
export function sayRefusal({ code, params }: SettingsError, cards: string): string {
  const isProse = code === 'unknown-card' && !/\d[\s,]+\d|\|/.test(cards) && /\p{L}{3}/u.test(cards);
  if (isProse) return 'that is not a deal. If it is a title or a note, delete it.';
  return CAUSES[code]?.(params) ?? 'that is not a deal.';
}

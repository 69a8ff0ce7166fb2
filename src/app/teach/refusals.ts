import type { ErrorCode, ErrorParams, SettingsError } from 'topcard/engine';

const CAUSES: Partial<Record<ErrorCode, (params: ErrorParams) => string>> = {
  'unknown-card': ({ card }) => `${card} is no card.`,
  'card-count': ({ least, most }) => (most ? `expected ${least} to ${most} cards.` : 'there are no cards.'),
  'column-count': ({ least, most }) => `expected ${least} to ${most} columns of Card Ladder.`,
  'rank-count': ({ card, most }) => `there are more than ${most} of ${card}.`,
  'missing-card': ({ card, count }) => `expected 1 to ${count} once each; ${card} is missing.`,
  'already-won': () => 'it is already won.',
  unwinnable: () => 'it cannot be won.',
  'too-tangled': () => 'it is too tangled to solve. Try fewer cards.',
  unsortable: ({ middle, high, low }) =>
    `cannot be won: ${middle}, ${high}, ${low} are middle, high, low. To set it anyway, write “may jam” after it.`,
};

/** Tells a teacher why the engine refused some cards. */
export function sayRefusal({ code, params }: SettingsError, cards: string): string {
  const isProse = code === 'unknown-card' && !/\d[\s,]+\d|\|/.test(cards) && /\p{L}{3}/u.test(cards);
  if (isProse) return 'that is no deal. If it is a title or a note, delete it.';
  return CAUSES[code]?.(params) ?? 'that is no deal.';
}

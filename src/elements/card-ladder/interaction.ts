import { ladder, type LadderMove, type LadderRound } from '../../engine/ladder/index.js';

/** `cursor` and `from` are columns. `refused` is the move whose refusal is still on show, and `isPutBack` says that a tap made it. */
export type LadderInteraction = { readonly cursor: number; readonly parked?: number } & (
  | { readonly kind: 'choosing'; readonly refused?: LadderMove; readonly isPutBack?: boolean }
  | { readonly kind: 'lifted'; readonly from: number; readonly refused?: LadderMove }
  | { readonly kind: 'dragging'; readonly from: number }
);

/** The column whose top card is in the player's hand. */
export const liftedIn = (interaction: LadderInteraction): number | undefined =>
  interaction.kind === 'choosing' ? undefined : interaction.from;

/** The columns that take a column's top card. */
export const targetsOf = (round: LadderRound, column: number | undefined): number[] =>
  ladder.legalMoves(round).flatMap(({ from, to }) => (from === column ? [to] : []));

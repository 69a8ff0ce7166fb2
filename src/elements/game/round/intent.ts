import type { SettingsError } from '../../../engine/errors.js';
import type { Game, MoveOf, Round } from '../../../engine/types.js';
import type { Button } from '../button.js';
import type { Control, GivenSettings } from './settings.js';

/** A move with the round that it was made in. */
export interface Turn<R extends Round = Round> {
  readonly before: R;
  readonly move: MoveOf<R>;
}

/** Compares two moves or two rounds, which are plain values. */
export const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

export const isLegalIn = (engine: Game<Round>, { before, move }: Turn): boolean =>
  engine.legalMoves(before).some((legal) => isSame(legal, move));

/** What the player is doing with a board between moves. Each game has its own union; none is part of the round. */
export interface Interaction {
  /** A card follows the pointer for as long as this is `dragging`. */
  readonly kind: string;
  /** The place that is the board's tab stop, on a board where that moves. */
  readonly cursor?: number | string;
  /** The place that keeps the focus while the cursor has gone on, so that a screen reader does not read out the new one. */
  readonly parked?: number;
}

/** What a board can ask for. `focus` sends the focus to the board's tab stop afterwards. */
export type BoardIntent<Move = unknown, I extends Interaction = Interaction> = { readonly focus?: boolean } &
  /** `untilEnd` makes the move again and again until the round is over. */
  (
    | { readonly kind: 'play'; readonly move: Move; readonly interaction?: I; readonly untilEnd?: boolean }
    /** `isRefusal` says that the board itself has turned a move down, at no cost. */
    | { readonly kind: 'interact'; readonly interaction: I; readonly isRefusal?: boolean }
    /** The input is the game's, and changes nothing. */
    | { readonly kind: 'nothing' }
  );

export type Popup = 'help' | 'menu';

/** The settings have changed. A wrapper may supply the round for them, or an error. */
export interface SettingsIntent {
  readonly kind: 'settings';
  readonly given: GivenSettings;
  readonly round?: Round;
  readonly error?: SettingsError;
}

/** Every way in which an element's state can change, whether the player or the page asks. */
export type Intent =
  | BoardIntent
  | ({ readonly focus?: boolean } & (
      | SettingsIntent
      /** Tell the page of the first round. */
      | { readonly kind: 'initial' }
      | { readonly kind: 'restore'; readonly round: Round }
      | { readonly kind: 'step'; readonly by: number }
      /** Put a button's question to the player or, with no button, take it away. */
      | { readonly kind: 'ask'; readonly button?: Button }
      /** Open the help or the menu or, with neither, close what is open. */
      | { readonly kind: 'show'; readonly popup?: Popup }
      /** A wrapper's button is the wrapper's to act on. */
      | { readonly kind: 'press'; readonly button: Button }
      /** Start "Try it", or go back from it to the round. */
      | { readonly kind: 'try-it' | 'leave' }
      /** What the board asks for while it shows "Try it". */
      | { readonly kind: 'try'; readonly intent: BoardIntent }
      | { readonly kind: Control | 'read' }
    ));

import type { Press } from './presses.js';

// A `place` is the `data-place` of the part of the board that the input was on.

type PointerInput =
  /** A `bare` click has no press before it, as a screen reader's. A `hasty` one follows close on one on the same control. */
  | {
      readonly kind: 'click';
      readonly place: string;
      readonly bare: boolean;
      readonly hasty: boolean;
      readonly focused: boolean;
    }
  | { readonly kind: 'focus'; readonly place: string }
  | { readonly kind: 'grab'; readonly place: string; readonly card: number }
  /** With no place, the card was dropped on nothing or the drag was called off. */
  | { readonly kind: 'drop'; readonly place: string | undefined };

/** What the player did, free of the DOM's events. */
export type Input =
  | PointerInput
  | {
      readonly kind: 'key';
      readonly event: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;
      readonly press: Press;
      readonly place: string | undefined;
      /** The name of the button that has the focus, if one has. */
      readonly button: string | undefined;
      readonly rightToLeft: boolean;
    }
  | { readonly kind: 'button'; readonly name: string; readonly hasty: boolean }
  | { readonly kind: 'background' }
  /** The player has left the help or the menu. */
  | { readonly kind: 'dismiss'; readonly byKey?: boolean };

/** The input that a board is given: a key comes as the action that it is bound to. */
export type BoardInput =
  | PointerInput
  | {
      readonly kind: 'key';
      readonly action: string;
      readonly key: string;
      readonly press: Press;
      readonly place: string;
    };

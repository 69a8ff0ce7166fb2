import type { SettingsError } from '../../engine/errors.js';
import type { MoveOf, Round } from '../../engine/types.js';

export type StartCause = 'initial' | 'settings' | 'new-deal' | 'restart' | 'restore';

/** The `detail` of each event. */
export interface EventDetails<R extends Round> {
  /** `abandoned` is the unfinished round that this one replaces, if that had a move. */
  'topcard-start': { round: R; cause: StartCause; abandoned: R | null };
  'topcard-move': { round: R; move: MoveOf<R> };
  'topcard-end': { round: R };
  'topcard-error': { error: SettingsError };
}

export type TopcardEventMap<R extends Round = Round> = {
  [Type in keyof EventDetails<R>]: CustomEvent<EventDetails<R>[Type]>;
};

/** `addEventListener` or `removeEventListener`, knowing the round of one game. */
export type ListenerMethod<R extends Round> = (<Type extends keyof TopcardEventMap>(
  type: Type,
  listener: (event: TopcardEventMap<R>[Type]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

declare global {
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends TopcardEventMap {}
}

import type { SettingsError } from '../../engine/errors.js';
import type { MoveOf, Round } from '../../engine/types.js';
import { type Change, errorOf, type StartCause, startCause } from './round/state.js';

export type { StartCause };

/** The `detail` of each event. */
export interface EventDetails<R extends Round> {
  /** `abandoned` is the unfinished round that this one replaces, if that had a move. */
  'topcard-start': { round: R; cause: StartCause; abandoned: R | null };
  'topcard-move': { round: R; move: MoveOf<R> };
  'topcard-end': { round: R };
  'topcard-undo': { round: R };
  'topcard-hint': { round: R; move: MoveOf<R> };
  'topcard-review': { round: R };
  'topcard-reveal': { round: R };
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

const event = <Type extends keyof TopcardEventMap>(type: Type, detail: EventDetails<Round>[Type]): Event =>
  new CustomEvent(type, { detail, bubbles: true, composed: true });

/** What the page is told of a change, in order. */
export function eventsOf(change: Change): Event[] {
  const { intent, before, after } = change;
  const { round } = after;
  if (!after.opened) return [];
  const events: Event[] = [];
  const last = before.opened ? before.round : null;
  const cause = startCause(change);
  if (round && cause) {
    const abandoned = last?.status === 'playing' && last.moves.length ? last : null;
    events.push(event('topcard-start', { round, cause, abandoned }));
  }
  if (round && round !== last && intent.kind === 'play') {
    events.push(event('topcard-move', { round, move: round.moves.at(-1) }));
    if (round.status !== 'playing') events.push(event('topcard-end', { round }));
  }
  if (round && round !== last && intent.kind === 'undo') events.push(event('topcard-undo', { round }));
  if (round && after.hint && after.hint !== before.hint)
    events.push(event('topcard-hint', { round, move: after.hint.move }));
  if (round && after.review && intent.kind === 'review' && !before.review)
    events.push(event('topcard-review', { round }));
  if (round && after.review && after.review.index === after.review.reveal && before.review!.index < after.review.index)
    events.push(event('topcard-reveal', { round }));
  const error = errorOf(after);
  if (error && (!before.opened || error !== errorOf(before))) events.push(event('topcard-error', { error }));
  return events;
}

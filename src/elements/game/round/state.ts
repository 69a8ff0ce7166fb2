import type { SettingsError } from '../../../engine/errors.js';
import type { Round } from '../../../engine/types.js';
import type { Button } from '../button.js';
import type { Control, GivenSettings } from './settings.js';
import type { Intent, Interaction, Popup, Turn } from './intent.js';
import type { Tutorial } from '../tutorial/tutorial.js';
import type { Review } from './review.js';

/** All that an element remembers. It is replaced, never changed in place. */
export interface State {
  readonly round: Round | null;
  /** Whether the page has had its first event. Until then, rounds replace one another in silence. */
  readonly opened: boolean;
  /** The last valid settings, their normal form, and the controls and the note that they ask for. */
  readonly settings?: GivenSettings;
  readonly meaning?: string;
  readonly controls: readonly Control[];
  readonly note?: string;
  /** Why the settings were refused. It stands until they change. */
  readonly settingsError?: SettingsError;
  /** Why no new deal could be made from valid settings. It stands until a round starts. */
  readonly dealError?: SettingsError;
  readonly interaction: Interaction;
  /** The last move tried, also one that was refused. */
  readonly turn?: Turn;
  /** Whether the player has made a move with these settings, and so need not be told the rules again. */
  readonly hasMoved?: boolean;
  /** The hint on show; `null` says that no move wins. */
  readonly hint?: Turn | null;
  readonly review?: Review;
  /** Whether the review is the whole show, and no move can be made. */
  readonly solution?: boolean;
  /** The button whose question is waiting for an answer. */
  readonly asking?: Button;
  /** What the player has opened over the board. It is built only while it is open. */
  readonly popup?: Popup;
  /** "Try it", while it is on show in place of the round. */
  readonly tutorial?: Tutorial;
  /** Whether the last search asked for reached its cap. */
  readonly tangled?: boolean;
}

/** The announcement and the events are both derived from this. */
export interface Change {
  readonly intent: Intent;
  readonly before: State;
  readonly after: State;
}

export const errorOf = (state: State): SettingsError | null => state.settingsError ?? state.dealError ?? null;

/** The state as the player sees it. "Try it" hides the player's own round and all that goes with it. */
export function onShow(state: State): State {
  const { tutorial, opened, note, popup, settingsError, dealError } = state;
  if (!tutorial) return state;
  const { round, interaction, turn } = tutorial;
  return { tutorial, opened, note, popup, settingsError, dealError, round, interaction, turn, controls: [] };
}

/** A change as the player sees it. */
export const changeOnShow = ({ intent, before, after }: Change): Change => ({
  intent: intent.kind === 'try' ? intent.intent : intent,
  before: onShow(before),
  after: onShow(after),
});

/** The round on show: the element's own, or a step of its review. */
export const shownBy = ({ review, round }: State): Round | null => review?.steps[review.index]!.round ?? round;

/** Why a change put another round in play, if it did. */
export function startCause({ intent: { kind }, before, after }: Change): StartCause | undefined {
  const replaces = kind === 'settings' || kind === 'new-deal' || kind === 'restart' || kind === 'restore';
  return after.round && (kind === 'initial' || (replaces && after.round !== before.round)) ? kind : undefined;
}

export type StartCause = 'initial' | 'settings' | 'new-deal' | 'restart' | 'restore';

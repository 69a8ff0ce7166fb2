import { SettingsError } from '../../engine/errors.js';
import type { Game, MoveOf, Round, Settings } from '../../engine/types.js';
import { type Control, readControls } from './controls.js';
import type { EventDetails, StartCause } from './events.js';

/** Told of each change before its event fires, so that a listener finds the element up to date. */
export interface RoundWatcher<R extends Round> {
  started(round: R, cause: StartCause): void;
  /** Also called for a free refusal, when `after` is `before`. */
  moved(before: R, after: R, move: MoveOf<R>): void;
  refused(error: SettingsError): void;
}

/** Turns an element's settings into its round, keeps that round, and fires the game's events. */
export class RoundKeeper<R extends Round> {
  round: R | null = null;
  error: SettingsError | null = null;
  controls: readonly Control[] = [];
  /** The settings as they were given, valid or not. */
  readonly given: Record<string, string | null> = {};

  readonly #target: EventTarget;
  readonly #engine: Game<R>;
  readonly #watcher: RoundWatcher<R>;
  #changed = true;
  /** The last valid settings, and their normal form. */
  #applied: Settings | undefined;
  #appliedText: string | undefined;
  /** Until the first event, rounds replace one another in silence. */
  #opened = false;
  /** A finished round whose `topcard-end` is still to fire. */
  #ended: R | undefined;

  constructor(target: EventTarget, engine: Game<R>, watcher: RoundWatcher<R>) {
    this.#target = target;
    this.#engine = engine;
    this.#watcher = watcher;
  }

  set(setting: string, value: unknown): void {
    const text = String(value ?? '');
    this.given[setting] = text.trim() ? text : null;
    this.#changed = true;
  }

  /** Applies the settings that changed since the last call, all together. */
  settle(): this {
    if (!this.#changed) return this;
    this.#changed = false;
    this.#attempt('settings', () => {
      const settings: Settings = { ...this.given };
      const controls = readControls(settings);
      const text = this.#engine.normalise(settings);
      const fresh = text === this.#appliedText ? null : this.#roundFor(settings);
      [this.#applied, this.#appliedText, this.controls, this.error] = [settings, text, controls, null];
      return fresh;
    });
    return this;
  }

  /** Fires the first event, if it has not been. */
  open(): void {
    this.settle();
    if (this.#opened) return;
    this.#opened = true;
    const { round, error } = this;
    if (round) this.#fire('topcard-start', { round, cause: 'initial', abandoned: null });
    if (error) this.#fire('topcard-error', { error });
  }

  /** Says whether the cards moved. */
  play(move: MoveOf<R>): boolean {
    this.open();
    const before = this.round;
    if (!before) return false;
    const round = (this.round = this.#engine.play(before, move));
    if (before.status === 'playing') this.#watcher.moved(before, round, move);
    if (round === before) return false;

    const made = round.moves.at(-1);
    if (round.status !== 'playing') this.#ended = round;
    this.#fire('topcard-move', { round, move: made });
    this.#fireEnd();
    return this.#engine.legalMoves(before).some((legal) => JSON.stringify(legal) === JSON.stringify(made));
  }

  restart(): void {
    this.open();
    if (this.round) this.#begin(this.#engine.rewind(this.round, 0), 'restart');
  }

  newDeal(): void {
    this.open();
    this.#attempt('new-deal', () => this.round && this.#engine.next(this.round, this.#applied));
  }

  restore(stored: unknown): void {
    const round = this.#engine.restore(stored);
    this.settle();
    // The restored round takes the place of a first round that nobody has been told of.
    if (!this.#opened) this.round = null;
    this.open();
    this.#begin(round, 'restore');
  }

  /** The round that changed settings ask for, or `null` when that is the round in play. */
  #roundFor(settings: Settings): R | null {
    const { round } = this;
    // While the page names no seed, the random one in play serves.
    const seed = settings.seed ?? (this.#applied?.seed ? null : round?.seed);
    const fresh = this.#engine.start({ ...settings, seed });
    const same =
      fresh.deal === round?.deal && fresh.budget === round.budget && (fresh.seed ?? round.seed) === round.seed;
    return same ? null : fresh;
  }

  #attempt(cause: StartCause, deal: () => R | null): void {
    try {
      const round = deal();
      if (round) this.#begin(round, cause);
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      if (error.message === this.error?.message && error.value === this.error.value) return;
      this.error = error;
      if (!this.#opened) return;
      this.#watcher.refused(error);
      this.#fire('topcard-error', { error });
    }
  }

  #begin(round: R, cause: StartCause): void {
    // A listener to the last move may start a round; the old one's end comes first.
    this.#fireEnd();
    const last = this.round;
    this.round = round;
    if (!this.#opened) return;
    this.#watcher.started(round, cause);
    this.#fire('topcard-start', {
      round,
      cause,
      abandoned: last?.status === 'playing' && last.moves.length ? last : null,
    });
  }

  #fireEnd(): void {
    const round = this.#ended;
    this.#ended = undefined;
    if (round) this.#fire('topcard-end', { round });
  }

  #fire<Type extends keyof EventDetails<R>>(type: Type, detail: EventDetails<R>[Type]): void {
    this.#target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

// How a wrapper keeps up with its page, with storage and with the player. It needs no browser.
import { attempt } from '../../progress/attempt.js';
import type { Store } from '../../storage/store.js';
import type { WrapperError } from './errors.js';

/** A wrapper at one moment. While there is an error or no game, `snapshot` is the last one that was valid. */
export interface Status<Snapshot> {
  readonly snapshot: Snapshot | undefined;
  readonly error: WrapperError | null;
  readonly isValid: boolean;
}

/** `Settings` is what a wrapper's attributes and games mean. A `Snapshot` is those together with the player's state. */
export interface Steps<Settings, Snapshot> {
  /** Throws a `SettingsError`. Returns nothing if there is no game, or if the game is to show an error of its own. */
  readSettings(): Settings | undefined;
  /** Works out the snapshot that follows `last`, and changes nothing. It too may throw a `SettingsError`. */
  load(settings: Settings, last: Snapshot | undefined): Snapshot;
  /** `isRequested` says that a request made the snapshot, and not `load`. */
  save(snapshot: Snapshot, before: Snapshot | undefined, isRequested: boolean): void;
  /** Whether a change to this key of storage matters. */
  dependsOn(snapshot: Snapshot, key: string): boolean;
  /** Asks for `apply` to be called soon. */
  onStale(): void;
  onError(error: WrapperError): void;
}

/**
 * A change on the page or in storage only marks the snapshot as stale. Reading works out a new one, which saves nothing
 * and fires nothing. `apply` is the one method that makes a snapshot count.
 */
export class SaveLoop<Settings, Snapshot> {
  readonly #steps: Steps<Settings, Snapshot>;
  #applied: Status<Snapshot> = { snapshot: undefined, error: null, isValid: false };
  /** These two are caches. They are emptied when what they were worked out from may have changed. */
  #settings: { readonly value?: Settings; readonly error?: WrapperError } | undefined;
  #status: Status<Snapshot> | undefined;
  #isSaving = false;

  constructor(steps: Steps<Settings, Snapshot>) {
    this.#steps = steps;
  }

  get current(): Status<Snapshot> {
    return (this.#status ??= this.#workOutStatus());
  }

  /** The status that was applied last. */
  get applied(): Status<Snapshot> {
    return this.#applied;
  }

  /** The snapshot to make a request against. Another tab may have played a moment ago, so storage is read again. */
  reread(): Snapshot | undefined {
    this.#status = undefined;
    return this.current.snapshot;
  }

  /** Makes the result of a request the present snapshot, and saves it. Given none, it applies what reading gives. */
  apply(requested?: Snapshot): void {
    const before = this.#applied;
    const { error, isValid } = this.current;
    const snapshot = requested ?? this.current.snapshot;
    this.#applied = this.#status = { snapshot, error, isValid };
    if (error && error.message !== before.error?.message) this.#steps.onError(error);
    if (!snapshot || snapshot === before.snapshot) return;
    this.#isSaving = true;
    try {
      this.#steps.save(snapshot, before.snapshot, !!requested);
    } finally {
      this.#isSaving = false;
    }
  }

  /** Storage or the date may have changed. An error may have been one of timing, so the settings are then read again too. */
  markStale(): void {
    if (this.#settings?.error) this.#settings = undefined;
    this.#status = undefined;
    this.#steps.onStale();
  }

  settingsChanged(): void {
    this.#settings = undefined;
    this.markStale();
  }

  /** Follows what others write to a store. Returns the function that stops this. */
  watch(store: Store): () => void {
    return store.subscribe((key) => {
      const { snapshot } = this.#applied;
      if (!this.#isSaving && (!key || (snapshot && this.#steps.dependsOn(snapshot, key)))) this.markStale();
    });
  }

  #workOutStatus(): Status<Snapshot> {
    const settings = (this.#settings ??= attempt(() => this.#steps.readSettings()));
    const last = this.#applied.snapshot;
    const { value, error = settings.error } = attempt(() => settings.value && this.#steps.load(settings.value, last));
    return { snapshot: value ?? last, error: error ?? null, isValid: !!value };
  }
}

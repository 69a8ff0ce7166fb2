// The one way to the browser's storage, which may be blocked, full, or changed by another tab at any time.

/** What a store needs of `localStorage`. Its keys are its own enumerable properties. */
export type Backing = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export type Trouble = 'unsaved' | 'unreadable';

/** A value that storage has not taken yet. */
export interface Unsaved {
  readonly value: unknown;
  /** Tries to write it, and says whether that worked. */
  save(): boolean;
  /** Merges it with what another store has under the same key. */
  saveIn(store: Store): void;
}

/** Told of the key that has changed, or of no key when any may have. */
export type Listener = (key?: string) => void;

/** One tab's view of storage. What cannot be written is kept in memory, and written when there is room. */
export class Store {
  /** Tells the player of trouble, on a page that does so itself. Otherwise the games do, through `takeWarning`. */
  onTrouble: ((trouble: Trouble) => void) | undefined;
  readonly #backing: (() => Backing) | undefined;
  readonly #unsaved = new Map<string, Unsaved>();
  readonly #listeners = new Set<Listener>();
  #hasWarned = false;

  /** `backing` may throw, as reading `localStorage` does where it is blocked. Without it, all stays in memory. */
  constructor(backing?: () => Backing) {
    this.#backing = backing;
  }

  /** Whether some play will be lost if the page closes now. A store that is meant to stay in memory never is. */
  get isFailing(): boolean {
    return !!this.#backing && this.#unsaved.size > 0;
  }

  /** Returns true once in a page's life, to the first caller after a write has failed. */
  takeWarning(): boolean {
    const isDue = this.isFailing && !this.#hasWarned && !this.onTrouble;
    this.#hasWarned ||= isDue;
    return isDue;
  }

  /** Uses the storage itself. Returns `undefined` if that throws. */
  attempt<Result>(use: (storage: Backing) => Result): Result | undefined {
    try {
      return this.#backing && use(this.#backing());
    } catch {
      this.onTrouble?.('unsaved');
      return undefined;
    }
  }

  /** The keys that begin with a prefix, without the prefix and without the `+` of a record that has moved aside. */
  keysUnder(prefix: string): string[] {
    const under = this.#keys.filter((key) => key.startsWith(prefix));
    return [...new Set(under.map((key) => key.slice(prefix.length).replace(/\++$/, '')))];
  }

  unsavedValue(key: string): unknown {
    return this.#unsaved.get(key)?.value;
  }

  /** Saves a value, or returns false and saves it later. With no value, it forgets one that was waiting. */
  put(key: string, unsaved?: Unsaved): boolean {
    if (unsaved) this.#unsaved.set(key, unsaved);
    else this.#unsaved.delete(key);
    this.refresh(key);
    return !this.#backing || !this.#unsaved.has(key);
  }

  /** Removes each of Topcard's keys that passes a test, whether or not its value was saved. */
  remove(isUnwanted: (key: string) => boolean): void {
    for (const key of this.#keys.filter((key) => key.startsWith('topcard:') && isUnwanted(key))) {
      this.#unsaved.delete(key);
      this.attempt((storage) => storage.removeItem(key));
    }
    this.refresh();
  }

  /** Moves all that a store in memory holds into this one. */
  take(memory: Store): void {
    const waiting = [...memory.#unsaved.values()];
    memory.#unsaved.clear();
    for (const { saveIn } of waiting) saveIn(this);
  }

  /** Tries again to save what is waiting, and tells the listeners that storage may have changed. */
  refresh(key?: string): void {
    if (this.#backing) {
      for (const [waiting, { save }] of this.#unsaved) if (save()) this.#unsaved.delete(waiting);
    }
    for (const listener of this.#listeners) listener(key);
  }

  /** Returns the function that unsubscribes. A listener is called in the middle of a save, so it must only take note. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get #keys(): string[] {
    return [...(this.attempt(Object.keys) ?? []), ...this.#unsaved.keys()];
  }
}

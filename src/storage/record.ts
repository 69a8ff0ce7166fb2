import type { Store } from './store.js';

export type Fields = Readonly<Record<string, unknown>>;

/** How one kind of record is checked, written and merged. */
export interface Format<Value> {
  /** Turns the parsed fields of version 1 into a value. For a damaged record, it throws or returns nothing. */
  read(fields: Fields): Value | false | undefined;
  /** The fields to store. By default they are the value's own. */
  write?(value: Value): object;
  /** What to keep when this tab's value meets the stored one, which another tab may have written. By default, `ours`. */
  merge?(ours: Value, stored: Value): Value;
}

/**
 * One value, stored as JSON under one key. A text that cannot be read, such as a later release's, is never overwritten.
 * The value is then stored beside it, under the same key with a `+` added.
 */
export class StoredRecord<Value extends object> {
  readonly #store: Store;
  readonly #key: string;
  readonly #format: Format<Value>;
  /** The last text seen under each key, and its value, so that no text is parsed and replayed twice. */
  readonly #parsed = new Map<string, { readonly text: string; readonly value: Value | undefined }>();
  /** The last merge, so that reading again gives the very same value. */
  #merged: { readonly sources: readonly Value[]; readonly value: Value | undefined } = {
    sources: [],
    value: undefined,
  };

  readonly #merge = (older: Value, newer: Value): Value => this.#format.merge?.(newer, older) ?? newer;

  constructor(store: Store, key: string, format: Format<Value>) {
    this.#store = store;
    this.#key = key;
    this.#format = format;
  }

  /** What is stored, merged with what is still waiting to be. It is the same object until the record changes. */
  get(): Value | undefined {
    const unsaved = this.#store.unsavedValue(this.#key) as Value | undefined;
    const sources = [...this.#stored().map(({ value }) => value), unsaved].filter((value) => !!value);
    const last = this.#merged.sources;
    if (sources.length !== last.length || sources.some((source, index) => source !== last[index])) {
      this.#merged = { sources, value: sources.length ? sources.reduce(this.#merge) : undefined };
    }
    return this.#merged.value;
  }

  /** Merges a value with the stored one, and saves the result. Returns false if it has to wait in memory for now. */
  set(value: Value): boolean {
    const waiting = this.#store.unsavedValue(this.#key) as Value | undefined;
    const merged = waiting ? this.#merge(waiting, value) : value;
    return this.#store.put(this.#key, {
      value: merged,
      save: () => this.#save(),
      saveIn: (store) => new StoredRecord(store, this.#key, this.#format).set(merged),
    });
  }

  remove(): void {
    for (const { key, value } of this.#stored()) if (value) this.#store.attempt((storage) => storage.removeItem(key));
    this.#store.put(this.#key);
  }

  #save(): boolean {
    const last = this.#stored().at(-1);
    const key = !last ? this.#key : last.value ? last.key : `${last.key}+`;
    const value = this.get()!;
    const text = JSON.stringify({ version: 1, ...(this.#format.write?.(value) ?? value) });
    return !!this.#store.attempt((storage) => {
      storage.setItem(key, text);
      return this.#parsed.set(key, { text, value });
    });
  }

  /** The texts under the key, the key with one `+`, and so on. One that cannot be read has no value. */
  #stored(key = this.#key): { readonly key: string; readonly value: Value | undefined }[] {
    const text = this.#store.attempt((storage) => storage.getItem(key));
    if (typeof text !== 'string') return [];
    if (this.#parsed.get(key)?.text !== text) this.#parsed.set(key, { text, value: this.#parse(text) });
    return [{ key, value: this.#parsed.get(key)!.value }, ...this.#stored(`${key}+`)];
  }

  #parse(text: string): Value | undefined {
    try {
      const fields = JSON.parse(text) as Fields;
      const value = fields.version === 1 && this.#format.read(fields);
      if (value) return value;
    } catch {
      // It is reported below, like any other damage.
    }
    this.#store.onTrouble?.('unreadable');
    return undefined;
  }
}

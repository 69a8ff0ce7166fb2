import { type Fields, type Format, StoredRecord } from '~/storage/record';
import type { Store } from '~/storage/store';

export interface Stored {
  readonly version: 1;
  readonly id: string;
}

const isFromLaterRelease = (text: string | null): boolean => Number(/^\{"version":(\d+),/.exec(text ?? '')?.[1]) > 1;

/** Records of one kind, each under a key of its own. No write touches another record, so two tabs cannot lose each other's. */
export class Collection<Item extends Stored> {
  readonly #store: Store;
  readonly #prefix: string;
  readonly #format: Format<Item>;
  readonly #records = new Map<string, StoredRecord<Item>>();

  constructor(store: Store, kind: string, format: Format<Item>) {
    this.#store = store;
    this.#prefix = `topcard:${kind}:`;
    this.#format = format;
  }

  all(): Item[] {
    return this.#store.keysUnder(this.#prefix).flatMap((id) => this.record(id).get() ?? []);
  }

  record(id: string): StoredRecord<Item> {
    if (!this.#records.has(id)) {
      const format = { ...this.#format, read: (fields: Fields) => fields.id === id && this.#format.read(fields) };
      this.#records.set(id, new StoredRecord(this.#store, this.#prefix + id, format));
    }
    return this.#records.get(id)!;
  }

  put(item: Item): void {
    this.record(item.id).set(item);
  }

  /** Stores an item if it is missing. It replaces a damaged copy of itself. */
  addIfMissing(item: Item): void {
    const key = this.#prefix + item.id;
    this.#store.attempt((storage) => {
      if (this.record(item.id).get() || isFromLaterRelease(storage.getItem(key))) return;
      storage.setItem(key, JSON.stringify(item));
    });
  }
}

type Check = (field: unknown) => boolean;

export const optional =
  (check: Check): Check =>
  (field) =>
    field === undefined || check(field);

export const isId: Check = (id) => typeof id === 'string' && /^[\w-]{1,64}$/.test(id);

/** Checks a value's fields, and gives a copy that has only those. The error names the first that is wrong. */
export function readFields<Item extends Stored>(
  value: unknown,
  checks: Record<Exclude<keyof Item, keyof Stored>, Check>,
): Item {
  const fields = Object(value) as Fields;
  const all: Record<string, Check> = { version: (version) => version === 1, id: isId, ...checks };
  const wrong = Object.keys(all).find((name) => !all[name]!(fields[name]));
  if (wrong) throw new Error(`its “${wrong}” is missing or not valid`);
  return Object.fromEntries(Object.keys(all).map((name) => [name, fields[name]])) as unknown as Item;
}

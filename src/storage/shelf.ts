import { type Fields, type Format, keysUnder, Slot } from './slot.js';

export interface Stored {
  readonly version: 1;
  readonly id: string;
}

const isFromLaterRelease = (text: string | null): boolean => Number(/^\{"version":(\d+),/.exec(text ?? '')?.[1]) > 1;

/** Records of one kind, each in a slot of its own. No write touches another record, so two tabs cannot lose each other's. */
export class Shelf<Item extends Stored> {
  readonly #prefix: string;
  readonly #read: (fields: Fields) => Item;
  readonly #merge: Format<Item>['merge'];
  readonly #slots = new Map<string, Slot<Item>>();

  /** `read` checks a parsed value, and throws if it is no record of this kind. */
  constructor(kind: string, read: (fields: Fields) => Item, merge?: Format<Item>['merge']) {
    this.#prefix = `topcard:${kind}:`;
    this.#read = read;
    this.#merge = merge;
  }

  all(): Item[] {
    const ids = new Set(keysUnder(this.#prefix).map((key) => key.replace(/\++$/, '')));
    return [...ids].flatMap((id) => this.slot(id).get() ?? []);
  }

  slot(id: string): Slot<Item> {
    const read = (fields: Fields): Item | false => fields.id === id && this.#read(fields);
    if (!this.#slots.has(id)) this.#slots.set(id, new Slot(this.#prefix + id, { read, merge: this.#merge }));
    return this.#slots.get(id)!;
  }

  put(item: Item): void {
    this.slot(item.id).set(item);
  }

  /** Stores all of the items that are missing or damaged and gives their number, or stores none and throws. */
  addAll(items: readonly Item[]): number {
    const replaced = new Map<string, string | null>();
    try {
      for (const item of items) {
        const key = this.#prefix + item.id;
        const old = localStorage.getItem(key);
        if (this.slot(item.id).get() || isFromLaterRelease(old)) continue;
        localStorage.setItem(key, JSON.stringify(item));
        replaced.set(key, old);
      }
    } catch (error) {
      // All the room is made first, so that each old text fits again.
      for (const key of replaced.keys()) localStorage.removeItem(key);
      for (const [key, old] of replaced) if (old !== null) localStorage.setItem(key, old);
      throw error;
    }
    return replaced.size;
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

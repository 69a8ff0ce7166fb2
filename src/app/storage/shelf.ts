import { tell } from './notice.js';

export interface Stored {
  readonly version: 1;
  readonly id: string;
}

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');

/**
 * Records of one kind in `localStorage`, each under a key of its own. No write touches another record,
 * so two tabs cannot lose each other's, and one that cannot be read is never overwritten.
 */
export class Shelf<Item extends Stored> {
  readonly #prefix: string;
  readonly #read: (value: unknown) => Item;
  /** What storage refused, kept for as long as the page is open. */
  readonly #unsaved = new Map<string, Item>();

  /** `read` checks a parsed value, and throws if it is no record of this kind. */
  constructor(kind: string, read: (value: unknown) => Item) {
    this.#prefix = `topcard:${kind}:`;
    this.#read = read;
  }

  all(): Item[] {
    const items = new Map<string, Item>();
    for (const key of this.#keys()) {
      try {
        const text = localStorage.getItem(key);
        // Another tab may just have removed it.
        if (text === null) continue;
        const item = this.#read(JSON.parse(text));
        if (key !== this.#prefix + item.id) throw new Error('filed under another id');
        items.set(item.id, item);
      } catch {
        tell('unreadable');
      }
    }
    return [...new Map([...items, ...this.#unsaved]).values()];
  }

  put(item: Item): void {
    try {
      this.#write(item);
      this.#unsaved.delete(item.id);
    } catch {
      this.#unsaved.set(item.id, item);
      tell('unsaved');
    }
  }

  /** Stores all of the items whose keys are free and gives their number, or stores none and throws. */
  addAll(items: readonly Item[]): number {
    const added: Item[] = [];
    try {
      for (const item of items) {
        if (localStorage.getItem(this.#prefix + item.id) !== null) continue;
        this.#write(item);
        added.push(item);
      }
    } catch (error) {
      for (const item of added) this.remove(item);
      throw error;
    }
    return added.length;
  }

  remove({ id }: Item): void {
    this.#unsaved.delete(id);
    try {
      localStorage.removeItem(this.#prefix + id);
    } catch {
      // Blocked storage holds nothing to remove.
    }
  }

  #write(item: Item): void {
    localStorage.setItem(this.#prefix + item.id, JSON.stringify(item));
  }

  #keys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    } catch {
      tell('unsaved');
      return [];
    }
  }
}

/** Checks a value's fields, and gives a copy that has only those. The error names the first that is wrong. */
export function readFields<Item extends Stored>(
  value: unknown,
  checks: Record<Exclude<keyof Item, keyof Stored>, (field: unknown) => boolean>,
): Item {
  const fields = Object(value) as Record<string, unknown>;
  const all: Record<string, (field: unknown) => boolean> = {
    version: (version) => version === 1,
    id: (id) => typeof id === 'string' && /^[\w-]{1,64}$/.test(id),
    ...checks,
  };
  const wrong = Object.keys(all).find((name) => !all[name]!(fields[name]));
  if (wrong) throw new Error(`its “${wrong}” is missing or not valid`);
  return Object.fromEntries(Object.keys(all).map((name) => [name, fields[name]])) as unknown as Item;
}

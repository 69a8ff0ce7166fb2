import { type Backing, Store } from '~/storage/store';

/** A stand-in for `localStorage` that lives in memory. As in the real one, each key is an own property. */
export class MemoryBacking implements Backing {
  constructor(entries: object = {}) {
    Object.assign(this, entries);
  }

  getItem(key: string): string | null {
    return Object.hasOwn(this, key) ? (Reflect.get(this, key) as string) : null;
  }

  setItem(key: string, text: string): void {
    Reflect.set(this, key, text);
  }

  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

/**
 * Does some work on a copy of storage, and then saves all that it wrote. If that does not fit, it saves none and throws.
 * Returns whether anything changed.
 */
export function allOrNothing(backing: Backing, work: (draft: Store) => void): boolean {
  const copy = new MemoryBacking(backing);
  work(new Store(() => copy));
  const replaced = new Map<string, string | null>();
  try {
    for (const key of Object.keys(copy)) {
      const [old, text] = [backing.getItem(key), copy.getItem(key)!];
      if (text === old) continue;
      backing.setItem(key, text);
      replaced.set(key, old);
    }
  } catch (error) {
    // All the room is made first, so that each old text fits again.
    for (const key of replaced.keys()) backing.removeItem(key);
    for (const [key, old] of replaced) if (old !== null) backing.setItem(key, old);
    throw error;
  }
  return replaced.size > 0;
}

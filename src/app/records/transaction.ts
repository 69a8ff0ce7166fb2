import { type Backing, Store } from '~/storage/store';
import { MemoryBacking } from './memory.js';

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

import type { Backing } from '~/storage/store';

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

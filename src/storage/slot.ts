// Every read and write of `localStorage` in play. Storage may be blocked, full, damaged, or changed by another tab.

export type Fields = Readonly<Record<string, unknown>>;
export type Trouble = 'unsaved' | 'unreadable';

/** A kind of record. */
export interface Format<Value> {
  /** Checks a parsed record of version 1. For one that is damaged, it throws or gives nothing. */
  read(fields: Fields): Value | false | undefined;
  /** What to keep when this page's value meets the stored one, which another tab may have written. Absent, this page's. */
  merge?(ours: Value, stored: Value): Value;
}

/** The values that storage has not taken yet, by their slot's name. */
export const held = new Map<string, { readonly value: unknown; write(): void }>();
const watchers = new Set<() => void>();
/** The events after which storage may hold something new, or have room again. */
const OCCASIONS = ['storage', 'pageshow', 'pagehide', 'visibilitychange', 'focus'];

let warning: 'due' | 'given' | undefined;
export let report = (trouble: Trouble): void => {
  if (trouble === 'unsaved') warning ??= 'due';
};

/** True once in a page's life, for the first to ask after storage has failed. */
export function takeWarning(): boolean {
  if (warning !== 'due') return false;
  warning = 'given';
  return true;
}

/** For a page that tells the player of trouble itself. `takeWarning` then has nothing to give. */
export function reportTo(listener: (trouble: Trouble) => void): void {
  report = listener;
}

/** Gives `undefined` where storage is blocked or full. */
export function tryStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    report('unsaved');
    return undefined;
  }
}

/** Saves what is held, if storage takes it, and has every watcher look again. */
export function refresh(event?: Event): void {
  // No game on show depends on the app's results, and an import writes thousands.
  if ((event as StorageEvent | undefined)?.key?.startsWith('topcard:result:')) return;
  for (const { write } of held.values()) write();
  for (const watcher of watchers) queueMicrotask(watcher);
}

/** Calls back whenever a slot may have changed, in this page or another. Gives the function that ends that. */
export function watch(watcher: () => void): () => void {
  for (const type of OCCASIONS) addEventListener(type, refresh);
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** One record, as JSON under a key of its own. */
export class Slot<Value extends object> {
  readonly #name: string;
  readonly #format: Format<Value>;
  /** The last text seen under each key and what it meant, so that none is read twice. */
  readonly #seen = new Map<string, readonly [text: string, value: Value | undefined]>();

  constructor(name: string, format: Format<Value>) {
    this.#name = name;
    this.#format = format;
  }

  /** The very same value until the record changes. */
  get(): Value | undefined {
    const [, stored] = this.#find();
    const ours = held.get(this.#name)?.value as Value | undefined;
    return (ours && stored && this.#format.merge?.(ours, stored)) ?? ours ?? stored;
  }

  set(value: Value): void {
    held.set(this.#name, { value, write: () => this.#write() });
    refresh();
  }

  remove(): void {
    held.delete(this.#name);
    tryStorage((storage) => storage.removeItem(this.#find()[0]));
  }

  #write(): void {
    const [key] = this.#find();
    const value = this.get();
    const text = JSON.stringify({ version: 1, ...value });
    tryStorage((storage) => {
      storage.setItem(key, text);
      this.#seen.set(key, [text, value]);
      held.delete(this.#name);
    });
  }

  /** What cannot be read, such as a later release's record, is never overwritten: the slot moves on to `key+`. */
  #find(key = this.#name): [key: string, value?: Value] {
    const text = tryStorage((storage) => storage.getItem(key));
    if (typeof text !== 'string') return [key];
    if (this.#seen.get(key)?.[0] !== text) this.#seen.set(key, [text, this.#parse(text)]);
    const [, value] = this.#seen.get(key)!;
    return value ? [key, value] : this.#find(`${key}+`);
  }

  #parse(text: string): Value | undefined {
    try {
      const fields = JSON.parse(text) as Fields;
      const value = fields.version === 1 && this.#format.read(fields);
      if (value) return value;
    } catch {
      // Reported below, like any other damage.
    }
    report('unreadable');
    return undefined;
  }
}

/** The keys that begin with a prefix, without it. */
export const keysUnder = (prefix: string): string[] =>
  [...(tryStorage(Object.keys) ?? []), ...held.keys()]
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));

export const newId = (): string => Math.random().toString(36).slice(2);

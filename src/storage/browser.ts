import { Store } from './store.js';

/** The events after which storage may hold something new, or have room again. */
const OCCASIONS = ['storage', 'pageshow', 'pagehide', 'visibilitychange', 'focus'];

let store: Store | undefined;

/** The store for this page's `localStorage`. It is made when first wanted, so a page with no daily or lesson adds no listener. */
export function browserStore(): Store {
  if (!store) {
    const made = (store = new Store(() => localStorage));
    for (const type of OCCASIONS)
      addEventListener(type, (event) => made.refresh((event as StorageEvent).key ?? undefined));
  }
  return store;
}

import { Store } from './store.js';

/** The events after which storage may hold something new, or have room again. */
const OCCASIONS = ['storage', 'pagehide', 'visibilitychange', 'focus'];

let store: Store | undefined;

/** The store for this page's `localStorage`. It is made when first wanted, so a page with no daily or lesson adds no listener. */
export function browserStore(): Store {
  if (!store) {
    const made = (store = new Store(() => localStorage));
    const refresh = (event: Event): void => made.refresh((event as StorageEvent).key ?? undefined);
    for (const type of OCCASIONS) addEventListener(type, refresh);
    // A page's first `pageshow` brings no news, and would only have everything drawn again.
    addEventListener('pageshow', (event) => event.persisted && refresh(event));
  }
  return store;
}

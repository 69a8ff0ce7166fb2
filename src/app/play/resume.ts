// Which deal a page opens when its address names none.
import { savedRounds } from '../records/rounds.js';
import { browserStore } from '~/storage/browser';
import { StoredRecord } from '~/storage/record';
import { isUnderWay } from '~/progress/tries';
import { today } from '../shared/days.js';
import type { Tag } from '../games/index.js';

/** The address of the last round played in any tab, while that is unfinished. */
const lastOf = (tag: Tag): StoredRecord<{ readonly address: string }> =>
  new StoredRecord(browserStore(), `topcard:last:${tag}`, {
    read: ({ address }) => typeof address === 'string' && { address },
  });

type TabState = Partial<Record<Tag, { readonly address: string; readonly day: string }>> | null;

/** A tab's own deal comes first, for the day. After that, the page goes on with the last round if it is unfinished. */
export function addressToResume(tag: Tag): string {
  const own = (history.state as TabState)?.[tag];
  if (own) return own.day === today() ? own.address : '';
  const last = lastOf(tag).get();
  if (last) return last.address;
  // Only the first version of the app has played here. The round in play is kept across the update.
  const [newest] = savedRounds(tag);
  return newest && isUnderWay(newest.round) ? newest.address : '';
}

export function keepInTab(tag: Tag, address: string): void {
  const state = history.state as TabState;
  const own = { address, day: today() };
  // Browsers limit how often a tab's state may change.
  if (JSON.stringify(state?.[tag]) !== JSON.stringify(own)) history.replaceState({ ...state, [tag]: own }, '');
}

export function keepAsLast(tag: Tag, address: string): void {
  const last = lastOf(tag);
  if (last.get()?.address !== address) last.set({ address });
}

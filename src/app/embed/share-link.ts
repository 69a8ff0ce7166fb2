// The link that a daily in an iframe shares, and how the iframe finds the shared day again. Left to itself, the daily
// would take any link as one on Topcard's own host. `around` is the page around the iframe, as far as the browser tells.
import { DAY_PARAMETER, originAndPath, readShareUrl, withDayParameter } from '~/browser/share-url';
import { type Embedding, frameAddress } from './settings.js';

export function linkToShare(embedding: Embedding, around: string): string {
  const { origin, 'share-url': typed = '' } = embedding;
  // Some site builders put a frame of their own in between, so the origin that the owner has named counts for more.
  const page = originAndPath(!origin || around.startsWith(`${origin}/`) ? around : origin);
  const link = readShareUrl(typed, page);
  if (link) return link;
  const ownAddress = frameAddress({ ...embedding, 'share-url': '' });
  // The daily says what is wrong with a link that would be no better if the page were known.
  return typed && !readShareUrl(typed, ownAddress) ? typed : withDayParameter(page ?? ownAddress);
}

/** A shared link leads to the page around the iframe, but a daily looks for the day in its own page's address. */
export function takeSharedDay(around: string): void {
  const day = around && new URL(around).searchParams.get(DAY_PARAMETER);
  const { search, hash } = location;
  if (!day || new URLSearchParams(search).has(DAY_PARAMETER)) return;
  history.replaceState(null, '', `?${DAY_PARAMETER}=${encodeURIComponent(day)}&${search.slice(1)}${hash}`);
}

// The link that a daily in an iframe shares. Left to itself, it would take any link as one on Topcard's own host.

/** Starts with a protocol or a host's name. As in the daily, `example.com/puzzle` does and `puzzle.html` does not. */
const WHOLE_ADDRESS = /^([a-z]+:|\/\/|([\w-]+\.)+(?!html?\b|php\b)[a-z]+(\/|$))/i;

export const isWholeAddress = (link = ''): boolean => WHOLE_ADDRESS.test(link);

/** The link as the page around the iframe means it. It is empty if that depends on a page that is not known. */
export function linkFrom(page = '', link = ''): string {
  if (isWholeAddress(link)) return link;
  return page && new URL(link, page).href.replaceAll('%7Bday%7D', '{day}');
}

/**
 * The address of the page around this iframe, as far as the browser tells it. Some site builders put a frame of their
 * own in between, so the origin that the owner has named counts for more.
 */
export function pageAround(origin = ''): string {
  const referrer = parent === window ? '' : document.referrer;
  return !origin || referrer.startsWith(`${origin}/`) ? referrer : origin;
}

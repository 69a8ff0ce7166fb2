// The link that a daily shares. The address of a page may hold a visitor's name or token, and the link never does.

/** The parameter that names a shared day. */
export const DAY_PARAMETER = 'topcard-day';

/** `example.com/puzzle` starts with a host's name, and `puzzle.html` does not. */
const HOST_FIRST = /^([\w-]+\.)+(?!html?\b|php\b)[a-z]+([/?#]|$)/i;
/** Words such as `my blog` would pass for a relative path. */
const PLAIN_WORDS = /^[^/.?]*\s[^/.?]*$/;
/** Some servers put a visitor's session in the path, as in `/puzzle;jsessionid=1234`. */
const PATH_PARAMETER = /;[^/]*=[^/]*/g;
const HOME_PAGE = /^https?:\/\/[^/]+\/(index\.\w+)?(#.*)?$/;

function webAddress(link: string, base?: string): URL | undefined {
  try {
    const url = new URL(link, base);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** The origin and path of a web address. Any other kind of address, such as `about:srcdoc` or a file's, has none. */
export function originAndPath(address: string): string | undefined {
  const url = webAddress(address);
  return url && url.origin + url.pathname.replace(PATH_PARAMETER, '');
}

/**
 * Reads `share-url` as a whole web address, with each `{day}` in that spelling. Returns nothing for any other text.
 * A relative link needs the address of its page as `base`, and takes only the origin and path from it.
 */
export function readShareUrl(text: string, base = ''): string | undefined {
  const link = text.trim();
  if (!link || PLAIN_WORDS.test(link)) return undefined;
  const url = webAddress(HOST_FIRST.test(link) ? `https://${link}` : link, originAndPath(base));
  return url?.href.replace(/(\{|%7B)day(\}|%7D)/gi, '{day}');
}

/**
 * The address by which others can reach a page: its canonical link, or else its origin and path. Some sites give every
 * page their home page as its canonical link, so only a home page is believed when it says that.
 */
export function pageAddress(page: Document): string | undefined {
  const canonical = page.querySelector('link[rel~=canonical i]')?.getAttribute('href');
  const [claimed, actual] = [readShareUrl(canonical ?? '', page.baseURI), originAndPath(page.URL)];
  const isDoubted = !claimed || (actual && HOME_PAGE.test(claimed) && !HOME_PAGE.test(actual));
  const own = isDoubted ? actual : claimed;
  if (own) return own;
  // A `srcdoc` frame has no address of its own. If a sandbox hides the page around it, its base is still that page's.
  const around = page.defaultView?.frameElement?.ownerDocument;
  return around ? pageAddress(around) : originAndPath(page.baseURI);
}

/** Makes a page's address into a `share-url` that opens the shared day. Its own parameters stay as they were written. */
export function withDayParameter(address: string): string {
  const url = new URL(address);
  const others = url.search.slice(1).split('&');
  const kept = others.filter((pair) => pair && !pair.startsWith(`${DAY_PARAMETER}=`));
  url.search = [...kept, `${DAY_PARAMETER}={day}`].join('&');
  return url.href;
}

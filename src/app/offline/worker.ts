// The service worker. A visitor gets what the server has, and the cache is for when the server does not answer.
import type { Site } from './site.js';

declare const self: ServiceWorkerGlobalScope;
declare const SITE: Site;

const { scope } = self.registration;
/** Caches belong to the whole origin, so the name ends with the site's address. */
const CACHE = `topcard-${scope}`;
/** How long to wait for the server before a stored copy is used, in milliseconds. */
const PATIENCE = 3000;
/** A tag that makes a page load a file, or that names the page in another language, and its address. */
const LOADED = /<(base|script|img|link|iframe)\b[^>]*?\s(?:src|href)=["']?([^"'\s>]+)/g;

/** The file at an address, if it is one of ours. A query chooses a deal, and some hosts leave out `.html`. */
function fileAt(address: string): string | undefined {
  const path = address.slice(scope.length).replace(/[?#].*/, '');
  const candidates = address.startsWith(scope) ? [path, `${path}.html`, `${path}index.html`, `${path}/index.html`] : [];
  return candidates.find((file) => file.startsWith('assets/') || SITE.files.includes(file));
}

/** A host may redirect to its sign-in page, or answer with its home page for a script that it lacks. */
const isGood = (file: string, { ok, url, headers }: Response): boolean =>
  ok && fileAt(url) === file && file.endsWith('.html') === /html/.test(headers.get('content-type') ?? '');

/** Each file that has been dealt with, so that none is fetched twice. */
type Downloads = Map<string, Promise<void>>;

/** A page is stored only after the files that it names, so a stored page opens whichever release it came from. */
async function store(file: string, response: Response, downloads: Downloads): Promise<void> {
  if (!isGood(file, response)) throw new Error(`The server did not answer with ${file}.`);
  const tags = file.endsWith('.html') ? [...(await response.clone().text()).matchAll(LOADED)] : [];
  const base = new URL(tags.find(([, tag]) => tag === 'base')?.[2] ?? '', scope + file);
  const loaded = tags.flatMap(([, tag, address]) => {
    const other = fileAt(new URL(address!, base).href);
    return other && (tag === 'iframe' || !other.endsWith('.html')) ? other : [];
  });
  await Promise.all(loaded.map((other) => download(other, downloads)));
  // A browser shows no page from a response that was redirected, as it is by hosts that leave out `.html`.
  await (await caches.open(CACHE)).put(scope + file, new Response(response.body, response));
}

function download(file: string, downloads: Downloads): Promise<void> {
  const start = async () => store(file, await fetch(scope + file, { cache: 'no-cache' }), downloads);
  return downloads.get(file) ?? downloads.set(file, start()).get(file)!;
}

const storedFiles = async (): Promise<string[]> =>
  (await (await caches.open(CACHE)).keys()).map(({ url }) => url.slice(scope.length));

/** Fetches the players' pages and whatever else was opened, and drops the rest. It succeeds once for each release. */
async function renew(): Promise<void> {
  const [cache, stored, downloads] = [await caches.open(CACHE), await storedFiles(), new Map() as Downloads];
  if (stored.includes(SITE.release)) return;
  const open = (await self.clients.matchAll({ includeUncontrolled: true })).flatMap(({ url }) => fileAt(url) ?? []);
  await Promise.all(SITE.playerPages.map((page) => download(page, downloads)));
  const others = [...open, ...stored].filter((file) => SITE.files.includes(file));
  await Promise.allSettled(others.map((file) => download(file, downloads)));
  for (const file of stored) {
    const drop = (): Promise<boolean> => cache.delete(scope + file);
    await (downloads.get(file)?.catch(drop) ?? drop());
  }
  await cache.put(scope + SITE.release, new Response());
}

/** A failure to store never stops a page or a new worker. The next page that is opened tries again. */
const ignore = (): undefined => undefined;
let renewing = Promise.resolve();
const renewInTurn = (): Promise<void> => (renewing = renewing.then(renew).catch(ignore));

/** The pages that the server was too slow for. Their files do not wait for it again. */
const pagesFromCache = new Set<string>();

async function respond(event: FetchEvent, file: string): Promise<Response> {
  const isPage = event.request.mode === 'navigate';
  const answer = fetch(event.request, { cache: 'no-cache' });
  const keep = async (response: Response): Promise<void> =>
    store(file, response.clone(), new Map((await storedFiles()).map((stored) => [stored, Promise.resolve()])));
  event.waitUntil(
    answer
      .then(keep)
      .then(isPage ? renewInTurn : ignore)
      .catch(ignore),
  );

  const patience = !isPage && pagesFromCache.has(event.clientId) ? 0 : PATIENCE;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
  const prompt = await Promise.race([answer, late]).catch(ignore);
  if (prompt && (isPage ? prompt.status < 500 : isGood(file, prompt))) return prompt;
  const copy = await caches.match(scope + file, { cacheName: CACHE, ignoreVary: true }).catch(ignore);
  if (copy && isPage) pagesFromCache.add(event.resultingClientId);
  return copy ?? answer;
}

/** Releases up to 1.0.0 each had a cache of their own. */
async function dropOtherCaches(): Promise<void> {
  for (const name of await caches.keys()) if (name.endsWith(`-${scope}`) && name !== CACHE) await caches.delete(name);
}

self.addEventListener('install', (event) => event.waitUntil(renewInTurn().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim().then(dropOtherCaches).catch(ignore)));
self.addEventListener('fetch', (event) => {
  const file = fileAt(event.request.url);
  if (file && event.request.method === 'GET') event.respondWith(respond(event, file));
});

// The service worker. It stores each file when it is first opened, and with any page, the players' pages in its language.
import type { Site } from './site.js';

declare const self: ServiceWorkerGlobalScope;
declare const SITE: Site;

const { scope } = self.registration;
/** Caches belong to the whole origin, so the name of each of this site's ends with its address. */
const CACHE = `topcard-${SITE.release}-${scope}`;

/** The pages that came from the server. They may be of a newer release, so their files must come from there too. */
const pagesFromServer = new Set<string>();

/** The file at an address, if it is one of ours. A query chooses a deal, and some hosts leave out `.html`. */
function fileAt(address: string): string | undefined {
  if (!address.startsWith(scope)) return undefined;
  const path = address.slice(scope.length).replace(/[?#].*/, '');
  const candidates = [path, `${path}.html`, `${path}index.html`, `${path}/index.html`];
  return candidates.find((file) => Object.hasOwn(SITE.files, file));
}

/** What to store when a file is opened. The root page is there because an app that was installed from it starts there. */
function wantedWith(file: string): string[] {
  if (!file.endsWith('.html')) return [file];
  const { playerPages } = SITE;
  return [file, 'index.html', ...(playerPages.find((pages) => pages.includes(file)) ?? playerPages[0]!)];
}

/** Fetches whichever of some files, and of those that they load, the cache lacks. It stores all of them or none. */
async function store(files: readonly string[]): Promise<void> {
  const all = new Set(files);
  for (const file of all) for (const loaded of SITE.files[file]!) all.add(loaded);
  const stored = await filesIn(CACHE);
  const missing = [...all].filter((file) => !stored.includes(file));
  const cache = await caches.open(CACHE);
  // The browser's own cache may hold another release's file, so the server is asked whether it has changed.
  await cache.addAll(missing.map((file) => new Request(scope + file, { cache: 'no-cache' })));
}

async function filesIn(cacheName: string): Promise<string[]> {
  const requests = await (await caches.open(cacheName)).keys();
  return requests.flatMap(({ url }) => fileAt(url) ?? []);
}

const olderCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.endsWith(`-${scope}`) && name !== CACHE);

/** Stores what is open now, and the new copy of whatever the visitor has opened before. */
async function install(): Promise<void> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const open = windows.flatMap(({ url }) => fileAt(url) ?? []);
  // Releases before 1.0.0 stored the whole site under another name, which says nothing of what was opened.
  const earlier = await Promise.all((await olderCaches()).filter((name) => name.startsWith('topcard-')).map(filesIn));
  await store([...open.flatMap(wantedWith), ...earlier.flat()]);
  // A new release takes over without a reload, so the next page opened is new and no round is disturbed.
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function fromCache(file: string): Promise<Response | undefined> {
  const stored = await caches.match(scope + file, { cacheName: CACHE, ignoreVary: true });
  // A browser shows no page from a response that was redirected, as it is by hosts that leave out `.html`.
  return stored && new Response(stored.body, stored);
}

async function respond({ request, clientId, resultingClientId }: FetchEvent, file: string): Promise<Response> {
  const fromServer = () => fetch(request, { cache: 'no-cache' });
  if (request.mode !== 'navigate' && pagesFromServer.has(clientId))
    return fromServer().catch(async () => (await fromCache(file)) ?? Response.error());
  const stored = await fromCache(file);
  if (stored) return stored;
  if (resultingClientId) pagesFromServer.add(resultingClientId);
  return fromServer();
}

/** Files are stored one request at a time, so that those of one page are not fetched once for each. */
let storing = Promise.resolve();

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const file = fileAt(event.request.url);
  if (!file || event.request.method !== 'GET') return;
  event.respondWith(respond(event, file));
  // This also repairs a cache that something else has deleted. If it fails, as it does offline, the next visit tries again.
  storing = storing.then(() => store(wantedWith(file))).catch(() => {});
  event.waitUntil(storing);
});

import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { PLAYER_PAGES } from '../scripts/build/page-paths.ts';
import { ROOT } from '../scripts/run.js';
import { printTable } from './report.js';

const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml' };
/** Milliseconds by which a script is late, so that the page is painted without it first. */
const SCRIPT_DELAY = 150;
const SCREENS = [
  { width: 390, height: 844 },
  { width: 1280, height: 800 },
];

/** Serves the site as a static host does, gzipped and with ETags, and lists the size of each answer's body. */
async function countingHost() {
  const sent = [];
  const server = createServer(async ({ url, headers }, response) => {
    const file = join(ROOT, 'site', new URL(url, 'http://site').pathname.replace(/\/$/, '/index.html'));
    if (file.endsWith('.js')) await setTimeout(SCRIPT_DELAY);
    // No file changes during a run, so any ETag that comes back is still good.
    const status = !existsSync(file) ? 404 : headers['if-none-match'] ? 304 : 200;
    const body = status === 200 ? gzipSync(readFileSync(file)) : '';
    sent.push(body.length);
    const type = TYPES[file.split('.').at(-1)] ?? 'application/octet-stream';
    response.writeHead(status, { 'content-type': type, 'content-encoding': 'gzip', etag: '"1"' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, sent, close: () => server.close().closeAllConnections() };
}

async function firstVisit(browser, path) {
  const [host, page] = await Promise.all([countingHost(), browser.newPage()]);
  await page.goto(host.url + path);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await setTimeout(1000);
  await page.close();
  host.close();
  return [`${Math.round(host.sent.reduce((sum, bytes) => sum + bytes) / 1000)} kB`, host.sent.length];
}

async function layoutShift(browser, url, viewport) {
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  await page.goto(url);
  await setTimeout(500);
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  await page.close();
  return shift.toFixed(3);
}

export async function visit({ browser }) {
  printTable(
    'A first visit, with the offline cache',
    ['Page', 'Gzipped bytes', 'Requests'],
    [
      ['Home', ...(await firstVisit(browser, ''))],
      ['Home, in Spanish', ...(await firstVisit(browser, 'es/'))],
    ],
  );
  const host = await countingHost();
  const rows = [];
  for (const name of PLAYER_PAGES) {
    rows.push([name]);
    for (const screen of SCREENS) rows.at(-1).push(await layoutShift(browser, host.url + name, screen));
  }
  host.close();
  printTable(
    'Layout shift while a page loads',
    ['Page', ...SCREENS.map(({ width, height }) => `${width}×${height}`)],
    rows,
  );
}

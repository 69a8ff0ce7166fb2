import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { scratchFolder } from '../../../support/project.js';

export const BASE = '/puzzles/topcard/';

/**
 * Serves a copy of the site on loopback. `host.meddle(path, response)` sees each request first, and returns true if it
 * has taken the answer upon itself.
 */
export async function hostSite() {
  const folder = scratchFolder();
  cpSync('site', folder, { recursive: true });
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(BASE)) return response.writeHead(200, HTML).end('<title>Sign in</title>');
    request.url = request.url.slice(BASE.length - 1);
    const path = request.url.slice(1).split('?')[0];
    host.requests.push(path);
    if (!host.meddle?.(path, response)) files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    url: `http://127.0.0.1:${server.unref().address().port}${BASE}`,
    requests: [],
    read: (file) => readFileSync(join(folder, file), 'utf8'),
    write: (file, text) => writeFileSync(join(folder, file), text),
    change: (file, from, to) => host.write(file, host.read(file).replaceAll(from, to)),
    close: () => server.close().closeAllConnections(),
  };
  return host;
}

export const HTML = { 'content-type': 'text/html' };

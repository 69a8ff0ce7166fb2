import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ROOT } from '../run.js';

/** Gives Vite pages that have no file of their own, as if each lay at its path under `src/app`. */
export function virtualPages(name: string, paths: readonly string[], htmlOf: (path: string) => string): Plugin {
  const pathsById = new Map(paths.map((path) => [normalizePath(join(ROOT, 'src/app', path)), path]));
  return {
    name,
    enforce: 'pre',
    resolveId: {
      filter: { id: /\.html$/ },
      handler: (id) => (pathsById.has(normalizePath(id)) ? normalizePath(id) : null),
    },
    load: { filter: { id: /\.html$/ }, handler: (id) => (pathsById.has(id) ? htmlOf(pathsById.get(id)!) : null) },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const path = request.url!.slice(1).split('?')[0]!.replace(/\/$/, '/index.html');
        if (!paths.includes(path)) return next();
        server
          .transformIndexHtml(`/${path}`, htmlOf(path))
          .then((html) => response.writeHead(200, { 'content-type': 'text/html' }).end(html), next);
      });
    },
  };
}

// The Vite plugins that the players' app needs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ROOT } from '../run.js';
import { bundle, SCRIPTS } from './bundles.ts';
import { describingTags, readSiteUrl } from './page-links.ts';
import { pageAt, TRANSLATED_PATHS } from './page-paths.ts';
import { renderPage } from './page-template.ts';

/** Makes the browser hold the built pages to the promise that no request leaves the origin. */
const POLICY = {
  'http-equiv': 'Content-Security-Policy',
  content: "default-src 'self'; base-uri 'none'; form-action 'none'",
};

const APP = join(ROOT, 'src/app');
const templateOf = (path: string): string => readFileSync(join(APP, pageAt(path).name), 'utf8');

/** Fills in each page's parts and words. */
const pageTemplates = (): Plugin => ({
  name: 'page-templates',
  transformIndexHtml: {
    order: 'pre',
    handler: (html, { path, server }) => ({
      html: renderPage(html, path.slice(1)),
      tags: server ? [] : [{ tag: 'meta', attrs: POLICY, injectTo: 'head-prepend' }],
    }),
  },
});

/** Gives Vite each translated page as if it were a file that holds the English page's template. */
function translatedPages(): Plugin {
  const paths = new Map(TRANSLATED_PATHS.map((path) => [normalizePath(join(APP, path)), path]));
  return {
    name: 'translated-pages',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\.html$/ },
      handler: (id) => (paths.has(normalizePath(id)) ? normalizePath(id) : null),
    },
    load: { filter: { id: /\.html$/ }, handler: (id) => (paths.has(id) ? templateOf(paths.get(id)!) : null) },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const path = request.url!.slice(1).split('?')[0]!.replace(/\/$/, '/index.html');
        if (!TRANSLATED_PATHS.includes(path)) return next();
        server
          .transformIndexHtml(`/${path}`, templateOf(path))
          .then((html) => response.writeHead(200, { 'content-type': 'text/html' }).end(html), next);
      });
    },
  };
}

/** These tags are added last, because Vite would take their addresses for assets to bundle. */
const pageLinks = (site: URL | undefined): Plugin => ({
  name: 'page-links',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { path }) =>
      html.replace('</head>', (end) => `${describingTags(html, path.slice(1), site)}\n${end}`),
  },
});

/** The plugins that turn templates into the site's pages, in every language. */
export const pageParts = (): Plugin[] => [
  translatedPages(),
  pageTemplates(),
  pageLinks(readSiteUrl(process.env.SITE_URL)),
];

const SITE_SCRIPTS = new Map([
  ...SCRIPTS,
  ['embed.js', () => bundle(['src/app/embed/frame.ts'])],
  ['lesson.js', () => bundle(['src/app/lesson/main.ts'])],
  ['scorm.js', () => bundle(['src/app/scorm/main.ts'])],
]);

/** Puts in the site the classic scripts that snippets, iframes and SCORM packages load. */
export const embedScripts = (): Plugin => ({
  name: 'embed-scripts',
  async generateBundle() {
    for (const [fileName, make] of SITE_SCRIPTS) this.emitFile({ type: 'asset', fileName, source: await make() });
  },
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const make = SITE_SCRIPTS.get(request.url!.slice(1));
      if (!make) return next();
      make().then((text) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(text), next);
    });
  },
});

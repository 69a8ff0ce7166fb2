// The Vite plugins that the players' app needs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../run.js';
import { bundle, SCRIPTS } from './bundles.ts';
import { describingTags, readSiteUrl } from './page-links.ts';
import { pageAt, TRANSLATED_PATHS } from './page-paths.ts';
import { renderPage } from './page-template.ts';
import { virtualPages } from './virtual-pages.ts';

/** Makes the browser hold the built pages to the promise that no request leaves the origin. */
const POLICY = {
  'http-equiv': 'Content-Security-Policy',
  content: "default-src 'self'; base-uri 'none'; form-action 'none'",
};

/** A translated page has no file of its own, and is made from the English page's. */
const templateOf = (path: string): string => readFileSync(join(ROOT, 'src/app', pageAt(path).name), 'utf8');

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
  virtualPages('translated-pages', TRANSLATED_PATHS, templateOf),
  pageTemplates(),
  pageLinks(readSiteUrl(process.env.SITE_URL)),
];

const SITE_SCRIPTS = new Map([
  ...SCRIPTS,
  ['embed.js', () => bundle(['src/app/embed/main.ts'])],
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

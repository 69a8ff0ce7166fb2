// The Vite plugins that the players' app needs.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { loadCatalog } from '../downloads/plugin-zip.ts';
import { ROOT } from '../run.js';
import { bundle, COMPILE_HINT, SCRIPTS } from './bundles.ts';
import { describingTags, readSiteUrl } from './page-links.ts';
import { LANGUAGES, pageAt, TRANSLATED_PATHS } from './page-paths.ts';
import { renderPage } from './page-template.ts';
import { wordsScript } from './page-words.ts';
import { virtualPages } from './virtual-pages.ts';

/**
 * Some hosts serve `manual/index.html` as `/manual`, where every relative address is wrong. This puts the slash back
 * before the page loads anything. It does not redirect, because such a host may redirect straight back.
 */
const RESTORE_SLASH =
  'if (!/\\/(index(\\.html)?)?$/.test(location.pathname)) ' +
  "history.replaceState(null, '', `${location.pathname}/${location.search}${location.hash}`);";

/** Makes the browser hold the built pages to the promise that no request leaves the origin. */
const POLICY = [
  "default-src 'self'",
  `script-src 'self' 'sha256-${createHash('sha256').update(RESTORE_SLASH).digest('base64')}'`,
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const firstTagsOf = (path: string): HtmlTagDescriptor[] => [
  { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ...(path.endsWith('/index.html') ? [{ tag: 'script', children: RESTORE_SLASH }] : []),
];

/** A translated page has no file of its own, and is made from the English page's. */
const templateOf = (path: string): string => readFileSync(join(ROOT, 'src/app', pageAt(path).name), 'utf8');

/** Fills in each page's parts and words. */
const pageTemplates = (): Plugin => ({
  name: 'page-templates',
  transformIndexHtml: {
    order: 'pre',
    handler: (html, { path, server }) => ({
      html: renderPage(html, path.slice(1)),
      tags: server ? [] : firstTagsOf(path),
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

const pageScript = async (name: string): Promise<string> =>
  `${COMPILE_HINT}\n${await bundle([`src/app/${name}/main.ts`])}`;

const SITE_SCRIPTS = new Map([
  ...SCRIPTS,
  ...LANGUAGES.map(wordsScript).map(({ path, text }) => [path, () => Promise.resolve(text)] as const),
  ['embed.js', async () => bundle(['src/app/embed/main.ts'], { TITLES: JSON.stringify((await loadCatalog()).titles) })],
  ['lesson.js', () => pageScript('lesson')],
  ['scorm.js', () => pageScript('scorm')],
]);

/** Puts in the site the classic scripts that its pages, snippets, iframes and SCORM packages load. */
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

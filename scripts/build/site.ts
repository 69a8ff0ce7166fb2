// The Vite plugins that the players' app needs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../run.js';
import { bundle, SCRIPTS } from './bundles.ts';

/** Makes the browser hold the built pages to the promise that no request leaves the origin. */
const POLICY = {
  'http-equiv': 'Content-Security-Policy',
  content: "default-src 'self'; base-uri 'none'; form-action 'none'",
};

/** Replaces `<!-- part: name -->` in a page with `parts/name.html`. */
export const pageParts = (): Plugin => ({
  name: 'page-parts',
  transformIndexHtml: {
    order: 'pre',
    handler: (html, { server }) => ({
      html: html.replace(/<!-- part: (\w+) -->/g, (_, name) =>
        readFileSync(join(ROOT, `src/app/parts/${name}.html`), 'utf8'),
      ),
      tags: server ? [] : [{ tag: 'meta', attrs: POLICY, injectTo: 'head-prepend' }],
    }),
  },
});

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

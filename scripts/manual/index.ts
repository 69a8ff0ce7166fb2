// The Vite plugins that put the manual on the site, at `manual/`. It is made from the Markdown in `docs/`.
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { bundle } from '../build/bundles.ts';
import { virtualPages } from '../build/virtual-pages.ts';
import { PAGE_NAMES } from './contents.ts';
import { readDoc } from './markdown.ts';
import { examplePage, manualPage } from './pages.ts';

export const MANUAL_PATHS = PAGE_NAMES.map((name) => `manual/${name}.html`);

function pageAt(path: string): string {
  const name = basename(path, '.html');
  return manualPage(name, readDoc(name));
}

/** Each file that the examples need, by its path, with the function that makes it. */
const exampleFiles = (): Map<string, () => string | Promise<string>> =>
  new Map<string, () => string | Promise<string>>([
    ['manual/example.js', () => bundle(['src/app/manual/example.ts'])],
    ...PAGE_NAMES.flatMap((name) => readDoc(name).examples).map(
      (example) => [`manual/${example.path}`, () => examplePage(example)] as const,
    ),
  ]);

/** The examples bypass Vite, so that each runs exactly as it is written. */
const examples = (): Plugin => ({
  name: 'manual-examples',
  async generateBundle() {
    for (const [fileName, make] of exampleFiles()) this.emitFile({ type: 'asset', fileName, source: await make() });
  },
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const path = request.url!.slice(1);
      const make = path.startsWith('manual/example') && exampleFiles().get(path);
      if (!make) return next();
      const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
      Promise.resolve(make()).then((text) => response.writeHead(200, { 'content-type': type }).end(text), next);
    });
  },
});

export const manual = (): Plugin[] => [virtualPages('manual-pages', MANUAL_PATHS, pageAt), examples()];

// The Vite plugin that puts the zips at the root of the site.
import type { Plugin } from 'vite';
import { SCRIPTS, VERSION } from '../build/bundles.ts';
import { type Files, readSource } from './archive.ts';
import { pluginZip } from './plugin-zip.ts';
import { scriptsZip } from './scripts-zip.ts';

type MakeZip = (scripts: Files) => Uint8Array | Promise<Uint8Array>;

/** Each zip by its file name, with the function that makes it from the built scripts. */
export const DOWNLOADS = new Map<string, MakeZip>([
  ['topcard.zip', scriptsZip],
  ['topcard-wordpress.zip', pluginZip],
]);

async function buildScripts(): Promise<Files> {
  return Object.fromEntries(await Promise.all([...SCRIPTS].map(async ([file, make]) => [file, await make()])));
}

/**
 * Adds the zips and `themes.css` to the site, and fills in `%VERSION%` in its pages. It packs the scripts that
 * `embedScripts` has built, so it must come after that plugin.
 */
export const downloads = (): Plugin => ({
  name: 'downloads',
  transformIndexHtml: { order: 'pre', handler: (html) => html.replaceAll('%VERSION%', VERSION) },
  async generateBundle(_, site) {
    const textOf = (file: string): string => {
      const built = site[file];
      return built?.type === 'asset' ? String(built.source) : this.error(`${file} has not been built yet.`);
    };
    const scripts = Object.fromEntries([...SCRIPTS.keys()].map((file) => [file, textOf(file)]));
    for (const [fileName, make] of DOWNLOADS) this.emitFile({ type: 'asset', fileName, source: await make(scripts) });
    this.emitFile({ type: 'asset', fileName: 'themes.css', source: readSource('src/themes.css') });
  },
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const name = request.url!.slice(1);
      if (name === 'themes.css')
        return response.writeHead(200, { 'content-type': 'text/css' }).end(readSource('src/themes.css'));
      const make = DOWNLOADS.get(name);
      if (!make) return next();
      buildScripts()
        .then(make)
        .then((zip) => response.writeHead(200, { 'content-type': 'application/zip' }).end(zip), next);
    });
  },
});

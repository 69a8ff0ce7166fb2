import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Rolldown, runnerImport } from 'vite';
import type { Catalog } from '../../wordpress/catalog.ts';
import { SCRIPT_TARGETS } from '../browsers.ts';
import { LANGUAGES, VERSION } from '../build/bundles.ts';
import { ROOT } from '../run.js';
import { type Files, licences, readSource, zipOf } from './archive.ts';

const PLUGIN = join(ROOT, 'wordpress');
const VITE = { configFile: false, root: ROOT, logLevel: 'warn', resolve: { tsconfigPaths: true } } as const;

/** Loads a module of the source in Node. Left to Node, `topcard/engine` would be whatever was last built in `dist/`. */
export const importWithVite = async <Module>(path: string): Promise<Module> =>
  (await runnerImport<Module>(path, { ...VITE, resolve: { ...VITE.resolve, noExternal: ['topcard'] } })).module;

/** The catalog shares code with the app, which only Vite can load. */
export async function loadCatalog(): Promise<Catalog> {
  const module = await importWithVite<typeof import('../../wordpress/catalog.ts')>(join(PLUGIN, 'catalog.ts'));
  return module.catalogFor(['en', ...LANGUAGES]);
}

/** It is not minified, so that the plugin directory's reviewers and its translation tools can read it. */
async function editorScript(): Promise<string> {
  const lib = { entry: join(PLUGIN, 'editor/index.ts'), formats: ['iife' as const], name: 'topcardEditor' };
  const built = await build({ ...VITE, build: { write: false, minify: false, target: SCRIPT_TARGETS, lib } });
  return (built as Rolldown.RolldownOutput[])[0]!.output[0].code;
}

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** `topcard-wordpress.zip`: the plugin, with the scripts inside it. */
export async function pluginZip(scripts: Files): Promise<Uint8Array> {
  const includes = readdirSync(join(PLUGIN, 'includes')).map((file) => `includes/${file}`);
  const sources = ['topcard.php', 'block.json', 'readme.txt', ...includes];
  const bundled = Object.entries(scripts).map(([file, text]) => [file.replace(/\.js$/, ''), text] as const);
  const editor = await editorScript();
  const catalog = {
    ...(await loadCatalog()),
    scriptHashes: Object.fromEntries(bundled.map(([name, text]) => [name, hashOf(text)])),
    editorHash: hashOf(editor),
  };
  return zipOf({
    ...Object.fromEntries(
      sources.map((file) => [file, readSource(`wordpress/${file}`).replaceAll('%VERSION%', VERSION)]),
    ),
    'catalog.json': JSON.stringify(catalog, null, 2),
    'editor.js': editor,
    // Optimisers' minifiers misread template literals, and leave alone a file that is named as minified.
    ...Object.fromEntries(bundled.map(([name, text]) => [`scripts/${name}.min.js`, text])),
    ...licences(),
  });
}

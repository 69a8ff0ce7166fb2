import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Rolldown, runnerImport } from 'vite';
import { SCRIPT_TARGETS } from '../browsers.ts';
import { LANGUAGES, VERSION } from '../build/bundles.ts';
import { ROOT } from '../run.js';
import { type Files, licences, readSource, zipOf } from './archive.ts';

const PLUGIN = join(ROOT, 'wordpress');
const VITE = { configFile: false, root: ROOT, logLevel: 'warn', resolve: { tsconfigPaths: true } } as const;

/** The catalog shares code with the app, which only Vite can load. */
async function catalog(): Promise<string> {
  const { module } = await runnerImport<typeof import('../../wordpress/catalog.ts')>(join(PLUGIN, 'catalog.ts'), VITE);
  return JSON.stringify(module.catalogFor(['en', ...LANGUAGES]), null, 2);
}

/** It is not minified, so that the plugin directory's reviewers and its translation tools can read it. */
async function editorScript(): Promise<string> {
  const lib = { entry: join(PLUGIN, 'editor/index.ts'), formats: ['iife' as const], name: 'topcardEditor' };
  const built = await build({ ...VITE, build: { write: false, minify: false, target: SCRIPT_TARGETS, lib } });
  return (built as Rolldown.RolldownOutput[])[0]!.output[0].code;
}

/** `topcard-wordpress.zip`: the plugin, with the scripts inside it. */
export async function pluginZip(scripts: Files): Promise<Uint8Array> {
  const includes = readdirSync(join(PLUGIN, 'includes')).map((file) => `includes/${file}`);
  const sources = ['topcard.php', 'block.json', 'readme.txt', ...includes];
  const bundled = ['topcard.js', ...LANGUAGES.map((language) => `locales/${language}.js`)];
  return zipOf({
    ...Object.fromEntries(
      sources.map((file) => [file, readSource(`wordpress/${file}`).replaceAll('%VERSION%', VERSION)]),
    ),
    'catalog.json': await catalog(),
    'editor.js': await editorScript(),
    ...Object.fromEntries(bundled.map((file) => [`scripts/${file}`, scripts[file]!])),
    ...licences(),
  });
}

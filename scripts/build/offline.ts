// The Vite plugin that lets the site be installed and used offline.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import type { Site } from '../../src/app/offline/site.ts';
import { WORDS } from '../../src/app/words/index.ts';
import { ROOT } from '../run.js';
import { bundle } from './bundles.ts';
import { LANGUAGES, pathIn, PLAYER_PAGES } from './page-paths.ts';

/** The zips and the pictures for shared links are never stored. */
const STORABLE = /\.(html|js|css|svg|webmanifest)$|^icon-/;
/** The address in a tag that makes a page load a file. */
const LOADED = /<(?:script|img|iframe|link(?! rel="(?:alternate|canonical)"))\b[^>]*? (?:src|href)="([^"?#]+)/g;

/** The English web app manifest, changed so that the installed app starts in another language. */
function manifestIn(language: string): string {
  const english = JSON.parse(readFileSync(join(ROOT, 'src/app/public/manifest.webmanifest'), 'utf8'));
  const words = WORDS[language]!;
  return JSON.stringify({
    ...english,
    description: words.home.description,
    lang: language,
    dir: words.language.direction,
    start_url: `${language}/`,
  });
}

function filesLoadedByPage(path: string, html: string): string[] {
  const base = posix.join(posix.dirname(path), /<base href="(.*?)"/.exec(html)?.[1] ?? '.');
  return Array.from(html.matchAll(LOADED), ([, address]) => posix.join(base, address!));
}

function describeSite(folder: string, built: Rolldown.OutputBundle): Site {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map(normalizePath)
    .filter((path) => STORABLE.test(path))
    .sort();
  const read = (path: string) => readFileSync(join(folder, path));
  const loadedBy = (path: string): string[] => {
    if (path.endsWith('.html')) return filesLoadedByPage(path, read(path).toString());
    const chunk = built[path];
    return chunk?.type === 'chunk' ? [...chunk.imports, ...chunk.dynamicImports] : [];
  };
  const hash = createHash('sha256');
  for (const path of paths) hash.update(path).update(read(path));
  return {
    release: hash.digest('hex').slice(0, 12),
    files: Object.fromEntries(
      paths.map((path) => [path, [...new Set(loadedBy(path))].filter((file) => paths.includes(file))]),
    ),
    playerPages: LANGUAGES.map((language) => PLAYER_PAGES.map((name) => pathIn(language, name))),
  };
}

export const offline = (): Plugin => ({
  name: 'offline',
  generateBundle() {
    for (const language of LANGUAGES.filter((language) => language !== 'en'))
      this.emitFile({ type: 'asset', fileName: `manifest-${language}.webmanifest`, source: manifestIn(language) });
  },
  async writeBundle({ dir }, built) {
    const site = JSON.stringify(describeSite(dir!, built));
    writeFileSync(join(dir!, 'sw.js'), `const SITE=${site};\n${await bundle(['src/app/offline/worker.ts'])}`);
  },
});

// The Vite plugin that lets the site be installed and used offline.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { Site } from '../../src/app/offline/site.ts';
import { WORDS } from '../../src/app/words/index.ts';
import { ROOT } from '../run.js';
import { bundle } from './bundles.ts';
import { LANGUAGES, pathIn, PLAYER_PAGES } from './page-paths.ts';

/** The zips and the pictures for shared links are never stored. */
const STORABLE = /\.(html|js|css|svg|webmanifest)$|^icon-/;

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

function describeSite(folder: string): Site {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map(normalizePath)
    .filter((path) => STORABLE.test(path))
    .sort();
  const hash = createHash('sha256');
  for (const path of paths) hash.update(path).update(readFileSync(join(folder, path)));
  return {
    release: hash.digest('hex').slice(0, 12),
    files: paths.filter((path) => !path.startsWith('assets/')),
    playerPages: LANGUAGES.flatMap((language) => PLAYER_PAGES.map((name) => pathIn(language, name))),
  };
}

export const offline = (): Plugin => ({
  name: 'offline',
  generateBundle() {
    for (const language of LANGUAGES.filter((language) => language !== 'en'))
      this.emitFile({ type: 'asset', fileName: `manifest-${language}.webmanifest`, source: manifestIn(language) });
  },
  async writeBundle({ dir }) {
    const site = JSON.stringify(describeSite(dir!));
    writeFileSync(join(dir!, 'sw.js'), `const SITE=${site};\n${await bundle(['src/app/offline/worker.ts'])}`);
  },
});

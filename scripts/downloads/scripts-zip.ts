import { VERSION } from '../build/bundles.ts';
import { type Files, licences, readSource, zipOf } from './archive.ts';

/** `topcard.zip`: all that a site needs to host the puzzles itself. */
export const scriptsZip = (scripts: Files): Uint8Array =>
  zipOf({
    'example.html': readSource('scripts/downloads/example.html').replaceAll('%VERSION%', VERSION),
    'themes.css': readSource('src/themes.css'),
    ...scripts,
    ...licences(),
  });

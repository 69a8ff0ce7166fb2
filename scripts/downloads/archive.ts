// What the two zips share.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { ROOT } from '../run.js';

/** The text of each file, by its path. */
export type Files = Readonly<Record<string, string>>;

export const readSource = (path: string): string => readFileSync(join(ROOT, path), 'utf8');

/** Topcard's licence, and those of the libraries that its scripts include. */
export const licences = (): Files => ({
  'LICENSE.txt': readSource('LICENSE'),
  'licenses/lit.txt': readSource('node_modules/lit/LICENSE'),
  'licenses/lit-context.txt': readSource('node_modules/@lit/context/LICENSE'),
});

/** A zip that unpacks to one folder, `topcard`. WordPress takes that folder's name as the plugin's. */
export const zipOf = (files: Files): Uint8Array =>
  zipSync({ topcard: Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])) });

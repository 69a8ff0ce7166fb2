// Builds everything that is published, and gathers it in `release/`. It publishes nothing.
import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { VERSION } from './build/bundles.ts';
import { DOWNLOADS } from './downloads/index.ts';
import { fail, ROOT, succeeds } from './run.js';

const release = join(ROOT, 'release');
rmSync(release, { recursive: true, force: true });
mkdirSync(release);

// Packing runs the `prepare` script, which builds `dist/`.
if (!succeeds('npm', ['pack', '--loglevel=error', '--pack-destination', release])) fail('"npm pack" failed.');

await build({ configFile: join(ROOT, 'vite.config.ts'), logLevel: 'warn' });
cpSync(join(ROOT, 'site'), join(release, 'site'), { recursive: true });
for (const zip of DOWNLOADS.keys()) cpSync(join(ROOT, 'site', zip), join(release, zip));

console.log(`Topcard ${VERSION} is in release/: ${readdirSync(release).join(', ')}.`);
console.log('CONTRIBUTING.md says how to publish each.');

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../run.js';
import { buildBundles } from './bundles.js';
import { buildLibrary } from './library.js';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
buildLibrary();
await buildBundles();

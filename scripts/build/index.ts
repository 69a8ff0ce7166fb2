import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../run.js';
import { buildBundles } from './bundles.ts';
import { buildEditorData } from './editor-data.ts';
import { buildLibrary } from './library.ts';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
buildLibrary();
await buildBundles();
buildEditorData();
copyFileSync(join(ROOT, 'src/themes.css'), join(ROOT, 'dist/themes.css'));

// Builds and serves the players' app. The package itself is built by scripts/build.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { SCRIPT_TARGETS } from './scripts/browsers.ts';
import { offline } from './scripts/build/offline.ts';
import { TRANSLATED_PATHS } from './scripts/build/page-paths.ts';
import { embedScripts, pageParts } from './scripts/build/site.ts';
import { minifyTemplates } from './scripts/build/templates.ts';
import { downloads } from './scripts/downloads/index.ts';
import { manual, MANUAL_PATHS } from './scripts/manual/index.ts';

const app = join(import.meta.dirname, 'src/app');
const pages = [...readdirSync(app).filter((file) => file.endsWith('.html')), ...TRANSLATED_PATHS, ...MANUAL_PATHS];

export default defineConfig({
  root: app,
  base: './',
  appType: 'mpa',
  resolve: { tsconfigPaths: true },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: {
    outDir: join(import.meta.dirname, 'site'),
    target: SCRIPT_TARGETS,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: pages.map((path) => join(app, path)),
    },
  },
  plugins: [manual(), pageParts(), embedScripts(), downloads(), minifyTemplates(), offline()],
});

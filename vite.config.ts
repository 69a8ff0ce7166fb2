// Builds and serves the players' app. The package itself is built by scripts/build.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { SCRIPT_TARGETS } from './scripts/browsers.ts';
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
  plugins: [
    manual(),
    pageParts(),
    embedScripts(),
    downloads(),
    minifyTemplates(),
    VitePWA({
      injectRegister: false,
      // The pages link to `public/manifest.webmanifest` themselves. The plugin's link would be wrong in a folder.
      manifest: false,
      workbox: {
        // The zips and the pictures for shared links are left out, since few players want them.
        globPatterns: ['**/*.{html,js,css,svg,webmanifest}', 'icon-*.png'],
        // The settings in an address choose a deal, not a file.
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        // A new release takes over without a reload, so the next page opened is new and no round is disturbed.
        // No page loads code late, so an open one never misses the old files.
        skipWaiting: true,
        clientsClaim: true,
      },
    }),
  ],
});

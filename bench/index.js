// Prints the tables of docs/performance.md. With names, measures only those: `npm run bench -- size start`.
// With `--write`, it also puts each table in that page.
import { cpus } from 'node:os';
import { launchChrome } from '../scripts/programs.ts';
import { fail } from '../scripts/run.js';
import { plainPage, serve } from '../test/support/pages.js';
import { daily } from './daily.js';
import { dealing, solver } from './engine.js';
import { keys } from './keys.js';
import { many, quiet } from './page.js';
import { print } from './print.js';
import { size } from './size.js';
import { start } from './start.js';
import { visit } from './visit.js';
import { wrappers } from './wrappers.js';

const MEASURES = { size, start, keys, wrappers, daily, visit, print, dealing, solver, many, quiet };
const asked = process.argv.slice(2).filter((word) => word !== '--write');
const names = asked.length ? asked : Object.keys(MEASURES);
for (const name of names)
  if (!MEASURES[name]) fail(`There is no measure "${name}". Choose from: ${Object.keys(MEASURES).join(', ')}.`);

const browser = await launchChrome();
const server = await serve('dist');

/** Runs `use` on a new page in a new context, so that nothing is cached or warm. */
async function withPage(markup, use) {
  const page = await browser.newPage({ viewport: { width: 800, height: 900 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(server.add(plainPage(markup, '')));
  const result = await use(page);
  await page.close();
  if (errors.length) throw errors[0];
  return result;
}

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
try {
  for (const name of names) await MEASURES[name]({ browser, server, withPage });
} finally {
  await browser.close();
  server.close();
}

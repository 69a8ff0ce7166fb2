// What the tests of the builder page share.
import { join } from 'node:path';
import { importWithVite } from '../../scripts/downloads/plugin-zip.ts';
import { ROOT } from '../../scripts/run.js';

export async function showMoreOptions(page) {
  if (!(await page.locator('#more').evaluate(({ open }) => open))) await page.getByText('More options').click();
}

/** Answers "Where is it going?" with `wordpress`, `script` or `iframe`. */
export const goingTo = (page, destination) => page.check(`[name=for][value=${destination}]`);

export async function snippetFor(page, destination) {
  await goingTo(page, destination);
  return page.locator('.snippet textarea').first().inputValue();
}

/** The script snippet and the iframe snippet. The destination is left as it was. */
export async function snippetsOn(page) {
  const destination = await page.inputValue('[name=for]:checked');
  const snippets = [await snippetFor(page, 'script'), await snippetFor(page, 'iframe')];
  await goingTo(page, destination);
  return snippets;
}

/** A daily's `deals` for the most dates that it takes, from 1 January 2027, each with the same deal. */
export const mostDeals = (deal) =>
  Array.from({ length: 400 }, (_, index) => {
    const day = new Date(Date.UTC(2027, 0, 1 + index)).toISOString().slice(0, 10);
    return `${day}: ${deal}`;
  }).join('\n');

/** Loads a module of the app in Node. Vite does that, because the themes are read from a style sheet. */
export const importFromApp = (path) => importWithVite(join(ROOT, 'src/app', path));

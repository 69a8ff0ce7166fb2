import { clickCalmly } from './daily.js';
import { openBrowser, serve } from './pages.js';

/** Serves the built site under a sub-path, and gives a function that opens one of its pages. */
export async function openSite() {
  const [open, server] = await Promise.all([openBrowser(), serve('site', '/games/')]);
  // The offline tests cover the service worker; elsewhere it would only fetch the whole site for each page.
  const withoutWorker = () => navigator.serviceWorker && (navigator.serviceWorker.register = () => {});
  const visit = (t, path, options, prepare) =>
    open(t, server.url + path, options, async (page) => {
      await page.context().addInitScript(withoutWorker);
      await prepare?.(page);
    });
  return { visit, open, server };
}

export const gameOn = (page) => page.locator('card-ladder, stack-pops');
export const dealNameOn = (page) => page.locator('.deal-name').textContent();
export const queryOf = (page) => new URL(page.url()).search;

/** Presses one of the page's own buttons, such as Today or a level, and never one of the game's. */
export async function choose(page, name) {
  const button = page.locator('.options-mode, .side, .obstacle').getByRole('button', { name, exact: true });
  await button.scrollIntoViewIfNeeded();
  await clickCalmly(button);
}

/** Chooses a size or a grade, which lie under More. */
export async function chooseSize(page, size) {
  await clickCalmly(page.locator('.more summary'));
  await clickCalmly(page.locator('.more').getByRole('button', { name: String(size), exact: true }));
}

/** The text that the page's Share button gives. */
export const shareTextOn = (page) => page.locator('.share textarea').inputValue();

/** A second tab, with the same storage. */
export async function tabAt(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** What storage holds for a player who has solved Card Ladder at par on the six days up to 9 March 2027. */
export const WEEK_OF_HISTORY = Object.fromEntries(
  [4, 5, 6, 7, 8, 9].map((date) => {
    const [id, day] = [`r${date}`, `2027-03-0${date}`];
    const result = { version: 1, id, game: 'card-ladder', day, daily: true, won: true, moves: 9, par: 9 };
    return [`topcard:result:${id}`, JSON.stringify(result)];
  }),
);

export const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));
/** The rounds of free play that Results counts for a puzzle: played, won and at par. */
export const freeFiguresOn = async (page, puzzle) =>
  (await page.locator(`${puzzle} .free-figures`).allTextContents()).join().match(/\d+/g)?.join(' ') ?? '';
/** The days played, solved and at par, and the streak, for each puzzle on Results or for the one that a selector finds. */
export const figuresOn = async (page, puzzle = '') => (await page.locator(`${puzzle} dd`).allTextContents()).join(' ');

export async function fillStorage(page, entries) {
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await page.reload();
}

export async function importFile(page, text) {
  await page.locator('#file-status').evaluate((status) => status.replaceChildren());
  await page
    .locator('#import')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  return page.locator('#file-status:not(:empty)').textContent();
}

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

export const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));
export const figuresOn = async (page) => (await page.locator('dd').allTextContents()).join(' ');

export async function fillStorage(page, entries) {
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await page.reload();
}

export async function importFile(page, text) {
  await page.locator('#file-status').evaluate((status) => status.replaceChildren());
  await page
    .getByLabel('Import results')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  return page.locator('#file-status:not(:empty)').textContent();
}

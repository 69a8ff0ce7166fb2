import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fillStorage, openSite, WEEK_OF_HISTORY } from '../support/app.js';
import { at } from '../support/daily.js';
import { violationsOn } from '../support/pages.js';

const { visit, server } = await openSite();
const PAGES = ['index.html', 'card-ladder.html', 'stack-pops.html?seed=1&piles=2&level=2&practice=1', 'results.html'];
const PHONE = { width: 320, height: 568 };

for (const { folder, colorScheme, viewport, stored, others = [] } of [
  {
    folder: '',
    colorScheme: 'light',
    viewport: PHONE,
    stored: {},
    others: ['builder.html', 'stack-pops.html?view=solution'],
  },
  { folder: 'ar/', colorScheme: 'dark', viewport: PHONE, stored: WEEK_OF_HISTORY, others: ['builder.html'] },
  { folder: 'ja/', colorScheme: 'light', viewport: { width: 1366, height: 650 }, stored: WEEK_OF_HISTORY },
]) {
  test(`every page of /${folder} passes axe and fits ${viewport.width} px, ${colorScheme}`, async (t) => {
    const page = await visit(t, folder, { colorScheme, viewport }, at('2027-03-10T12:00'));
    await fillStorage(page, stored);
    for (const path of [...PAGES.map((name) => folder + name), ...others]) {
      await page.goto(server.url + path);
      await page.locator('[part~=card], .figures dd, .obstacle').first().waitFor();
      await page.evaluate(() => document.querySelectorAll('main details').forEach((details) => (details.open = true)));
      assert.deepEqual(await violationsOn(page, ['best-practice']), [], path);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width, path);
    }
    await page.goto(`${server.url}embed.html?scheme=${colorScheme}`);
    assert.deepEqual(await violationsOn(page), []);
  });
}

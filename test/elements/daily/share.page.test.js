import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, at, captionOf, hear, heardOn, press } from '../../support/daily.js';
import { plainPage } from '../../support/pages.js';
import { open, server } from '../wrapper/support/open.js';

const DAILY = '<topcard-daily storage="none"><stack-pops level="weekly"></stack-pops></topcard-daily>';
const PRIVATE = '?email=a%40example.com&token=abc';
const SCRIPT = '<script src="/topcard.js"></script>';

const openAt = (t, path, body, head, { prepare, ...options } = {}) =>
  open(
    t,
    `${server.add(plainPage(body, head), {}, path)}#access_token=xyz`,
    { timezoneId: 'UTC', ...options },
    async (page) => {
      await at('2027-03-10T12:00Z')(page);
      await prepare?.(page);
    },
  );

async function shareLines(root) {
  await advance(root.locator('stack-pops'));
  return (await root.locator('topcard-daily').evaluate(({ shareText }) => shareText)).split('\n');
}
const linkIn = async (root) => (await shareLines(root)).at(-1).replace(/\.\w{6}$/, '');

test('the shared link is the canonical one or the origin and path, also in a srcdoc frame', async (t) => {
  const frame = (sandbox) => `<iframe ${sandbox} srcdoc='${SCRIPT}${DAILY}'></iframe>`;
  const page = await openAt(t, `/puzzle${PRIVATE}`, DAILY + frame('') + frame('sandbox="allow-scripts"'));
  const roots = [page, page.frameLocator('iframe >> nth=0'), page.frameLocator('iframe >> nth=1')];
  for (const root of roots) assert.equal(await linkIn(root), `${server.origin}/puzzle?topcard-day=2027-03-10`);
  await page.evaluate(() => document.head.insertAdjacentHTML('beforeend', '<link rel="canonical" href="/?p=12">'));
  for (const root of roots.slice(0, 2))
    assert.equal(await linkIn(root), `${server.origin}/?p=12&topcard-day=2027-03-10`);
});

test('the share text names the level, in the language and region round a host’s shadow root', async (t) => {
  const host = `<div><template shadowrootmode="open">${DAILY}</template></div>`;
  const page = await openAt(t, '/host', host, `${SCRIPT}<script src="/locales/ja.js"></script>`);
  await page.evaluate(() => void (document.documentElement.lang = 'en-US'));
  assert.match(await captionOf(page.locator('stack-pops')), /^Mar 10/);
  assert.equal((await shareLines(page))[0], 'Stack Pops, March 10, 2027, Level 3');
  await page.evaluate(() => void (document.documentElement.lang = 'ja'));
  assert.match((await shareLines(page))[1], /^[^.]+。[^.]+。$/);
});

test('a second tap on Share, while the sheet is open, does nothing', async (t) => {
  const prepare = async (page) => {
    await hear(page, 'topcard-share');
    await page.addInitScript(() => {
      window.calls = [];
      navigator.share = () => (window.calls.push('share') > 1 ? Promise.reject(new Error()) : new Promise(() => {}));
      navigator.clipboard.writeText = async () => window.calls.push('copy');
    });
  };
  const page = await openAt(t, '/phone', DAILY, undefined, { prepare, hasTouch: true, isMobile: true });
  await advance(page.locator('stack-pops'));
  await press(page.locator('stack-pops'), 'share', 'share');
  assert.deepEqual([await page.evaluate(() => window.calls), (await heardOn(page)).length], [['share'], 1]);
});

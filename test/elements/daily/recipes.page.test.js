import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, at, comeBackAt, hear, heardOn, press, statsOn } from '../../support/daily.js';
import { exampleIn, expectProblems, openBrowser, plainPage, read, serve } from '../../support/pages.js';

const [open, server] = await Promise.all([openBrowser(), serve('dist')]);
const recipe = (heading, language) => exampleIn('docs/run-a-daily.md', heading, language);
const DAILY = '<topcard-daily><card-ladder level="weekly"></card-ladder></topcard-daily>';
const keysOn = (page) => page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)]);

async function openPage(t, body, prepare) {
  const page = await open(t, server.add(plainPage(body)), { timezoneId: 'UTC' }, async (page) => {
    await at('2027-03-10T12:00Z')(page);
    await prepare?.(page);
  });
  return { page, daily: page.locator('topcard-daily'), game: page.locator('card-ladder') };
}

test('a streak that 1.0.0 stored survives the move to a weekly level', async (t) => {
  const { storage } = JSON.parse(read('test/storage/fixtures/daily-1.0.0.json'));
  const prepare = (page) => page.addInitScript((stored) => Object.assign(localStorage, stored), storage);
  const { page, game } = await openPage(t, DAILY, prepare);
  await advance(game);
  assert.equal(await statsOn(page), '6 6 6 6 6');
});

test('nothing is stored before consent, and all earlier play is saved by it', async (t) => {
  const { page, daily, game } = await openPage(t, recipe('Wait for consent', 'html'), (page) =>
    hear(page, 'topcard-day-end'),
  );
  await advance(game);
  await comeBackAt(page, '2027-03-11T12:00Z');
  await advance(game, 2);
  const backup = await daily.evaluate(({ backup }) => backup);
  assert.deepEqual(await keysOn(page), []);
  await page.locator('#consent').click();
  assert.equal((await heardOn(page)).length, 1);
  await page.reload();
  assert.deepEqual([await statsOn(page), await daily.evaluate(({ backup }) => backup)], ['1 1 1 1 1', backup]);
});

test('an account takes what was played before signing in, and the next reader does not get it', async (t) => {
  const accounts = { ann: '', bob: '' };
  let [reader, isDown] = ['ann', true];
  const answer = (route) => {
    if (route.request().method() !== 'PUT') return route.fulfill({ body: accounts[reader] });
    if (!isDown) accounts[reader] = route.request().postData();
    return route.fulfill({ status: isDown ? 503 : 200 });
  };
  const { page, game } = await openPage(t, DAILY, (page) => page.route('**/account/streak', answer));
  expectProblems(page, /503/);
  const script = recipe('Keep the streak in an account', 'js');
  const [guest, signedIn] = [
    page.url(),
    server.add(plainPage(`${DAILY}<script type="module">${script}; window.isReady = true;</script>`)),
  ];
  const saved = () => page.evaluate(() => navigator.locks.request('streak', () => {}));
  const signIn = async (name) => {
    reader = name;
    await page.goto(signedIn);
    await page.waitForFunction(() => window.isReady, null, { polling: 50 });
    await saved();
    return statsOn(page);
  };

  await advance(game);
  await signIn('ann');
  assert.notDeepEqual(await keysOn(page), [], 'play that the server did not take stays in the browser');
  isDown = false;
  assert.deepEqual([await signIn('ann'), await keysOn(page)], ['1 1 1 1 1', []]);
  await comeBackAt(page, '2027-03-11T12:00Z');
  await advance(game);
  await saved();

  await page.goto(guest);
  assert.deepEqual(
    [await statsOn(page), await signIn('bob'), await signIn('ann')],
    ['0 0 0 0 0', '0 0 0 0 0', '2 2 2 2 2'],
  );
});

test('`topcard-progress` fires when the backup has changed, and only then', async (t) => {
  const { page, daily, game } = await openPage(t, DAILY, (page) => hear(page, 'topcard-progress'));
  const backups = [];
  const changes = async (change) => {
    await change;
    backups.push({ backup: await daily.evaluate(({ backup }) => backup) });
    await page.waitForFunction((count) => window.heard.length >= count, backups.length, { polling: 50 });
    assert.deepEqual(await heardOn(page), backups);
  };
  await changes(advance(game, 1));
  await press(game, 'past-days');
  await game.locator('[part~=day]').first().click();
  await comeBackAt(page, '2027-03-10T13:00Z');
  await changes(advance(game, 1));
  await changes(press(game, 'give-up', 'yes'));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await changes(
    advance(other.locator('card-ladder'), 1).then(() =>
      page.waitForFunction(() => window.heard.length > 3, null, { polling: 50 }),
    ),
  );
});

test('a canonical link to the home page is not shared in place of the puzzle’s page', async (t) => {
  const { page, daily, game } = await openPage(t, `<link rel="canonical">${DAILY}`);
  await advance(game);
  for (const [canonical, shared] of [
    ['https://example.com', page.url()],
    ['/index.html', page.url()],
    ['https://example.com/?p=12', 'https://example.com/?p=12'],
  ]) {
    await page.locator('link').evaluate((link, href) => link.setAttribute('href', href), canonical);
    const text = await daily.evaluate(({ shareText }) => shareText);
    assert.equal(
      text
        .split('\n')
        .at(-1)
        .split(/.topcard-day/)[0],
      shared,
    );
  }
});

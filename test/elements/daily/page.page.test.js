import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, captionOf, hear, heardOn, press } from '../../support/daily.js';
import { roundOf, violationsOn } from '../../support/pages.js';
import { openDaily } from './support/open.js';

test('a bad attribute, or no game, gets one named error, which clears when it is put right', async (t) => {
  const { page, daily, game } = await openDaily(t, '', undefined, { prepare: (page) => hear(page, 'topcard-error') });
  const cases = [
    [daily, 'timezone', 'London', 'unknown-zone'],
    [daily, 'timezone', 'BST', 'unknown-zone'],
    [daily, 'tries', '10', 'bad-tries'],
    [daily, 'since', '01/02/2027', 'bad-date'],
    [daily, 'day', '2027-02-30', 'bad-date'],
    [daily, 'day', '2027-03-11', 'future-day'],
    [daily, 'share-url', 'javascript:1', 'bad-link'],
    [game, 'view', 'solution', 'not-inside'],
    [game, 'deal', '2 1', 'not-inside'],
  ];
  for (const [element, name, value, code] of cases) {
    await element.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);
    assert.match(
      await daily.locator('[part=error]').textContent(),
      new RegExp(`^The ${name} setting “${value}” cannot be used\\. [UI]`),
    );
    assert.deepEqual([await daily.evaluate(({ error }) => error.code), await game.isVisible()], [code, false]);
    await element.evaluate((element, name) => element.removeAttribute(name), name);
    await game.waitFor();
  }
  await game.evaluate((game) => game.remove());
  await page.getByText('Put a game inside <topcard-daily>.').waitFor();
  assert.equal((await heardOn(page)).length, cases.length + 1);
  await daily.evaluate((daily) => daily.append(document.createElement('card-ladder')));
  await game.waitFor();
  assert.equal((await roundOf(game)).seed, '2027-03-10');
});

test('a bad entry of `deals` is logged with its date, and `result` is the day’s end also after a reload', async (t) => {
  const prepare = (page) => hear(page, 'topcard-day-end');
  const { page, daily, game } = await openDaily(t, 'deals="2027-03-10: 2 1 3"', undefined, { prepare });
  const resultOf = () => daily.evaluate(({ result }) => result);
  assert.equal(await resultOf(), null);
  await advance(game);
  const [heard] = await heardOn(page);
  await page.reload();
  assert.deepEqual([await resultOf(), heard.solved, (await roundOf(game)).deal], [heard, true, '2 1 3']);
  const warning = page.waitForEvent('console');
  await daily.evaluate((daily) => void (daily.deals += '; 2027-12-25: 2 3 1'));
  assert.match((await warning).text(), /^Topcard: <topcard-daily> .*On 2027-12-25: /);
  assert.deepEqual([await page.getByRole('alert').count(), await resultOf()], [0, heard]);
});

test('attributes are read as people type them', async (t) => {
  const { game } = await openDaily(t, 'timezone=" pacific / kiritimati" tries="“NONE”"');
  assert.equal(await captionOf(game), '11 Mar · Try 1');
});

test('it works round a game from another copy of the script, and writes nothing to it', async (t) => {
  const head = '<script src="/stack-pops.js" defer></script><script src="/topcard.js" defer></script>';
  const { page, game } = await openDaily(t, '', '<stack-pops seed="daily"></stack-pops>', { head });
  await advance(game, 2);
  await page.reload();
  assert.equal((await roundOf(game)).moves.length, 2);
  await advance(game);
  await game.getByRole('button', { name: 'Share' }).waitFor();
  assert.equal(await game.evaluate((game) => game.outerHTML), '<stack-pops seed="daily"></stack-pops>');
});

test('it is as tall as its game, and hands on a box that it is given', async (t) => {
  const { daily, game } = await openDaily(t, '', undefined, { viewport: { width: 900, height: 900 } });
  for (const [style, height] of [
    ['', 456],
    ['height: 600px', 600],
    ['max-height: 340px', 340],
    ['width: 800px; aspect-ratio: 2', 400],
  ]) {
    await daily.evaluate((daily, style) => (daily.style = style), style);
    for (const box of [daily, game, game.locator('.game')])
      assert.equal((await box.boundingBox()).height, height, style);
  }
});

test('in the least box and every language, the ending and the calendar fit and pass axe', async (t) => {
  const head = ['topcard', ...['ar', 'de', 'es', 'ja'].map((tag) => `locales/${tag}`)].map(
    (file) => `<script src="/${file}.js"></script>`,
  );
  const { page, game } = await openDaily(t, 'style="width: 280px; height: 320px"', undefined, { head: head.join('') });
  await advance(game);
  for (const part of ['.sheet .note', '.panel']) {
    if (part === '.panel') await press(game, 'past-days');
    for (const lang of ['ar', 'de', 'es', 'ja', 'en']) {
      await page.evaluate(
        (lang) => Object.assign(document.documentElement, { lang, dir: lang === 'ar' ? 'rtl' : 'ltr' }).lang,
        lang,
      );
      const overflow = (box) => Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
      assert.ok((await game.locator(part).evaluate(overflow)) <= 0, `${part} in ${lang}`);
    }
    assert.deepEqual(await violationsOn(page), []);
  }
  const { width, height } = await game.locator('[part=calendar] [part~=day]').first().boundingBox();
  assert.ok(height >= 32 && width >= 32, `A day is ${width} by ${height}.`);
  await page.keyboard.press('Escape');
  const [board, ending] = await Promise.all(['[part=board]', '.sheet'].map((one) => game.locator(one).boundingBox()));
  assert.ok(board.y + board.height <= ending.y, 'The ending hides none of the board.');
});

test('a change of zone turns an untouched day at once', async (t) => {
  const { daily, game } = await openDaily(t);
  await daily.evaluate((daily) => (daily.timezone = 'Pacific/Kiritimati'));
  assert.equal(await captionOf(game), '11 Mar · Try 1 of 3');
});

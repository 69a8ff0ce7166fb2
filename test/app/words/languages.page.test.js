import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, dealNameOn, figuresOn, gameOn, importFile, openSite, shareTextOn } from '../../support/app.js';
import { advance, at } from '../../support/daily.js';
import { read, roundOf } from '../../support/pages.js';

const { visit, server } = await openSite();
const languageOf = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);

async function switchTo(page, name, path) {
  await page.locator('#languages summary').click();
  await page.locator('#languages').getByRole('link', { name }).click();
  await page.waitForURL(server.url + path);
}

test('the switch keeps the deal and its round, and every language shares one record', async (t) => {
  const page = await visit(t, 'stack-pops.html?cards=5', {}, at('2027-03-10T12:00'));
  await advance(gameOn(page), 2);
  const round = await roundOf(gameOn(page));
  await switchTo(page, 'العربية', 'ar/stack-pops.html?cards=5');
  assert.deepEqual([await languageOf(page), await roundOf(gameOn(page))], ['ar rtl', round]);
  await gameOn(page).getByText('الصف', { exact: true }).waitFor();

  await switchTo(page, 'Español', 'es/stack-pops.html?cards=5');
  assert.equal(await dealNameOn(page), 'Reto del 10 de marzo de 2027');
  await advance(gameOn(page));
  await page.getByText('Racha de 1 día').waitFor();
  await choose(page, 'Juego libre');
  assert.match(await shareTextOn(page), /: el par es \d+\. ¿Lo logras\? http.*\/games\/es\/stack-pops\.html\?seed=/);
  await page.goto(`${server.url}de/results.html`);
  assert.equal(await figuresOn(page, '#pops'), '1 1 1 1');
});

test('the choice is remembered for addresses that name no language, and English can be chosen again', async (t) => {
  const page = await visit(t, '');
  await switchTo(page, '日本語', 'ja/index.html');
  await page.goto(`${server.url}card-ladder.html?seed=7#rules`, { waitUntil: 'commit' });
  await page.waitForURL(`${server.url}ja/card-ladder.html?seed=7#rules`);
  for (const [path, language] of [
    ['es/index.html', 'es'],
    ['teach.html', 'en'],
    ['ja/results.html', 'ja'],
  ]) {
    await page.goto(server.url + path);
    assert.equal(await page.getAttribute('html', 'lang'), language);
  }
  await switchTo(page, 'English', 'results.html');
  await page.goto(server.url);
  await page.getByRole('link', { name: /Card Ladder/ }).waitFor();
});

test('a browser that prefers one of the languages is offered it, until the player answers', async (t) => {
  const taker = await visit(t, 'card-ladder.html?seed=7', { locale: 'es-MX' });
  await taker.getByRole('link', { name: 'Jugar en español' }).click();
  await taker.waitForURL(`${server.url}es/card-ladder.html?seed=7`);
  assert.equal(await taker.locator('.offer').count(), 0);

  const decliner = await visit(t, '', { locale: 'de-AT' });
  await decliner.getByRole('button', { name: 'Nein, danke' }).click();
  assert.equal(await decliner.locator('.offer').count(), 0);
  await decliner.reload();
  assert.deepEqual([await decliner.locator('.offer').count(), await languageOf(decliner)], [0, 'en ltr']);

  for (const locale of ['en-US', 'fr-FR'])
    assert.equal(await (await visit(t, '', { locale })).locator('.offer').count(), 0);
});

test('a bad link and a bad file are explained in the page’s language', async (t) => {
  const page = await visit(t, 'de/stack-pops.html?seed=1&seed=2');
  await page.getByText('Der Link gibt derselben Einstellung zwei verschiedene Werte.').waitFor();
  await page.goto(`${server.url}de/results.html`);
  assert.equal(
    await importFile(page, read('test/app/records/fixtures/results-v1.json').replace('2026-12-25', 'never')),
    'mine.json wurde nicht importiert. Ergebnis 6 ist beschädigt. Es wurde nichts geändert.',
  );
});

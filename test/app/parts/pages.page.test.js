// The built pages and their words. These tests need no browser.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { describingTags, readSiteUrl } from '../../../scripts/build/page-links.ts';
import { LANGUAGES, pathIn, PLAYER_PAGES } from '../../../scripts/build/page-paths.ts';
import { renderPage } from '../../../scripts/build/page-template.ts';
import { WORDS } from '../../../src/app/words/index.ts';
import { read } from '../../support/pages.js';

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

for (const language of LANGUAGES) {
  test(`each player’s page in ${language} names its language and the others, and its links lead to files`, () => {
    for (const name of PLAYER_PAGES) {
      const path = join('site', pathIn(language, name));
      const html = read(path);
      assert.ok(html.includes(`<html lang="${language}" dir="${language === 'ar' ? 'rtl' : 'ltr'}">`), path);
      assert.deepEqual(matches(html, /rel="alternate" hreflang="(.*?)"/g), ['en', 'es', 'de', 'ja', 'ar', 'x-default']);
      assert.deepEqual(matches(html, /og:title" content="(.+?)"/g), matches(html, /<title>(.+?)</g));
      assert.match(html, /og:description" content="[^"]{20,}"/);
      assert.doesNotMatch(html, /\{\{|\*\*|\]\(/, `${path} has a placeholder or Markdown left in it`);
      for (const link of matches(html, /(?:href|src)="(?!https?:)([^"?#]+)/g))
        assert.ok(existsSync(join(dirname(path), link)), `${path} links to ${link}`);
    }
  });
}

for (const language of LANGUAGES.slice(1)) {
  const words = WORDS[language];

  test(`${language} has every value, link, list item and question that English has`, () => {
    const valuesOf = (message) => matches(message.other ?? message, /\{(?!cause)(\w+)\}/g).sort();
    for (const [name, message] of Object.entries(WORDS.en.script))
      assert.deepEqual(valuesOf(words.script[name]), valuesOf(message), name);
    for (const page of PLAYER_PAGES) {
      const [english, translated] = ['en', language].map((one) =>
        renderPage(read(`src/app/${page}`), pathIn(one, page)),
      );
      const outline = (html) => matches(html, /<(h\d|li|tr|details|a href="[^"]*\?[^"]*")/g);
      assert.deepEqual(outline(translated), outline(english), page);
    }
  });

  test(`in ${language}, the site calls the games and their buttons what the games do`, async () => {
    const { common, ladder, pops, daily, wrapper } = (await import(`../../../src/locales/${language}.ts`)).default;
    const { script } = words;
    assert.deepEqual(
      [script.ladder, script.pops, script.today, script.practice, script.atPar, script.daysSolved, script.levelNumber],
      [
        ladder.title,
        pops.title,
        daily.today,
        wrapper.practice,
        daily.atPar,
        daily.solved,
        common.level({ level: '{level}' }),
      ],
    );
    assert.deepEqual(matches(words.pops.guide, /\*\*(.+?)\*\*/g), [pops.send, pops.push, pops.pop]);
    for (const [text, term] of [
      [words.pops.guide, pops.shortestLabel],
      [script.practiceText, common.undo],
      [script.practiceText, common.hint],
      [script.noSolutionText, common.review],
    ])
      assert.ok(text.includes(term), term);
  });
}

test('SITE_URL gives a page its picture and whole addresses, however it is typed', () => {
  const html = read('site/es/card-ladder.html');
  const site = 'https://example.com/puzzles/';
  for (const typed of [site, 'https://example.com/puzzles', ' example.com/puzzles/index.html?a=1 ']) {
    const tags = describingTags(html, 'es/card-ladder.html', readSiteUrl(typed));
    assert.deepEqual(matches(tags, /og:image" content="(.*?)"/g), [`${site}preview-card-ladder.png`]);
    assert.deepEqual(matches(tags, /hreflang="ja" href="(.*?)"/g), [`${site}ja/card-ladder.html`]);
  }
  assert.doesNotMatch(describingTags(html, 'es/card-ladder.html', readSiteUrl('')), /og:image/);
  for (const typed of ['/puzzles/', 'ftp://example.com', 'my site'])
    assert.throws(() => readSiteUrl(typed), /SITE_URL is/);
});

test('each page’s picture is in the site, at the size that its tags state', () => {
  for (const name of PLAYER_PAGES) {
    const tags = describingTags('', name, readSiteUrl('example.com'));
    const [address, width, height] = matches(tags, /og:image(?::width|:height)?" content="(.*?)"/g);
    const png = readFileSync(`site${new URL(address).pathname}`);
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [Number(width), Number(height)]);
  }
});

test('the header links up from a page in a folder, and a name that has no words is refused', () => {
  assert.deepEqual(
    matches(renderPage(read('src/app/parts/header.njk'), 'manual/theming.html'), /href="(.*?)"/g).slice(1, 6),
    ['../index.html', '../results.html', '../builder.html', '../teach.html', 'index.html'],
  );
  assert.throws(() => renderPage('{{ home.noSuchWords }}', 'index.html'), /undefined value/);
});

// The plugin on a real WordPress: an administrator uploads the zip, an author writes, and a reader plays.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { FELT } from '../package/support/felt.js';
import { storageOf } from '../support/app.js';
import { mostDeals, snippetFor } from '../support/builder.js';
import { advance, at } from '../support/daily.js';
import { ENGINES, expectProblems, openBrowser, playByKeys, read, roundOf, serve } from '../support/pages.js';
import { insertBlock, logIn, openEditor, publish, uploadPlugin } from './support/browser.js';
import { startWordPress } from './support/wordpress.js';

const site = await startWordPress();
after(site.stop);
const open = await openBrowser();
const LAPTOP = { viewport: { width: 1366, height: 768 } };
const THEMES = ['twentytwentyone', 'twentytwentythree'];

async function openAs(t, user) {
  const page = await open(t, 'about:blank', LAPTOP);
  page.setDefaultTimeout(60_000);
  // WordPress's own scripts and screens log warnings. Its editor also asks for a picture from outside, which is
  // blocked, and for things that an author may not see.
  expectProblems(page, /\/wp-(includes|admin)\/[^ ]*\)$/, /\(https:..s\.w\.org\//, /403.*rest_route=%2Fwp%2Fv2/);
  await logIn(page, site, user);
  return page;
}

/** Publishes a post as the author, through the filters that strip an author's HTML, and gives its address. */
const post = (content, status = 'publish') =>
  site.php(
    `wp_set_current_user(get_user_by('login', 'author')->ID);
    return get_permalink(wp_insert_post(wp_slash(['post_title' => 'Puzzle', 'post_content' => $args[0], 'post_status' => $args[1]])));`,
    [content, status],
  );
const block = (attributes) => `<!-- wp:topcard/puzzle ${JSON.stringify(attributes)} /-->`;
const setOptions = (options) =>
  site.php('foreach ($args as $name => $value) update_option($name, $value); return null;', options);
const useTheme = (name) => site.php('switch_theme($args[0]); return null;', [name]);
const attributesOf = (locator) =>
  locator.evaluate(({ attributes }) => Object.fromEntries([...attributes].map(({ name, value }) => [name, value])));
const sharedLinkOf = (daily) => daily.evaluate(({ shareText }) => shareText.split('\n').at(-1));
const withoutDailyName = (link) => link.replace(/\.\w+$/, '');
const boardColourOf = (game) =>
  game.locator('[part~=board]').evaluate((board) => getComputedStyle(board).getPropertyValue('--topcard-board'));
/** The names of the plugin's scripts on a page. One whose address has no hash spoils the list. */
const scriptsOn = (page) =>
  page
    .locator('script[src*="plugins/topcard"]')
    .evaluateAll((all) => all.map(({ src }) => /([\w-]+)\.min\.js\?ver=[\da-f]{12}$/.exec(src)?.[1]));
const markupOn = (page) =>
  page.locator('.wp-block-topcard-puzzle').evaluateAll((all) => all.map((one) => one.innerHTML));
const textAt = async (url) => (await fetch(url)).text();

test('an administrator uploads the zip and activates it, on the WordPress that the docs name', async (t) => {
  const page = await openAs(t, 'admin');
  await uploadPlugin(page, site);
  const { version } = JSON.parse(read('package.json'));
  assert.ok((await page.textContent('[data-plugin="topcard/topcard.php"]')).includes(`Version ${version} `));
  const wordpress = /^\d+\.\d+/.exec(site.php(`return get_bloginfo('version');`))[0];
  t.diagnostic(`WordPress ${wordpress}`);
  assert.ok(read('docs/wordpress.md').includes(`WordPress ${wordpress}`));
  assert.ok(Number(/Tested up to: (.*)/.exec(read('wordpress/readme.txt'))[1]) >= Number(wordpress));
});

test('an author sets up the block and publishes it, and a reader wins the puzzle and shares the post', async (t) => {
  assert.equal(site.php(`return user_can(get_user_by('login', 'author'), 'unfiltered_html');`), false);
  const editor = await openAs(t, 'author');
  await openEditor(editor, site, 'post-new.php');
  await editor.getByRole('textbox', { name: 'Add title' }).fill('A puzzle a day');
  await insertBlock(editor);
  const choose = (label, value) => editor.getByLabel(label, { exact: true }).selectOption(value);
  const preview = (selector) => editor.locator(`[data-type="topcard/puzzle"] ${selector}`);

  await choose('Number of cards', '9');
  await choose('Level', 'weekly');
  await preview('topcard-daily > card-ladder[level=weekly]:not([cards]) [part~=board]').waitFor();
  assert.equal(await editor.getByLabel('Number of cards').count(), 0);
  await editor.getByLabel('Single game').check();
  await preview('div > card-ladder:not([level]) [part~=board]').waitFor();
  await editor.getByLabel('Daily puzzle').check();

  await choose('Number of cards', '11');
  await choose('Difficulty', 'Hard');
  await choose('Puzzle', 'Stack Pops');
  await preview('topcard-daily > stack-pops[cards="11"] [part~=board]').waitFor();
  assert.equal(await editor.getByLabel('Difficulty').count(), 0);
  await editor.getByLabel('Single game').check();
  await preview('div > stack-pops').waitFor();
  await editor.getByLabel('Daily puzzle').check();
  await choose('Puzzle', 'Card Ladder');
  await choose('Theme', 'Felt');
  const previewed = preview(`topcard-daily[style*="${FELT}"] card-ladder`);
  assert.match((await playByKeys(previewed)).at(-1), /You won/);
  assert.deepEqual(
    Object.keys(await storageOf(editor)).filter((key) => key.startsWith('topcard')),
    [],
  );
  const address = await publish(editor);

  const requests = [];
  const reader = await open(t, address, { viewport: { width: 375, height: 700 } }, async (page) => {
    page.on('request', (request) => requests.push(request.url()));
    await at('2027-03-10T12:00Z')(page);
  });
  const game = reader.locator('card-ladder');
  await game.locator('[part~=board]').waitFor();
  const expected = ENGINES['card-ladder'].start({ seed: '2027-03-10', cards: 11, difficulty: 'hard' });
  assert.deepEqual([await roundOf(game), await boardColourOf(game)], [expected, FELT]);
  assert.match((await playByKeys(game)).at(-1), /You won/);
  await reader.reload();
  const daily = reader.locator('topcard-daily');
  assert.equal(await daily.evaluate(({ stats }) => stats.streak), 1);
  const link = await sharedLinkOf(daily);
  assert.equal(withoutDailyName(link), `${address}&topcard-day=2027-03-10`);
  assert.equal(await reader.evaluate(() => document.documentElement.scrollWidth), 375);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(site.url)),
    [],
  );

  const friend = await open(t, link, {}, at('2027-03-12T12:00Z'));
  assert.deepEqual(await roundOf(friend.locator('card-ladder')), expected);
});

test("the preview plays inside the Site Editor's iframe, and its keys do not remove the block", async (t) => {
  const page = await openAs(t, 'admin');
  await openEditor(page, site, 'site-editor.php');
  const canvas = page.frameLocator('[name=editor-canvas]');
  await canvas.locator('h1').first().click();
  await insertBlock(page);
  await page.getByLabel('Theme', { exact: true }).selectOption('Midnight');
  const game = canvas.locator('[data-type="topcard/puzzle"] [style*="#0d1226"] card-ladder');
  await playByKeys(game, 2);
  await page.keyboard.press('Backspace');
  assert.match((await playByKeys(game)).at(-1), /You won/);
});

test("a bare shortcode is today's Card Ladder daily, and draws just what the block does", async (t) => {
  const pairs = [
    ['[topcard]', '<!-- wp:topcard/puzzle /-->'],
    [
      '[topcard game="stack-pops" daily="no" cards="9" theme="newsprint"]',
      block({ game: 'stack-pops', daily: false, cards: 9, theme: 'newsprint' }),
    ],
  ];
  const address = post(pairs.flat().join('\n\n'));
  const page = await open(t, address, {}, at('2027-03-10T12:00Z'));
  const drawn = await markupOn(page);
  assert.deepEqual([drawn.length, drawn[0], drawn[2]], [4, drawn[1], drawn[3]]);
  assert.deepEqual(
    await roundOf(page.locator('topcard-daily > card-ladder').first()),
    ENGINES['card-ladder'].start({ seed: '2027-03-10' }),
  );
  assert.equal(await page.locator('div > stack-pops[cards="9"]').count(), 2);
});

test('a shortcode is read as people type and copy it', async (t) => {
  const clean = '[topcard game="stack-pops" daily="yes" theme="felt" name="My own puzzle" storage-key="k"]';
  const typed = [
    `[topcard game='Stack Pops' Daily=TRUE THEME=" Felt " name='My own puzzle' storage_key=k]`,
    '[topcard game=”stack-pops” daily=”1″ theme=“felt” name=“My own puzzle” storage-key=‘k’ /]',
    '[topcard stack-pops felt daily name="My own puzzle" storage-key="k"]',
    '[topcard “Stack Pops” theme=felt, name="My own puzzle", storage-key="k"]',
    '[topcard game="stack-pops"theme=&quot;felt&quot; name=‘My own puzzle’ storage-key = k]',
    ...['&nbsp;', '\u00a0', '\n'].map((space) => clean.replace(/ (?=[\w-]+=)/g, space)),
    `<!-- wp:shortcode -->\n${clean}\n<!-- /wp:shortcode -->`,
    `<!-- wp:paragraph -->\n<p>${clean}</p>\n<!-- /wp:paragraph -->`,
  ];
  const page = await open(t, post([clean, ...typed].join('\n\n')));
  const drawn = await markupOn(page);
  assert.match(drawn[0], new RegExp(`^<topcard-daily name="My own puzzle" storage-key="k".*${FELT}.*<stack-pops>`));
  assert.deepEqual(drawn, Array(typed.length + 1).fill(drawn[0]));
});

test('a deal or a worked solution gives a single game, and what cannot be meant is named', async (t) => {
  const shortcodes = [
    '[topcard deal="5 3 | 4 | 2 | 6"]',
    '[topcard view="solution"]',
    '[topcard view="solution" level="weekly"]',
    '[topcard view="play" seed="1"]',
    '[topcard daily="yes" deal="5 3 | 4 | 2 | 6"]',
    '[topcard chess]',
    '[topcard name=My puzzle]',
  ];
  const page = await open(t, post(shortcodes.join('\n\n')));
  const drawn = await page
    .locator('.wp-block-topcard-puzzle > *')
    .evaluateAll((all) => all.map((one) => one.localName));
  assert.deepEqual(drawn, ['card-ladder', 'card-ladder', 'card-ladder', 'card-ladder', 'p', 'p', 'p']);
  assert.match(await page.locator('[part~=error]').textContent(), /“play”/);
  assert.match(
    (await page.locator('.wp-block-topcard-puzzle > p').allTextContents()).join(),
    /cannot use deal in a daily.*understand “chess”.*understand “puzzle”/,
  );
});

test('a tile from the block or the shortcode leads to the daily, and shows what the reader did there', async (t) => {
  const address = post('[topcard level="weekly"]');
  const editor = await openAs(t, 'author');
  await openEditor(editor, site, 'post-new.php');
  await editor.getByRole('textbox', { name: 'Add title' }).fill('Front page');
  await insertBlock(editor);
  await editor.getByLabel('Level', { exact: true }).selectOption('weekly');
  await editor.getByLabel('Tile that leads to a daily').check();
  await editor.getByText('A Topcard tile needs the web address').waitFor();
  await editor.getByLabel('Address of the puzzle’s page').fill(address);
  await editor.locator('[data-type="topcard/puzzle"] [part~=tile]').waitFor();
  const fronts = [await publish(editor), post(`[topcard view="Tile" href="${address}" level="weekly"]`)];

  const reader = await open(t, fronts[0], {}, at('2027-03-08T12:00Z'));
  await reader.locator('[part~=tile]').click();
  await reader.waitForURL(address);
  await advance(reader.locator('card-ladder'));
  for (const front of fronts) {
    await reader.goto(front);
    assert.match(await reader.locator('[part~=tile]').innerText(), /Solved\s+Streak 1/);
    assert.deepEqual(await attributesOf(reader.locator('card-ladder')), { level: 'weekly' });
  }
});

test('a tile that could lead to no daily shows a message, and makes no link', async (t) => {
  const typed = ['', 'href="javascript:alert(1)"', 'href="/p" daily="no"', 'href="/p" deal="A 3 | 2"'];
  const page = await open(t, post(typed.map((more) => `[topcard view="tile" ${more}]`).join('\n\n')));
  const drawn = await markupOn(page);
  assert.deepEqual(
    drawn.map((markup) => /^<p>A Topcard tile (needs|leads)[^<]+<\/p>$/.exec(markup)?.[1]),
    ['needs', 'needs', 'leads', 'leads'],
  );
});

test('a shortcode takes a level, a series and a year of deals, one to a line', async (t) => {
  const deal = 'Q 8 7 | 9 | 9 8 | K | J Q 10';
  const address = post(`[topcard level="weekly" series="Ours" deals="${mostDeals(deal)}"]`);
  const roundAt = async (time) => roundOf((await open(t, address, {}, at(time))).locator('card-ladder'));
  assert.equal((await roundAt('2028-02-04T12:00Z')).deal, deal);
  assert.deepEqual(
    await roundAt('2028-02-05T12:00Z'),
    ENGINES['card-ladder'].start({ seed: '2028-02-05', level: 'weekly', series: 'Ours' }),
  );
});

test("a shared link opens the sharer's day in that daily and no other", async (t) => {
  const address = post('[topcard]\n\n[topcard game="stack-pops"]');
  const page = await open(t, `${address}&token=abc`, {}, at('2027-03-10T12:00Z'));
  await advance(page.locator('stack-pops'));
  const link = await sharedLinkOf(page.locator('topcard-daily').last());
  assert.doesNotMatch(link, /token/);
  const friend = await open(t, link, {}, at('2027-03-12T12:00Z'));
  const dayOf = async (tag) => (await roundOf(friend.locator(tag))).seed;
  assert.deepEqual([await dayOf('card-ladder'), await dayOf('stack-pops')], ['2027-03-12', '2027-03-10']);
});

test('a page loads the one smallest script that serves its puzzles, by the hash of its content', async (t) => {
  const page = await open(t, 'about:blank');
  for (const [content, script] of [
    ['[topcard stack-pops daily="no"]', 'stack-pops'],
    ['[topcard stack-pops daily="no"] [topcard stack-pops]', 'stack-pops-daily'],
    ['[topcard] [topcard stack-pops daily="no"] [topcard]', 'topcard'],
  ]) {
    await page.goto(post(content));
    assert.deepEqual([await scriptsOn(page), await page.locator(':not(:defined)').count()], [[script], 0]);
  }
});

test("the builder's shortcode gives the puzzle that was previewed", async (t) => {
  const name = `"Tom" & <b>Jerry's</b> [1] \\n “ü” &amp;`;
  const settings = {
    game: 'stack-pops',
    daily: 1,
    piles: 2,
    cards: 11,
    theme: 'felt',
    lang: 'ar',
    name,
    tries: 2,
    board: '#123456',
  };
  const builder = await open(t, `${(await serve('site')).url}builder.html?${new URLSearchParams(settings)}`, {
    timezoneId: 'UTC',
  });
  const address = post(await snippetFor(builder, 'wordpress'));
  const setCss = (css) => site.php('wp_update_custom_css_post($args[0]); return null;', [css]);
  t.after(() => setCss(''));
  setCss(await builder.inputValue('#css'));
  const page = await open(t, address);
  const looks = async (page) => {
    const game = page.locator('stack-pops');
    const { name, tries, lang, dir } = await attributesOf(page.locator('topcard-daily'));
    return [name, tries, lang, dir, await roundOf(game), await boardColourOf(game)];
  };
  assert.deepEqual(await looks(page), [name, ...(await looks(builder)).slice(1)]);
});

test("the shortcode passes on each tag's documented attributes, and nothing else", async (t) => {
  const others =
    'onclick="go()" style="color:red" class="x" id="x" is="x-y" slot="x" hidden="1" data-x="1" hand-in="x"';
  const ofDaily = {
    timezone: 'Asia/Tokyo',
    tries: '2',
    name: 'N',
    'storage-key': 'k',
    since: '2026-01-01',
    day: '2026-02-01',
    'share-url': 'https://example.com/p',
  };
  const ofGame = { seed: '7', cards: '9', budget: 'par+2', difficulty: 'hard', piles: '2', controls: 'undo hint' };
  const written = Object.entries({ ...ofDaily, ...ofGame })
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');
  const page = await open(
    t,
    post(
      `[topcard game="stack-pops" ${written} ${others}]\n\n[topcard daily="no" deal="A 3 | 2" view="solution" rows="any" tries="2" ${others}]`,
    ),
  );
  const outer = { lang: 'en-US', dir: 'ltr', style: 'display:grid;min-height:clamp(456px,28.5rem,912px);' };
  assert.deepEqual(await attributesOf(page.locator('topcard-daily')), { ...ofDaily, ...outer });
  assert.deepEqual(await attributesOf(page.locator('stack-pops')), ofGame);
  assert.deepEqual(await attributesOf(page.locator('card-ladder')), { deal: 'A 3 | 2', view: 'solution', ...outer });
});

test('whatever is typed into an attribute stays text, and a bad value shows an error that names it', async (t) => {
  const markup = '"><img src=x onerror=window.ran=1> [gallery] ü';
  const page = await open(
    t,
    post(
      [
        `[topcard name='Tom " onfocus="window.ran=1 &amp; <b>Jerry</b> &#91;1&#93;' storage="none"]`,
        '[topcard daily="no" cards="99"]',
        '[topcard tries="lots"]',
        block({ daily: false, difficulty: markup }).replace(/<img|(?<!--)>/g, (mark) =>
          mark.replace('<', '\\u003c').replace('>', '\\u003e'),
        ),
        '[topcard game="<b>chess</b>"]',
        '[topcard theme="felt;background:url(x)"]',
        '[topcard daily="maybe"]',
        block({ game: ['script'], seed: { a: 1 }, daily: false }),
      ].join('\n\n'),
    ),
  );
  const puzzles = page.locator('.wp-block-topcard-puzzle');
  assert.equal(
    await puzzles.locator('topcard-daily').first().getAttribute('name'),
    'Tom " onfocus="window.ran=1 & <b>Jerry</b> [1]',
  );
  const errors = await page.locator('[part~=error]').allTextContents();
  assert.equal(errors.length, 3);
  [/“99”/, /“lots”/, /“"/].forEach((pattern, index) => assert.match(errors[index], pattern));
  assert.match(await puzzles.nth(3).locator('card-ladder').getAttribute('difficulty'), /^".*\[gallery\] ü$/);
  assert.deepEqual(await page.locator('.wp-block-topcard-puzzle > p').allTextContents(), [
    'Topcard cannot use “<b>chess</b>” for game. Use one of these: card-ladder, stack-pops.',
    'Topcard cannot use “felt;background:url(x)” for theme. Use one of these: plain, felt, newsprint, midnight, playroom.',
    'Topcard cannot use “maybe” for daily. Use one of these: yes, no.',
  ]);
  assert.equal((await roundOf(puzzles.last().locator('card-ladder'))).status, 'playing');
  assert.deepEqual([await page.evaluate(() => window.ran), await puzzles.locator('img').count()], [undefined, 0]);
});

test("the day turns at the site's midnight, whether its time zone is a city or a bare offset", async (t) => {
  t.after(() => setOptions({ timezone_string: '', gmt_offset: 0 }));
  const address = post('[topcard]');
  for (const [timezone_string, gmt_offset, time, day] of [
    ['', 5.5, '2027-03-10T18:29Z', '2027-03-10'],
    ['', 5.5, '2027-03-10T18:31Z', '2027-03-11'],
    ['', -9.5, '2027-03-10T09:29Z', '2027-03-09'],
    ['Pacific/Kiritimati', '', '2027-03-10T10:01Z', '2027-03-11'],
  ]) {
    setOptions({ timezone_string, gmt_offset });
    const page = await open(t, address, { timezoneId: 'Europe/London' }, at(time));
    assert.equal((await roundOf(page.locator('card-ladder'))).seed, day, `${timezone_string}${gmt_offset}`);
    await page.close();
  }
});

test("the puzzle follows the site's language, and is not mirrored where it falls back to English", async (t) => {
  t.after(() => setOptions({ WPLANG: '' }));
  const address = post('[topcard]\n\n[topcard daily="no" lang="ja"]');
  const page = await open(t, 'about:blank');
  for (const [locale, language, direction, scripts] of [
    ['de_DE', 'de', 'ltr', ['de', 'ja', 'card-ladder-daily']],
    ['es_PE', 'es', 'ltr', ['es', 'ja', 'card-ladder-daily']],
    ['ar', 'ar', 'rtl', ['ar', 'ja', 'card-ladder-daily']],
    ['he_IL', 'en', 'ltr', ['ja', 'card-ladder-daily']],
  ]) {
    setOptions({ WPLANG: locale });
    await page.goto(address);
    const shown = await page
      .locator('[part~=board]')
      .evaluateAll((boards) =>
        boards.map((board) => [board.closest('[lang]').lang, getComputedStyle(board).direction]),
      );
    const loaded = await scriptsOn(page);
    assert.deepEqual(
      [shown, loaded],
      [
        [
          [language, direction],
          ['ja', 'ltr'],
        ],
        scripts,
      ],
      locale,
    );
  }
});

test("the plugin's own words can be translated, on the server and in the editor", async (t) => {
  const translator = join(site.root, 'wp-content/mu-plugins/translator.php');
  t.after(() => rmSync(translator));
  const messages = { '': { domain: 'messages' }, 'Single game': ['Einzelspiel'] };
  writeFileSync(
    translator,
    `<?php add_filter('gettext_topcard', fn($text) => 'Play %s' === $text ? '%s spielen' : $text);
    add_filter('pre_load_script_translations', fn($json, $file, $handle, $domain) =>
      'topcard' === $domain ? '${JSON.stringify({ locale_data: { messages } })}' : $json, 10, 4);`,
  );
  assert.match(await textAt(post('[topcard]')), />Card Ladder spielen</);
  const page = await openAs(t, 'author');
  await openEditor(page, site, 'post-new.php');
  await insertBlock(page);
  await page.getByLabel('Einzelspiel').waitFor();
});

test('on a page of many posts a daily shares its own post, and a feed has a link to it', async (t) => {
  t.after(() => useTheme(THEMES[1]));
  useTheme(THEMES[0]);
  setOptions({ posts_per_rss: 2 });
  const addresses = [post('[topcard game="stack-pops"]'), post('<!-- wp:topcard/puzzle /-->')];

  const feed = await textAt(`${site.url}/?feed=rss2`);
  assert.deepEqual(
    feed
      .match(/(?<=<content:encoded><!\[CDATA\[).*?(?=\]\]>)/gs)
      .map((content) => content.replace(/<\/?p>/g, '').trim()),
    [`<a href="${addresses[1]}">Play Card Ladder</a>`, `<a href="${addresses[0]}">Play Stack Pops</a>`],
  );

  const list = post(
    `<!-- wp:query {"query":{"perPage":2,"offset":1,"postType":"post","orderBy":"id","order":"desc","inherit":false}} -->
    <div class="wp-block-query"><!-- wp:post-template --><!-- wp:post-content /--><!-- /wp:post-template --></div><!-- /wp:query -->`,
  );
  const page = await open(t, list, {}, at('2027-03-10T12:00Z'));
  for (const [index, tag] of ['stack-pops', 'card-ladder'].entries()) {
    await advance(page.locator(tag));
    assert.equal(
      withoutDailyName(await sharedLinkOf(page.locator(`topcard-daily:has(${tag})`))),
      `${addresses[index]}&topcard-day=2027-03-10`,
    );
  }
});

test('a daily in a template shares the page that it is on, and not one of the posts listed there', async (t) => {
  const template = site.php(
    `kses_remove_filters();
    $id = wp_insert_post(['post_type' => 'wp_template', 'post_name' => 'home', 'post_status' => 'publish', 'post_content' => $args[0]]);
    wp_set_post_terms($id, get_stylesheet(), 'wp_theme');
    return $id;`,
    ['<!-- wp:topcard/puzzle /-->'],
  );
  t.after(() => site.php('wp_delete_post($args[0], true); return null;', [template]));
  const page = await open(t, `${site.url}/`, {}, at('2027-03-10T12:00Z'));
  await advance(page.locator('card-ladder'));
  const link = await sharedLinkOf(page.locator('topcard-daily'));
  assert.ok(link.startsWith(`${site.url}/?topcard-day=2027-03-10`), link);
});

test("a draft's preview stores nothing", async (t) => {
  const address = post('[topcard]', 'draft');
  const page = await openAs(t, 'author');
  await page.goto(`${address}&preview=true`);
  await advance(page.locator('card-ladder'));
  assert.equal((await roundOf(page.locator('card-ladder'))).status, 'won');
  assert.doesNotMatch(Object.keys(await storageOf(page)).join(), /topcard/);
});

for (const theme of THEMES) {
  test(`in ${theme}, only a page with a puzzle loads the scripts, and nothing moves when they arrive`, async (t) => {
    useTheme(theme);
    assert.doesNotMatch(await textAt(post('There is no puzzle here.')), /topcard/i);
    const puzzles = [
      '[topcard view="tile" href="/" level="weekly"]',
      '[topcard]',
      '[topcard cards="11"]',
      block({ cards: '12' }),
      block({ level: 'weekly' }),
      '[topcard level="3"]',
      '[topcard level="4"]',
      '[topcard note="Hi"]',
      '[topcard game="stack-pops" daily="no" cards="13" piles="2"]',
      `[topcard daily="no" deal="${ENGINES['card-ladder'].start({ seed: 1, cards: 12 }).deal}"]`,
    ];
    const address = post([...puzzles, 'The end.'].join('\n\n'));
    for (const width of [375, 1280]) {
      let release;
      const held = new Promise((resolve) => (release = resolve));
      const page = await open(t, 'about:blank', { viewport: { width, height: 800 } });
      await page.route('**/topcard.min.js*', (route) => held.then(() => route.continue()));
      await page.goto(address, { waitUntil: 'commit' });
      await page.getByText('The end.').waitFor();
      const heights = () =>
        page.locator('.wp-block-topcard-puzzle').evaluateAll((all) => all.map((one) => one.offsetHeight));
      const before = await heights();
      assert.ok(await page.getByRole('link', { name: 'Play Stack Pops' }).isVisible());
      release();
      await page
        .locator('[part~=board], [part~=tile]')
        .nth(puzzles.length - 1)
        .waitFor();
      assert.deepEqual([before, await heights()], Array(2).fill([250, 456, 456, 528, 528, 528, 456, 528, 456, 528]));
      assert.equal(await page.getByRole('link', { name: /^Play [A-Z]/ }).count(), 0);
    }
  });
}

test('the puzzle works when an optimiser defers its scripts, or runs them in any order', async (t) => {
  const address = post('[topcard lang="es" storage="none"]');
  const page = await open(t, 'about:blank');
  // With `async`, this makes the language arrive after the game.
  await page.route('**/es.min.js*', (route) => setTimeout(() => route.continue(), 300));
  for (const how of ['defer', 'async']) {
    await page.goto(`${address}&optimise=${how}`);
    assert.equal(await page.locator(`script[${how}][src*="plugins/topcard"]`).count(), 2);
    const game = page.locator('card-ladder');
    await playByKeys(game);
    assert.deepEqual([(await roundOf(game)).status, await game.locator('[lang=es]').count()], ['won', 1]);
  }
});

test('in all of this, the plugin made no request and PHP had no complaint about it', () => {
  const lines = readFileSync(site.log, 'utf8').split('\n');
  assert.deepEqual(
    lines.filter((line) => /plugins\/topcard|Topcard\\|incorrectly|Fatal/.test(line)),
    [],
  );
});

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { ROOT } from '../../scripts/run.js';
import { optionsOf } from '../../src/engine/table.ts';
import { TABLES } from '../../src/games.ts';
import { declarationOf } from '../../stories/elements.ts';
import { expectProblems, openBrowser, playByKeys, read, roundOf, serve, TAGS } from '../support/pages.js';
import { run } from '../support/project.js';

run('npm', ['run', '-s', 'build-storybook'], ROOT);
const openPage = await openBrowser();
/** Storybook's own interface warns of changes that its next version will make. */
const open = (t, url, options) =>
  openPage(t, url, options, (page) => expectProblems(page, /will become mandatory in Storybook/));
const server = await serve('storybook-static');
const entries = Object.values(JSON.parse(read('storybook-static/index.json')).entries);
const urlOf = (id, viewMode = 'story') => `${server.url}iframe.html?id=${id}&viewMode=${viewMode}`;

/** What a story's name says must be on show. */
const SHOWS = {
  won: 'p.won',
  'won-by-keyboard': 'p.won',
  lost: 'p.lost',
  lifted: '.lifted',
  practice: '.card.marked',
  solution: '.stepper',
  'two-piles': '[data-place=push2]',
  'may-jam': '[part~=jam]',
  jammed: '.cause',
  prove: '[part~=jam]',
  picking: 'text=Picked: 3, 4.',
  'wrong-cards': 'text=come as middle, low, high',
  'about-to-bury': '[part~=push].warning',
  help: '.picture',
  note: 'text=/^(Choose the winning|Which card could)/',
  mistake: '.mistaken',
  'second-try': 'text=Try 2 of 3',
  'first-game-won': 'p.won',
  'past-days': '[part=calendar]',
  tile: 'a[href] >> text=Play',
  'row-that-may-jam': '[part~=jam]',
  summary: '.l-hand-in',
  'bad-setting': '[part~=error]',
};

const stateOf = (id) => SHOWS[id.split('--')[1]] ?? '[part~=card]:visible';

test('every story and docs page opens without an error, and shows its state', async (t) => {
  assert.ok(entries.length >= 36);
  const page = await open(t, 'about:blank');
  for (const { id, type } of entries) {
    await page.goto(urlOf(id, type));
    await page.locator(stateOf(id)).first().waitFor();
    if (type === 'story')
      await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__.currentRender.phase === 'finished');
    assert.equal(await page.locator('body.sb-show-errordisplay').count(), 0, id);
  }
});

for (const tag of TAGS) {
  test(`the ${tag} playground has a control for each setting and theme property, and logs events as actions`, async (t) => {
    const page = await open(t, `${server.url}?path=/story/${tag}--playground`, {
      viewport: { width: 1400, height: 1400 },
    });
    const { attributes, cssProperties } = declarationOf(tag);
    for (const { name } of [...attributes, ...cssProperties])
      await page.locator(`[id^="control-"][id$="${name}"]`).first().waitFor({ state: 'attached' });
    await page.locator('[id^="control-"][id$="cards"]').selectOption('9');
    await page.frameLocator('#storybook-preview-iframe').locator('[part~=card]').nth(8).waitFor();
    await page.frameLocator('#storybook-preview-iframe').locator('[part~=card]').nth(9).waitFor({ state: 'detached' });
    await page.getByRole('tab', { name: 'Accessibility' }).waitFor();
    await page.getByRole('tab', { name: /^Actions/ }).click();
    await page.getByText('topcard-start').and(page.locator(':visible')).first().waitFor();
  });
}

const controlOf = (page, name) => page.locator(`[id^="control-"][id$="-${name}"]`);
const gameOn = (page, tag) => page.frameLocator('#storybook-preview-iframe').locator(tag);

for (const [tag, table] of Object.entries(TABLES)) {
  test(`each row of the ${tag} table is a control, which offers the row's values`, async (t) => {
    const page = await open(t, `${server.url}?path=/story/${tag.replace('topcard-', '')}--playground`);
    for (const [name, setting] of Object.entries(table)) {
      const control = controlOf(page, name);
      await control.waitFor({ state: 'attached' });
      // A list starts with its prompt.
      const [, ...offered] = await control.locator('option').allTextContents();
      assert.deepEqual(offered, optionsOf(setting), name);
    }
  });
}

test('an address sets the controls', async (t) => {
  const args = 'seed:tuesday;cards:12;difficulty:hard;theme:felt;--topcard-radius:0px';
  const page = await open(t, `${server.url}?path=/story/card-ladder--playground&args=${args}`);
  const game = gameOn(page, '.theme-felt card-ladder[style*="radius: 0px"]');
  const { seed, columns, difficulty } = await roundOf(game);
  assert.deepEqual([seed, columns.flat().length, difficulty], ['tuesday', 12, 'hard']);
  assert.equal(await controlOf(page, 'seed').inputValue(), 'tuesday');
});

test('the controls keep their values over a reload, even those that an address cannot hold, until reset', async (t) => {
  const page = await open(t, `${server.url}?path=/story/card-ladder--playground`);
  expectProblems(page, /^Omitted potentially unsafe URL args/);
  const values = { deal: '4 5 | 6', budget: 'par+2', controls: 'restart' };
  for (const [name, value] of Object.entries(values)) {
    await controlOf(page, name).fill(value);
    await gameOn(page, `[${name}="${value}"]`).waitFor();
  }
  await page.waitForURL(/controls:restart/);
  await page.reload();
  await gameOn(page, '[deal="4 5 | 6"][budget="par+2"][controls=restart]').waitFor();
  for (const [name, value] of Object.entries(values)) assert.equal(await controlOf(page, name).inputValue(), value);

  await page.getByRole('button', { name: 'Reset controls' }).click();
  await page.waitForURL((url) => !url.searchParams.has('args'));
  await page.reload();
  await controlOf(page, 'seed').fill('friday');
  assert.equal(await gameOn(page, '[seed=friday]').getAttribute('deal'), null);
});

for (const tag of TAGS) {
  test(`the ${tag} controls open on the settings, and describe each member, event, slot and part`, async (t) => {
    const page = await open(t, `${server.url}?path=/story/${tag}--playground`);
    await controlOf(page, 'seed').waitFor();
    const rows = await page
      .locator('.docblock-argstable-body tr:has(td:nth-child(4))')
      .evaluateAll((rows) => rows.map(({ cells }) => [cells[0].textContent, cells[1].textContent]));
    const { attributes, members, events, slots, cssParts, cssProperties } = declarationOf(tag);
    const namesOf = (...lists) => lists.flat().map(({ name }) => name);
    const names = rows.map(([name]) => name);
    assert.deepEqual(names.slice(0, attributes.length).sort(), namesOf(attributes).sort());
    const editable = namesOf(attributes, cssProperties).length + 5;
    assert.ok(namesOf(cssProperties).every((name) => names.indexOf(name) < editable));
    assert.deepEqual(
      names.sort(),
      [
        ...namesOf(members, events, slots, cssParts, cssProperties),
        'theme',
        'scheme',
        'lang',
        'width',
        'height',
      ].sort(),
    );
    for (const [name, description] of rows) assert.match(description, /\./, name);
  });
}

test('on a docs page, every story shows its state, and none takes the focus or stays inert', async (t) => {
  const page = await open(t, 'about:blank');
  for (const { id, title } of entries.filter(({ type }) => type === 'docs')) {
    await page.goto(urlOf(id, 'docs'));
    const stories = entries.filter((entry) => entry.title === title && entry.type === 'story');
    for (const story of stories)
      await page
        .locator(`#anchor--${story.id}, #anchor--primary--${story.id}`)
        .locator(stateOf(story.id))
        .first()
        .waitFor();
    await page.waitForFunction(() => !document.querySelector('.sb-story [inert]'));
    assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement.localName]), [0, 'body'], id);
    await page.getByText('Show code').evaluateAll((all) => all.forEach((button) => button.click()));
    const listings = page.locator('pre.prismjs');
    await listings.nth(stories.length - 1).waitFor();
    assert.doesNotMatch((await listings.allTextContents()).join(), /inert/, id);
  }
});

test('no docs page shows a comment from the code of the stories', async (t) => {
  const comments = readdirSync('stories')
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => read(`stories/${file}`).match(/(?<=^\s*(\/\/|\/\*\*) ).{20,40}/gm) ?? []);
  assert.ok(comments.length);
  const page = await open(t, 'about:blank');
  for (const { id } of entries.filter(({ type }) => type === 'docs')) {
    await page.goto(urlOf(id, 'docs'));
    await page.locator('[part~=card]:visible').first().waitFor();
    const text = await page.locator('#storybook-docs').textContent();
    for (const comment of comments) assert.ok(!text.includes(comment.replaceAll('`', '')), `${id}: ${comment}`);
  }
});

test("the newspaper's puzzle resumes after a reload, and ends with Share", async (t) => {
  const page = await open(t, urlOf('newspaper--daily-puzzle'));
  const game = page.locator('card-ladder');
  await playByKeys(game, 3);
  await page.reload();
  assert.equal((await roundOf(game)).moves.length, 3);
  await playByKeys(game);
  await game.getByRole('button', { name: 'Share' }).waitFor();
});

// An editor or a framework may rewrite a page at any time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { storageOf } from '../../support/app.js';
import { advance, captionOf, statsOn } from '../../support/daily.js';
import { gameOn, lessonOn, shownOn, stateOn } from '../../support/lesson.js';
import { playByKeys, roundOf } from '../../support/pages.js';
import { heardOn, openPage } from './support/open.js';

const GAMES = '<stack-pops deal="2 1 3"></stack-pops><stack-pops deal="3 1 2"></stack-pops>';
const LESSON = `<topcard-lesson>${GAMES}</topcard-lesson>`;
const DAILY = '<topcard-daily><stack-pops></stack-pops></topcard-daily>';

/** Each takes a wrapper, and leaves it with the same games as before. */
const REWRITES = {
  'replacing each game with a clone': (wrapper) =>
    [...wrapper.children].map((game) => game.replaceWith(game.cloneNode())).length,
  'writing the markup again': (wrapper) => void (wrapper.innerHTML = `${wrapper.innerHTML}`),
  'taking the games out for a tick': async (wrapper) => {
    const games = [...wrapper.children];
    wrapper.replaceChildren();
    await window.tick();
    wrapper.append(...games);
  },
  'adding new games a tick before the old ones go': async (wrapper) => {
    const games = [...wrapper.children];
    wrapper.append(...games.map((game) => game.cloneNode()));
    await window.tick();
    for (const game of games) game.remove();
  },
  'taking an attribute off and putting it back': async (wrapper) => {
    const [game] = wrapper.children;
    game.setAttribute('view', 'solution');
    await window.tick();
    game.removeAttribute('view');
    window.heard.length = 0;
  },
  'taking the wrapper out for a tick': async (wrapper) => {
    const { parentElement } = wrapper;
    wrapper.remove();
    await window.tick();
    parentElement.append(wrapper);
  },
  'replacing the games while the wrapper is off the page': (wrapper) => {
    const { parentElement } = wrapper;
    const games = [...wrapper.children];
    wrapper.remove();
    wrapper.replaceChildren(...games.map((game) => game.cloneNode()));
    parentElement.append(wrapper);
    games[0].play('push');
  },
  'putting the games in a <topcard-settings>': (wrapper) => {
    const settings = document.createElement('topcard-settings');
    settings.append(...wrapper.children);
    wrapper.append(settings);
  },
};

test('a lesson with no storage key keeps its work and its place through any rewriting, and play goes on', async (t) => {
  const page = await openPage(t, LESSON);
  await advance(gameOn(page, 1));
  await advance(gameOn(page, 0), 1);
  const before = await stateOn(page);
  for (const [name, rewrite] of Object.entries(REWRITES)) {
    await lessonOn(page).evaluate(rewrite);
    const { moves } = await roundOf(gameOn(page, 0));
    assert.deepEqual(
      [await stateOn(page), await shownOn(page), moves, await heardOn(page, 'error')],
      [before, [0], ['push'], []],
      name,
    );
  }
  await playByKeys(gameOn(page, 0));
  assert.deepEqual((await stateOn(page)).score, { solved: 2, total: 2 });
});

test('a lesson tells the page when taking a solved game away changes the score, and when it comes back', async (t) => {
  const page = await openPage(t, LESSON);
  await advance(gameOn(page, 0));
  await lessonOn(page).evaluate(async (lesson) => {
    window.heard.length = 0;
    const [game] = lesson.children;
    game.remove();
    await window.tick();
    lesson.prepend(game);
  });
  assert.deepEqual(
    (await heardOn(page, 'progress')).map(({ score }) => `${score.solved} of ${score.total}`),
    ['0 of 1', '1 of 2'],
  );
});

test('a daily keeps today’s round through any rewriting, and counts the win once', async (t) => {
  const page = await openPage(t, DAILY);
  const game = page.locator('stack-pops');
  await advance(game, 2);
  const before = await roundOf(game);
  for (const [name, rewrite] of Object.entries(REWRITES)) {
    await page.locator('topcard-daily').evaluate(rewrite);
    assert.deepEqual([await roundOf(game), await heardOn(page, 'error')], [before, []], name);
  }
  await playByKeys(game);
  assert.deepEqual([await statsOn(page), (await heardOn(page, 'day-end')).length], ['1 1 1 1 1', 1]);
});

test('a game that is moved out of a daily is a game of its own, and the next one there gets today’s deal', async (t) => {
  const page = await openPage(t, DAILY);
  await page.locator('topcard-daily').evaluate((daily) => {
    daily.after(daily.firstElementChild);
    daily.append(document.createElement('stack-pops'));
  });
  const [inside, outside] = [gameOn(page, 0), gameOn(page, 1)];
  await advance(outside);
  assert.deepEqual([await storageOf(page), await captionOf(inside)], [{}, '10 Mar · Try 1 of 3']);
  await advance(inside);
  assert.equal(await statsOn(page), '1 1 1 1 1');
});

test('a game that is moved from one wrapper to another belongs to the second', async (t) => {
  const page = await openPage(t, `${LESSON}<topcard-lesson></topcard-lesson>`);
  const totals = await page.locator('topcard-lesson').evaluateAll(([first, second]) => {
    second.append(first.lastElementChild);
    return [first, second].map(({ score, error }) => error?.code ?? score.total);
  });
  assert.deepEqual(
    [totals, await shownOn(page)],
    [
      [1, 1],
      [0, 1],
    ],
  );
});

test('games that have been replaced are not kept alive by their wrapper', async (t) => {
  const page = await openPage(t, DAILY + LESSON);
  await page.evaluate(async () => {
    window.replaced = [];
    for (let count = 0; count < 30; count++) {
      for (const game of document.querySelectorAll('stack-pops')) {
        window.replaced.push(new WeakRef(game));
        game.replaceWith(game.cloneNode());
      }
      await window.tick();
    }
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 150)));
  });
  await page.requestGC();
  assert.equal(await page.evaluate(() => window.replaced.filter((game) => game.deref()).length), 0);
});

test('reading a wrapper’s members stores nothing and fires nothing', async (t) => {
  const page = await openPage(t, `${DAILY}<topcard-lesson storage-key="a">${GAMES}</topcard-lesson>`);
  const effects = await page.evaluate(async () => {
    const [daily, lesson] = document.querySelectorAll('topcard-daily,topcard-lesson');
    const read = [
      daily.stats,
      daily.history,
      daily.backup,
      daily.shareText,
      daily.shownDay,
      lesson.score,
      lesson.progress,
    ];
    await window.tick();
    return [read[4], window.heard, localStorage.length];
  });
  assert.deepEqual(effects, ['2027-03-10', [], 0]);
});

test('more than 50 games are refused before any is dealt, whether the parser or a script adds them', async (t) => {
  const many = `<topcard-lesson>${'<stack-pops deal="2 1"></stack-pops>'.repeat(200)}</topcard-lesson>`;
  const head = `<script>starts = 0; addEventListener('topcard-start', () => starts++)</script><script src="/topcard.js"></script>`;
  const page = await openPage(t, many, { head });
  await page.locator('main').evaluate((main, many) => main.insertAdjacentHTML('beforeend', many), many);
  assert.deepEqual(
    [
      await page.getByRole('alert').filter({ hasText: 'at most 50 games' }).count(),
      await page.evaluate(() => window.starts),
    ],
    [2, 0],
  );
});

test('a page’s own button that is named like a game’s method does not stop play', async (t) => {
  const form = '<form slot="result"><button name="newDeal">Again</button></form>';
  const page = await openPage(t, DAILY.replace('</stack-pops>', `${form}$&`));
  await advance(gameOn(page, 0));
  assert.deepEqual([await statsOn(page), await heardOn(page, 'error')], ['1 1 1 1 1', []]);
});

test('line breaks and empty paragraphs that an editor puts round a game change no box', async (t) => {
  const padded = (markup) => markup.replace(/<stack-pops.*<\/stack-pops>/, '<p></p><br>\n$&<br>\n');
  const page = await openPage(t, [DAILY, LESSON].flatMap((markup) => [markup, padded(markup)]).join(''));
  await gameOn(page, 0).locator('[part=board]').waitFor();
  const [daily, paddedDaily, lesson, paddedLesson] = await page
    .locator('main > *')
    .evaluateAll((all) =>
      all.map((wrapper) => [wrapper.offsetHeight, wrapper.querySelector('stack-pops').offsetHeight]),
    );
  assert.deepEqual([paddedDaily, paddedLesson], [daily, lesson]);
});

test('a lesson reports a bad game that another copy of the script defined', async (t) => {
  const head = '<script src="/stack-pops.js"></script><script src="/topcard.js"></script>';
  const page = await openPage(t, '<topcard-lesson><stack-pops deal="2 3 1"></stack-pops></topcard-lesson>', { head });
  assert.match(await page.getByRole('alert').textContent(), /Game 1: This row cannot be/);
});

// Double taps, with real touches. Each touch carries its own time, so that a busy machine cannot stretch the gap.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, lose, playMoves } from '../../support/daily.js';
import { gameOn, shownOn } from '../../support/lesson.js';
import { openBrowser, plainPage, roundOf, saidBy, serve } from '../../support/pages.js';

const open = await openBrowser();
const server = await serve('dist');
const QUICK = [0, 90];

async function openPhone(t, markup) {
  const url = server.add(plainPage(`${markup}<div style="height: 3000px"></div>`));
  const page = await open(t, url, { hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } });
  const session = await page.context().newCDPSession(page);
  const painted = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  let clock = Date.now();
  const touch = (type, touchPoints, time) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (clock + time) / 1000 });
  /** Taps at each of the times, in milliseconds: on a selector's middle, or on those of a list in turn. */
  const tap = async (selectors, times = [0], game = gameOn(page, 0)) => {
    await painted();
    const points = await Promise.all([selectors].flat().map((selector) => middleOf(game.locator(selector).first())));
    clock = Math.max(clock + 1000, Date.now());
    for (const [index, time] of times.entries()) {
      await touch('touchStart', [points[index] ?? points[0]], time);
      await touch('touchEnd', [], time);
      await painted();
    }
  };
  const game = gameOn(page, 0);
  return { page, game, tap, moves: async () => (await roundOf(game)).moves };
}

test('a quick second tap is dropped if it would be refused, bury a card or push the wanted one, and otherwise counts', async (t) => {
  const { page, tap, moves } = await openPhone(t, '<stack-pops></stack-pops>');
  const HARD = 'piles="2" seed="pt8mgx" difficulty="hard"';
  for (const [attributes, before, parts, times, made] of [
    ['deal="2 1 3" budget="par"', '', 'push', QUICK, 'push'],
    ['deal="2 1 3" budget="par"', '', 'push', [0, 90, 180], 'push'],
    ['deal="2 1 3"', '', 'push', [0, 400], 'push push'],
    ['deal="1 3 2"', '', 'push', QUICK, 'push'],
    ['deal="1 3 2"', '', 'front', QUICK, 'send'],
    ['deal="2 1 4 3"', 'push send', 'pile', QUICK, 'pop'],
    ['deal="3 2 1"', '', 'push', QUICK, 'push push'],
    ['deal="1 2 3"', '', 'front', QUICK, 'send send'],
    ['deal="3 2 1 4"', 'push push send', 'pile', QUICK, 'pop pop'],
    ['deal="2 1 3"', '', 'push front pile', [0, 90, 180], 'push send pop'],
    [HARD, '', 'push', QUICK, 'push'],
    ['piles="2" deal="3 2 1"', '', 'push', QUICK, 'push'],
  ]) {
    await page.locator('stack-pops').evaluate((game, attributes) => {
      game.outerHTML = `<stack-pops ${attributes} style="--topcard-motion: 0s"></stack-pops>`;
    }, attributes);
    const played = before.split(' ').filter(Boolean);
    await playMoves(gameOn(page, 0), played);
    await tap(
      parts.split(' ').map((name) => `[part~=${name}]`),
      times,
    );
    assert.equal((await moves()).slice(played.length).join(' '), made, `${attributes}: ${parts} at ${times}`);
  }
});

test("keys, play() and a screen reader's clicks are never dropped, even straight after a tap", async (t) => {
  const { page, game, tap, moves } = await openPhone(t, '<stack-pops deal="3 2 1" budget="none"></stack-pops>');
  await playMoves(game, ['push']);
  await tap('[part=pile]');
  await game.locator('[part=pile]').evaluate((pile) => (pile.click(), pile.getRootNode().host.play('pop')));
  await page.keyboard.press('s');
  assert.deepEqual(await moves(), ['push', ...Array(4).fill('pop')]);
});

test('quick Undos and Review steps all count, and a double tap on Close only closes the review', async (t) => {
  const { game, tap, moves } = await openPhone(t, '<stack-pops seed="1" controls="undo restart review"></stack-pops>');
  await advance(game, 3);
  await tap('[part~=undo]', QUICK);
  assert.equal((await moves()).length, 1);
  await lose(game);
  const lost = await roundOf(game);
  await tap('[part~=review]', QUICK);
  assert.match(await saidBy(game), /^Move \d+ lost it/);
  await tap('[part~=forward]', QUICK);
  assert.match(await saidBy(game), /^Step 2 of/);
  await tap('[part~=review]', QUICK);
  assert.deepEqual([await game.locator('[part~=forward]').count(), await roundOf(game)], [0, lost]);
});

test('a double tap opens the help or the menu, asks a question without answering it, and lifts a card', async (t) => {
  const { page, game, tap, moves } = await openPhone(
    t,
    '<card-ladder seed="1" controls="undo hint new-deal restart"></card-ladder>',
  );
  await advance(game, 1);
  await tap('[data-button=help]', QUICK);
  assert.equal(await game.locator('[part=help][open]').count(), 1);
  await page.keyboard.press('Escape');
  await tap('[data-button=menu]', QUICK);
  await tap('[part~=restart]', QUICK);
  assert.deepEqual(
    [await saidBy(game), await game.locator('[part~=yes]').count()],
    ['Discard your moves and restart?', 1],
  );
  await tap('[part~=no]', QUICK);
  assert.deepEqual([(await moves()).length, await game.locator('[part~=lifted]').count()], [1, 0]);
  await tap('[part~=top]', QUICK);
  assert.equal(await game.locator('[part~=lifted]').count(), 1);
});

test('a double tap places a card once and lifts nothing, and one on Close leaves Review closed', async (t) => {
  const { page, game, tap, moves } = await openPhone(
    t,
    '<card-ladder deal="4 | 5 | 6 | 3" controls="review"></card-ladder>',
  );
  await tap('[data-place="0"]');
  await tap('[data-place="1"]', QUICK);
  assert.deepEqual([await moves(), await game.locator('[part~=lifted]').count()], [[{ from: 0, to: 1 }], 0]);
  await lose(game);
  // Review is the ending's only button, so it lies under Close.
  await tap('[part~=review]');
  await tap('[part~=review]', QUICK);
  assert.equal(await page.locator('[part~=forward]').count(), 0);
});

test("a double tap anywhere on a game in a lesson's summary opens it and plays nothing", async (t) => {
  const games = ['2 1 3', '3 1 2', '1 3 2', '3 2 1'].map(
    (deal) => `<stack-pops rows="any" deal="${deal}"></stack-pops>`,
  );
  const { page, tap } = await openPhone(t, `<topcard-lesson>${games.join('')}</topcard-lesson>`);
  let shown = 0;
  for (const index of [1, 2, 2, 3, 0]) {
    await gameOn(page, shown).evaluate(({ shadowRoot }) => {
      if (!shadowRoot.querySelector('[part~=summary]')) shadowRoot.querySelector('[data-button=menu]').click();
      shadowRoot.querySelector('[part~=summary]').click();
    });
    await tap(`.l-games button:nth-of-type(${index + 1}) span`, QUICK, gameOn(page, shown));
    shown = index;
    assert.deepEqual([await shownOn(page), (await roundOf(gameOn(page, index))).moves], [[index], []]);
  }
});

test("a double tap on a day of a daily's calendar opens that day and plays nothing", async (t) => {
  const { page, game, tap, moves } = await openPhone(t, '<topcard-daily><stack-pops></stack-pops></topcard-daily>');
  // Playwright's clock would also replace the times that the touches carry.
  await page.addInitScript(() => {
    window.Date = class extends Date {
      static now = () => Date.parse('2027-03-25T12:00:00Z');
      constructor(...given) {
        super(...(given.length ? given : [Date.now()]));
      }
    };
  });
  await page.reload();
  await tap('[data-button=menu]');
  await tap('[part~=past-days]', QUICK);
  await tap('[part~=day] span:text-is("6")', QUICK);
  assert.deepEqual([(await roundOf(game)).seed, await moves()], ['2027-03-06', []]);
});

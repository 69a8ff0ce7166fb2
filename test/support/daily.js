// What the tests of a daily puzzle share. Each takes the locator of a game.
import { setTimeout as sleep } from 'node:timers/promises';
import { ENGINES, roundOf } from './pages.js';

const lastClicks = new WeakMap();

export const playMoves = (game, moves) =>
  game.evaluate((game, moves) => moves.forEach((move) => game.play(move)), moves);

/** Plays a shortest line, or its first moves, through `play()`. */
export async function advance(game, count = Infinity) {
  const round = await roundOf(game);
  await playMoves(game, ENGINES[round.game].solve(round).slice(0, count));
}

/** The moves of some line that loses. */
function losingLine(engine, round) {
  if (round.status !== 'playing') return round.status === 'lost' ? [] : null;
  for (const move of engine.legalMoves(round).reverse()) {
    const rest = losingLine(engine, engine.play(round, move));
    if (rest) return [move, ...rest];
  }
  return null;
}

export async function lose(game) {
  const round = await roundOf(game);
  await playMoves(game, losingLine(ENGINES[round.game], round));
}

/** A game drops a second press that comes at once on the same spot, so this waits as a player who is reading would. */
export async function clickCalmly(locator) {
  const page = locator.page();
  const { x, y, width, height } = await locator.boundingBox();
  const [spot, last] = [{ x: x + width / 2, y: y + height / 2 }, lastClicks.get(page)];
  if (last && Math.hypot(spot.x - last.x, spot.y - last.y) < 40) await sleep(Math.max(0, last.time + 350 - Date.now()));
  await locator.click();
  lastClicks.set(page, { ...spot, time: Date.now() });
}

/** Clicks each button by its part. One that is not on show is looked for in the menu. */
export async function press(game, ...parts) {
  for (const part of parts) {
    const button = game.locator(`button[part~=${part}]`);
    const menu = game.locator('[data-button=menu]');
    await button.or(menu).first().waitFor();
    await game.evaluate((game) => game.updateComplete);
    if (!(await button.count()) && !(await game.locator('[part=menu]').count())) await clickCalmly(menu);
    await clickCalmly(button);
  }
}

/** The parts of all the buttons that a game offers, those in its menu included. */
export const buttonsOf = (game) =>
  game.evaluate(({ shadowRoot }) => {
    const toggleMenu = () => shadowRoot.querySelector('[data-button=menu]')?.click();
    toggleMenu();
    const names = [...shadowRoot.querySelectorAll('button[data-button]')].map(({ dataset }) => dataset.button);
    toggleMenu();
    return names;
  });

/** What a wrapper has written in its game's bar: the date or the game's number, the try, and any name. */
export async function captionOf(game) {
  const [first, ...rest] = (await game.locator('.strip p').textContent()).split(' · ');
  return [first, ...(await game.locator('.attempt').allTextContents()), ...rest].join(' · ');
}
export const statsOn = (page) => page.locator('topcard-daily').evaluate(({ stats }) => Object.values(stats).join(' '));
export const at = (time) => (page) => page.clock.setFixedTime(time);

/** Waits until a game's round has some fields, as after another tab's move. `moves` is their count. */
export const untilRound = async (game, fields) =>
  game
    .page()
    .waitForFunction(
      ([{ round }, fields]) =>
        Object.entries(fields).every(
          ([name, value]) => (name === 'moves' ? round.moves.length : round[name]) === value,
        ),
      [await game.elementHandle(), fields],
      { polling: 50 },
    );

/** Sets the clock, and has the page look at it as it does when the player comes back to the tab. */
export async function comeBackAt(page, time) {
  await page.clock.setFixedTime(time);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
}

/** Keeps the `detail` of each event of a type in `window.heard`, from before the page's scripts run. */
export const hear = (page, type) =>
  page.context().addInitScript((type) => {
    window.heard = [];
    addEventListener(type, ({ detail }) => window.heard.push(detail));
  }, type);
export const heardOn = (page) => page.evaluate(() => window.heard);

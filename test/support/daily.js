// What the tests of a daily puzzle share. Each takes the locator of a game.
import { ENGINES, roundOf } from './pages.js';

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

/** Clicks each button by its part, also one that is under More. */
export async function press(game, ...parts) {
  for (const part of parts) {
    const button = game.locator(`button[part~=${part}]`);
    await button.waitFor({ state: 'attached' });
    if (!(await button.isVisible())) await game.locator('.more summary').click();
    await button.click();
  }
}

export const captionOf = (game) => game.locator('.strip p').textContent();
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

import { readFileSync } from 'node:fs';
import { dealGame } from '../../src/app/lesson/dealing.ts';
import { writeProgress } from '../../src/progress/progress-text.ts';

export const SITE = 'https://example.com/games/';
// A link leads to the site of the page that writes it.
globalThis.location ??= new URL(SITE);

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../site/lesson/fixtures/${name}.json`, import.meta.url), 'utf8'));

const wins = new Map();

function winOf(game) {
  const { engine, fresh } = game;
  if (!wins.has(game))
    wins.set(game, { used: 1, done: 'solved', round: engine.solve(fresh).reduce(engine.play, fresh) });
  return wins.get(game);
}

/** The progress of a student who has won each deal whose place in `won` is true, and has not touched the others. */
export function progressOf(deals, won) {
  const games = deals.map(dealGame);
  return writeProgress(
    games,
    games.map((game, index) => (won[index] ? winOf(game) : { used: 0, round: game.fresh })),
  );
}

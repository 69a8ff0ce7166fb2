import { readFileSync } from 'node:fs';
import { readClass } from '../../src/app/class/reading.ts';
import { handInLink } from '../../src/app/lesson/plan.ts';
import { gameFor } from '../../src/app/lesson/student-games.ts';
import { draftAt, planOf } from '../../src/app/teach/draft.ts';
import { readDeals } from '../../src/app/teach/deals.ts';
import { dealGame } from '../../src/app/lesson/dealing.ts';
import { writeProgress } from '../../src/progress/progress-text.ts';

export const SITE = 'https://example.com/games/';
// A link leads to the site of the page that writes it.
globalThis.location ??= new URL(SITE);

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../app/lesson/fixtures/${name}.json`, import.meta.url), 'utf8'));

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

/** The plan that Teach makes of a list of deals and of its other fields. */
export function planFrom(deals, fields) {
  const draft = draftAt(`#${new URLSearchParams({ id: '0a1b', name: 'Week 3', deals, ...fields })}`);
  return planOf(draft, readDeals(deals, draft.rules).games);
}

/** The link that a student hands in. `won` follows the order of the plan. */
export function handIn(plan, student, won, work = student, more = {}) {
  const deals = plan.games.map((_, index) => gameFor(plan, student, index));
  return handInLink(plan, { student, work, progress: progressOf(deals, won), ...more });
}

/** What Class results makes of a text. */
export const resultsOf = (text, chosen) => [...readClass(text, chosen)].at(-1);

/** Each row's name, total and notes, and then why each other hand-in was not counted. */
export function summaryOf(text) {
  const { marks, uncounted = [] } = resultsOf(text);
  return [
    ...(marks?.rows ?? []).map(({ name, solved, notes }) => [`${name} ${solved}`, ...notes].join(': ')),
    ...uncounted.map(({ line, name, reason }) => `Line ${line}, ${name}: ${reason.split(' Ask')[0]}`),
  ];
}

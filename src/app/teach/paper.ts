// What Teach prints: a worksheet for each name in a list, and the answer keys.
import { html, nothing, render, type TemplateResult } from 'lit';
import { SettingsError } from 'topcard/engine';
import { englishOf, sayMoves } from '../games/english.js';
import { GAMES, KINDS } from '../games/index.js';
import { dealGame, type SetDeal, tryDealing } from '../lesson/dealing.js';
import { type Plan, titleOf } from '../lesson/plan.js';
import { pickedIn } from '../lesson/results.js';
import { gamesFor, isPersonal } from '../lesson/student-games.js';
import { createLesson } from '../lesson/tag.js';

export const MOST_NAMES = 100;

/** The lesson with the teacher's own deals, as they are listed. */
export const asListed = (plan: Plan): Plan => ({ ...plan, different: false });

/** A shortest line for a deal, or why it has none. */
function sayAnswer(deal: SetDeal): string {
  const { engine, fresh } = dealGame(deal);
  const { game } = KINDS[deal.kind];
  // The usual game says why, when it refuses such a deal.
  const usual = engine.cannotBeWon(fresh) && tryDealing({ ...deal, kind: GAMES[game].variants[0]!.id });
  if (usual instanceof SettingsError) {
    const wins = engine
      .legalMoves(fresh)
      .map((move) => engine.play(fresh, move))
      .filter(({ status }) => status === 'won');
    const threes = wins.map(pickedIn);
    return `${englishOf(game).cause(usual)}${threes[1] ? ` Any of these proves it: ${threes.join(', ')}.` : ''}`;
  }
  return `Par ${fresh.par}: ${sayMoves(fresh, engine.solve(fresh)!).join(', ')}.`;
}

const answerView = (deal: SetDeal): TemplateResult =>
  html`<li><b>${deal.deal}</b> (${KINDS[deal.kind].title})<br />${sayAnswer(deal)}</li>`;

function keyOf(plan: Plan, student = ''): HTMLElement {
  const section = document.createElement('section');
  render(
    html`<h3>Answer key${student ? html` for <bdi>${student}</bdi>` : nothing}: <bdi>${titleOf(plan)}</bdi></h3>
      <p>Each answer is one shortest line. Other lines may win too.</p>
      <ol>${gamesFor(plan, student).map(answerView)}</ol>`,
    section,
  );
  return section;
}

/** The sheets of a job, each as the function that makes it, since a whole class's take seconds. */
export type Sheets = (() => HTMLElement)[];

/** Students with the same deals need only one key. */
export const keysOf = (plan: Plan, names: readonly string[]): Sheets =>
  isPersonal(plan) && names.length ? names.map((name) => () => keyOf(plan, name)) : [() => keyOf(asListed(plan))];

/** A lesson prints as its worksheet. */
export const worksheetsOf = (plan: Plan, names: readonly string[]): Sheets =>
  names.length
    ? names.map((student) => () => createLesson(plan, { student }, student))
    : [() => createLesson(asListed(plan), {})];

/** Draws sheets in place of what an element holds, and yields the count so far after each. */
export function* draw(sheets: Sheets, place: Element): Generator<number> {
  place.replaceChildren();
  for (const [index, sheet] of sheets.entries()) {
    place.append(sheet());
    yield index + 1;
  }
}

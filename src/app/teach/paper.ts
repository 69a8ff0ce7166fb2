// What Teach prints: a worksheet for each name in a list, and the answer keys.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { SettingsError } from 'topcard/engine';
import { englishOf, sayMoves } from '../games/english.js';
import { GAMES, KINDS } from '../games/index.js';
import { dealGame, type SetDeal, tryDealing } from '../lesson/dealing.js';
import { LINE_BREAK } from '../lesson/hand-in-code.js';
import { type Plan, tidyName, titleOf } from '../lesson/plan.js';
import { gamesFor, isPersonal } from '../lesson/student-games.js';
import { createLesson } from '../lesson/tag.js';

export const MOST_NAMES = 100;

export const namesIn = (list: string): string[] => list.split(LINE_BREAK).map(tidyName).filter(Boolean);

/** The lesson with the teacher's own deals, as they are listed. */
export const asListed = (plan: Plan): Plan => ({ ...plan, different: false });

/** A shortest line for a deal, or why it has none. */
function sayAnswer(deal: SetDeal): string {
  const { engine, fresh } = dealGame(deal);
  const { game } = KINDS[deal.kind];
  // The usual game says why, when it refuses such a deal.
  const usual = engine.cannotBeWon(fresh) && tryDealing({ ...deal, kind: GAMES[game].variants[0]!.id });
  if (usual instanceof SettingsError) return englishOf(game).cause(usual);
  return `Par ${fresh.par}: ${sayMoves(fresh, engine.solve(fresh)!).join(', ')}.`;
}

/** `guard` solves a deal again only when another takes its place. */
const answerView = (deal: SetDeal): TemplateResult =>
  html`<li><b>${deal.deal}</b> (${KINDS[deal.kind].title})<br />${guard([deal.kind, deal.deal], () => sayAnswer(deal))}</li>`;

const keyView = (plan: Plan, student = ''): TemplateResult =>
  html`<section>
    <h3>Answer key${student ? html` for <bdi>${student}</bdi>` : nothing}: <bdi>${titleOf(plan)}</bdi></h3>
    <p>Each answer is one shortest line. Other lines may win too.</p>
    <ol>${gamesFor(plan, student).map(answerView)}</ol>
  </section>`;

/** Students with the same deals need only one key. */
export const keysView = (plan: Plan, names: readonly string[]): TemplateResult[] =>
  isPersonal(plan) && names.length ? names.map((name) => keyView(plan, name)) : [keyView(asListed(plan))];

/** A lesson prints as its worksheet. */
export const worksheetsOf = (plan: Plan, names: readonly string[]): HTMLElement[] =>
  names.length ? names.map((student) => createLesson(plan, { student }, student)) : [createLesson(asListed(plan), {})];

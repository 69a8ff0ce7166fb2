// The answer key: a shortest line for each deal, or why it has none.
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { SettingsError } from 'topcard/engine';
import { KINDS, sayMoves } from '../games/index.js';
import { dealGame, type SetDeal, tryDealing } from '../lesson/dealing.js';
import { type Plan, titleOf } from '../lesson/plan.js';

/** Why one pile cannot sort a row, if it cannot. */
function sayJam(deal: string): string | undefined {
  const game = tryDealing({ kind: 'row', deal });
  if (!(game instanceof SettingsError)) return undefined;
  const { middle, high, low } = game.params;
  return `It can’t be sorted: ${middle}, ${high}, ${low} come as middle, high, low.`;
}

function sayAnswer(deal: SetDeal): string {
  const game = dealGame(deal);
  const { engine, fresh } = game;
  const jam = deal.kind === 'any' && sayJam(deal.deal);
  return jam || `Par ${fresh.par}: ${sayMoves(fresh, engine.solve(fresh)!).join(', ')}.`;
}

/** `guard` solves a deal again only when another takes its place. */
const answerView = (deal: SetDeal): TemplateResult =>
  html`<li><b>${deal.deal}</b> (${KINDS[deal.kind].title})<br />${guard([deal.kind, deal.deal], () => sayAnswer(deal))}</li>`;

export const answerKey = (plan: Plan): TemplateResult =>
  html`<h3>Answer key: <bdi>${titleOf(plan)}</bdi></h3>
    <p>Each answer is one shortest line. Other lines may win too.</p>
    <ol>${plan.games.map(answerView)}</ol>`;

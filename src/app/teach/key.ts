// The answer key: a shortest line for each deal, or why it has none.
import { html, type TemplateResult } from 'lit';
import { pops, SettingsError } from 'topcard/engine';
import { KINDS, type SetDeal } from '../lesson/kinds.js';
import { sayMoves, taskFor } from '../lesson/moves.js';
import { type Plan, titleOf } from '../lesson/plan.js';

/** Why one pile cannot sort a row, if it cannot. */
function sayJam(deal: string): string | undefined {
  try {
    pops.start({ deal });
    return undefined;
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    const { middle, high, low } = error.params;
    return `It can’t be sorted: ${middle}, ${high}, ${low} come as middle, high, low.`;
  }
}

function sayAnswer(deal: SetDeal): string {
  const task = taskFor(deal);
  const { engine, fresh } = task;
  const jam = deal.kind === 'any' && sayJam(deal.deal);
  return jam || `Par ${fresh.par}: ${sayMoves(task, engine.solve(fresh)!).join(', ')}.`;
}

export const answerKey = (plan: Plan): TemplateResult =>
  html`<h3>Answer key: <bdi>${titleOf(plan)}</bdi></h3>
    <p>Each answer is one shortest line. Other lines may win too.</p>
    <ol>
      ${plan.deals.map((deal) => html`<li><b>${deal.deal}</b> (${KINDS[deal.kind].title})<br />${sayAnswer(deal)}</li>`)}
    </ol>`;

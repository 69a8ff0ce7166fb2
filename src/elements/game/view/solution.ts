import { html, nothing, type TemplateResult } from 'lit';
import type { Review } from '../round/review.js';
import type { Scene } from '../scene.js';
import { paragraph } from './text.js';

/** A solution's numbered moves, for print. If the reader has stepped on, the board no longer shows where they start. */
export const solutionView = (
  { say, kit: { narration } }: Scene,
  { steps, index }: Review,
  lang?: string,
): TemplateResult =>
  html`<div part="solution" class="solution" lang=${lang ?? nothing}>
    ${index ? paragraph(narration.layout(say, steps[0]!.round)) : nothing}
    <ol>${steps.map(({ turn }) => (turn ? html`<li .textContent=${narration.move(say, turn)}></li>` : nothing))}</ol>
  </div>`;

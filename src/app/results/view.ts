import { html, nothing, type TemplateResult } from 'lit';
import { isWonAtPar, type Result } from '../records/results.js';
import { type MessageName, say } from '../shared/say.js';
import { icon } from '../shared/views.js';
import { calendar, type CalendarProps } from './calendar.js';

const figure = (label: MessageName, value: number): TemplateResult =>
  html`<div><dt>${say(label)}</dt><dd .textContent=${value}></dd></div>`;

function freePlay(results: readonly Result[]): TemplateResult {
  const [won, atPar] = [results.filter((result) => result.won).length, results.filter(isWonAtPar).length];
  return html`<p class="free-figures" .textContent=${say('freeFigures', { played: results.length, won, atPar })}></p>`;
}

export function puzzleView(props: CalendarProps, freeResults: readonly Result[]): TemplateResult {
  const { id } = props.puzzle;
  const { played, solved, atPar, streak, bestStreak } = props.summary.stats;
  return html`<section class="tally panel" id=${id} data-puzzle=${id} aria-labelledby="${id}-title">
    <div class="tally-head">
      <h2 id="${id}-title">${say(id)}</h2>
      <dl class="figures">
        ${figure('played', played)} ${figure('daysSolved', solved)} ${figure('atPar', atPar)}
        ${figure('currentStreak', streak)}
      </dl>
    </div>
    <div class="tally-part">
      ${calendar(props)}
      <p class="best">${icon('flame')}<span .textContent=${say('bestStreak', { count: bestStreak })}></span></p>
      ${freeResults.length ? freePlay(freeResults) : nothing}
    </div>
  </section>`;
}

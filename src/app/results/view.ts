import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../shared/icon-view.js';
import type { Puzzle } from '../games/puzzles.js';
import { type MessageName, say } from '../shared/say.js';
import { todayOf } from '../records/today.js';
import { MOST_OVER_PAR, type Tally } from './tally.js';

const figure = (label: MessageName, value: number): TemplateResult =>
  html`<div><dt>${say(label)}</dt><dd .textContent=${value}></dd></div>`;

function barName(over: number): string {
  if (!over) return say('atPar');
  return over < MOST_OVER_PAR ? `+${over}` : say('orMore', { over: `+${over}` });
}

const bar = (name: string, count: number, most: number): TemplateResult =>
  html`<tr>
    <th scope="row"><bdi>${name}</bdi></th>
    <td .style=${`--share:${count / most}`} .textContent=${count}></td>
  </tr>`;

/** The chart is a table, so it reads as well as it looks. */
function chart({ overPar, assisted }: Tally): TemplateResult {
  const most = Math.max(assisted, ...overPar);
  return html`<table class="chart">
    <caption>${say('chart')}</caption>
    ${overPar.map((count, over) => bar(barName(over), count, most))}
    ${assisted ? bar(say('assisted'), assisted, most) : nothing}
  </table>`;
}

const invitation = (puzzle: Puzzle): TemplateResult =>
  html`<p class="no-wins">${say('noWins')}</p>
    <a class="button" href=${todayOf(puzzle).link}>${say('playToday')}</a>`;

export function tallyView(puzzle: Puzzle, tally: Tally, calendar: TemplateResult): TemplateResult {
  const { id } = puzzle;
  return html`<section class="tally" id=${id} data-puzzle=${id} aria-labelledby="${id}-title">
    <div class="tally-head">
      <h2 id="${id}-title">${say(id)}</h2>
      <dl class="figures">
        ${figure('played', tally.played)} ${figure('won', tally.won)} ${figure('wonAtPar', tally.atPar)}
        ${figure('currentStreak', tally.streak)}
      </dl>
    </div>
    <div class="tally-part">${tally.won ? chart(tally) : invitation(puzzle)}</div>
    <div class="tally-part">
      ${calendar}
      <p class="best">${icon('flame')}<span .textContent=${say('bestStreak', { count: tally.bestStreak })}></span></p>
    </div>
  </section>`;
}

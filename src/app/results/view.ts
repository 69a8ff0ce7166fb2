import { html, nothing, type TemplateResult } from 'lit';
import type { Puzzle } from '../puzzles.js';
import { MOST_OVER_PAR, type Tally } from './tally.js';

const figure = (label: string, value: number): TemplateResult =>
  html`<div><dt>${label}</dt><dd .textContent=${value}></dd></div>`;
const barName = (over: number): string => (over ? `+${over}${over === MOST_OVER_PAR ? ' or more' : ''}` : 'At par');

const bar = (name: string, count: number, most: number): TemplateResult =>
  html`<tr>
    <th scope="row">${name}</th>
    <td .style=${`--share:${count / most}`} .textContent=${count}></td>
  </tr>`;

/** The chart is a table, so it reads as well as it looks. */
export function tallyView(
  { name, title }: Puzzle,
  { played, won, atPar, streak, overPar, assisted }: Tally,
): TemplateResult {
  const most = Math.max(1, assisted, ...overPar);
  return html`<section aria-labelledby=${name}>
    <h2 id=${name}>${title}</h2>
    <dl class="figures">
      ${figure('Played', played)} ${figure('Won', won)} ${figure('Won at par', atPar)} ${figure('Daily streak', streak)}
    </dl>
    <table class="chart">
      <caption>Wins, by moves over par</caption>
      ${overPar.map((count, over) => bar(barName(over), count, most))}
      ${assisted ? bar('With assists', assisted, most) : nothing}
    </table>
  </section>`;
}

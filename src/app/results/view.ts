import { html, type TemplateResult } from 'lit';
import { GAMES, type Tag } from '../games.js';
import { MOST_OVER_PAR, type Tally } from './tally.js';

const figure = (label: string, value: number): TemplateResult =>
  html`<div><dt>${label}</dt><dd .textContent=${value}></dd></div>`;
const barName = (over: number): string => (over ? `+${over}${over === MOST_OVER_PAR ? ' or more' : ''}` : 'At par');

/** The chart is a table, so it reads as well as it looks. */
export const tallyView = (tag: Tag, { played, won, atPar, streak, overPar }: Tally): TemplateResult =>
  html`<section aria-labelledby=${tag}>
    <h2 id=${tag}>${GAMES[tag].title}</h2>
    <dl class="figures">
      ${figure('Played', played)} ${figure('Won', won)} ${figure('Won at par', atPar)} ${figure('Daily streak', streak)}
    </dl>
    <table class="chart">
      <caption>Wins, by moves over par</caption>
      ${overPar.map(
        (count, over) =>
          html`<tr>
            <th scope="row">${barName(over)}</th>
            <td .style=${`--share:${count / Math.max(1, ...overPar)}`} .textContent=${count}></td>
          </tr>`,
      )}
    </table>
  </section>`;

import { html, nothing, type TemplateResult } from 'lit';
import { statsOf } from '~/progress/history';
import { isWonAtPar, type Result } from '../records/results.js';
import { LAST_TRY_CHARTED, type Standing } from '../records/standing.js';
import { type MessageName, say } from '../shared/say.js';
import { icon, linkTo } from '../shared/views.js';
import { calendar, type CalendarProps } from './calendar.js';

const figure = (label: MessageName, value: number): TemplateResult =>
  html`<div><dt>${say(label)}</dt><dd .textContent=${value}></dd></div>`;

/** The chart is a table, so it reads as well as it looks. */
function chart({ winsByTry, puzzle, next }: Standing): TemplateResult {
  const most = Math.max(...winsByTry);
  if (!most)
    return html`<p class="no-wins">${say('noWins')}</p>
      <a class="button" href=${linkTo(puzzle.game, next.settings)}>${say('play')}</a>`;
  const bar = (count: number, index: number): TemplateResult =>
    html`<tr>
      <th scope="row">${say(index + 1 < LAST_TRY_CHARTED ? 'onTry' : 'onLaterTry', { number: index + 1 })}</th>
      <td .style=${`--share:${count / most}`} .textContent=${count}></td>
    </tr>`;
  return html`<table class="chart"><caption>${say('chart')}</caption>${winsByTry.map(bar)}</table>`;
}

function freePlay(results: readonly Result[]): TemplateResult {
  const [won, atPar] = [results.filter((result) => result.won).length, results.filter(isWonAtPar).length];
  return html`<p class="free-figures" .textContent=${say('freeFigures', { played: results.length, won, atPar })}></p>`;
}

/** A puzzle's figures are counted from the same marks, by the same function, as those in its ending. */
export function puzzleView(props: CalendarProps, freeResults: readonly Result[]): TemplateResult {
  const { standing, today } = props;
  const { id } = standing.puzzle;
  const { played, solved, atPar, bestStreak } = statsOf(standing.marks, today);
  return html`<section class="tally" id=${id} data-puzzle=${id} aria-labelledby="${id}-title">
    <div class="tally-head">
      <h2 id="${id}-title">${say(id)}</h2>
      <dl class="figures">
        ${figure('played', played)} ${figure('daysSolved', solved)} ${figure('atPar', atPar)}
        ${figure('currentStreak', standing.streak)}
      </dl>
    </div>
    <div class="tally-part">${chart(standing)} ${freeResults.length ? freePlay(freeResults) : nothing}</div>
    <div class="tally-part">
      ${calendar(props)}
      <p class="best">${icon('flame')}<span .textContent=${say('bestStreak', { count: bestStreak })}></span></p>
    </div>
  </section>`;
}

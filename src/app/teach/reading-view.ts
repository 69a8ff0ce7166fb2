// Shows the teacher what was made of the Deals field.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { KINDS } from '../games/index.js';
import type { SetDeal } from '../lesson/dealing.js';
import { nameLine, withTabsShown } from '../shared/table/lines.js';
import { say } from '../words/teachers.js';
import type { LineReading, Question, Reading } from './deals.js';

const MOST_PROBLEMS_SHOWN = 10;

/** The short account that a screen reader announces. */
export function statusView({ lines, games, questions, problems }: Reading): TemplateResult {
  const unanswered = questions.filter(({ answer }) => !answer).length;
  // The problems start with the unanswered questions, which are shown in full under this.
  const faults = [...(unanswered ? ['Choose below how to read this table.'] : []), ...problems.slice(unanswered)];
  if (!faults.length) return html`${lines.length ? `${say('deals', { count: games.length })}.` : nothing}`;
  const more = faults.length - MOST_PROBLEMS_SHOWN;
  return html`<ul class="warning plain">
    ${faults.slice(0, MOST_PROBLEMS_SHOWN).map((fault) => html`<li>${fault}</li>`)}
    ${more > 0 ? html`<li>And ${more} more.</li>` : nothing}
  </ul>`;
}

const questionView = ({ line, choices, answer }: Question, index: number): TemplateResult =>
  html`<fieldset class="question">
    <legend>${nameLine(line)}: which is the deal?</legend>
    ${choices.map(
      (choice) =>
        html`<label class="tick"><input type="radio" name="answer-${index}" .value=${choice} .checked=${live(choice === answer)} />${choice}</label>`,
    )}
    <small>Your choice applies to every line of the table.</small>
  </fieldset>`;

const cardsView = ({ deal }: SetDeal): TemplateResult =>
  html`<span class="cards">${deal.split(' ').map((card) => html`<span class=${/\w/.test(card) ? 'card' : ''}>${card}</span> `)}</span>`;

function meaningView(line: LineReading, different: boolean): TemplateResult {
  if (line.is === 'note') return html`<span class="written" dir="auto">${line.note}</span>`;
  if (line.is !== 'deal') {
    const words = { heading: 'Skipped as a heading', bad: 'Cannot be used', undecided: 'Waiting for your choice' };
    return html`<span class="written">${withTabsShown(line.text)}</span> <small>${words[line.is]}</small>`;
  }
  const leftOut = line.leftOut.length ? `. Left out: ${line.leftOut.join(', ')}` : '';
  const own = different && line.game.varies ? '. Each student gets a deal like this' : '';
  return html`${cardsView(line.game)}<small>${KINDS[line.game.kind].title}${own}${leftOut}</small>`;
}

/** The questions, and then every line as it was read. */
export const linesView = ({ lines, questions }: Reading, different: boolean): TemplateResult =>
  html`${questions.map(questionView)}
  ${
    lines.length
      ? html`<div class="lines" role="group" aria-label="Each line as it was read" tabindex="0">
          <table>
            <thead><tr><th scope="col">Line</th><th scope="col">Read as</th></tr></thead>
            <tbody>
              ${lines.map((line) => html`<tr class="is-${line.is}"><th scope="row">${line.number}</th><td>${meaningView(line, different)}</td></tr>`)}
            </tbody>
          </table>
        </div>`
      : nothing
  }`;

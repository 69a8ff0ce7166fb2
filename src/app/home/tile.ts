import { html, nothing, type TemplateResult } from 'lit';
import { GAMES } from '../games/index.js';
import type { Standing } from '../records/standing.js';
import { say } from '../shared/say.js';
import { easiest, icon, isHard, levelMeter, linkTo } from '../shared/views.js';
import { picture } from './picture.js';

function action({ leftOver, next: { state } }: Standing): TemplateResult {
  const isDone = state === 'solved' || state === 'unsolved';
  const label = say(leftOver ? 'finishYesterday' : isDone ? state : state ? 'continue' : 'play');
  return html`<span class="action ${isDone ? 'done' : ''}">
    ${state === 'solved' ? icon('check') : nothing}<span .textContent=${label}></span>
  </span>`;
}

const streakView = (count: number): TemplateResult =>
  html`<span class="streak">
    ${icon('flame')}
    <span aria-hidden="true" .textContent=${say('days', { count })}></span>
    <span class="unseen" .textContent=${say('streak', { count })}></span>
  </span>`;

/** A tile is one link to the deal that is waiting. Another way in may lie under it. */
export function tile(standing: Standing, today: string, isNewcomer: boolean): TemplateResult {
  const { puzzle, next, leftOver, streak } = standing;
  const fresh = GAMES[puzzle.game].rules.start({ ...next.settings, seed: next.day });
  const other = leftOver
    ? { label: say('playToday'), settings: standing.dealOn(today) }
    : isNewcomer && isHard(fresh.level) && { label: say('startEasy'), settings: easiest(puzzle) };
  return html`<div class="tile" data-puzzle=${puzzle.id}>
    <a class="tile-main" href=${linkTo(puzzle.game, next.settings)}>
      ${picture(fresh)}
      <h2>${say(puzzle.id)}</h2>
      <p>${say(puzzle.blurb)}</p>
      ${fresh.level ? levelMeter(fresh.level) : nothing}
      <div class="tile-foot">
        ${action(standing)} ${streak ? streakView(streak) : nothing}
      </div>
    </a>
    ${
      other
        ? html`<a class="tile-other" href=${linkTo(puzzle.game, other.settings)}>
            <span .textContent=${other.label}></span> ${icon('next')}
          </a>`
        : nothing
    }
  </div>`;
}

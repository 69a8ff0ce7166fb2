import { html, nothing, type TemplateResult } from 'lit';
import type { TopcardDaily } from 'topcard';
import { addDays } from '~/progress/days';
import { sayDayAndState } from '../shared/day-view.js';
import { sayDay, today } from '../shared/days.js';
import { icon } from '../shared/icon-view.js';
import { streakOf } from '../records/history.js';
import { say } from '../shared/say.js';
import type { GameArea } from './area.js';
import { openDay } from './choices.js';

const DAYS_AGO = [6, 5, 4, 3, 2, 1, 0];

/** The streak, and the last seven days. Each of them opens its deal. */
export function week(area: GameArea, { history }: TopcardDaily): TemplateResult {
  const count = streakOf(area.puzzle);
  const button = (day: string): TemplateResult => {
    const state = history[day];
    return html`<button
      class=${state ?? ''}
      aria-label=${sayDayAndState(day, state)}
      aria-pressed=${day === area.day}
      aria-current=${day === today() ? 'date' : nothing}
      @click=${() => (day === area.day ? area.stay() : openDay(area, day))}
    >
      <span aria-hidden="true" .textContent=${sayDay(day, { weekday: 'narrow' })}></span>
      <i>${state === 'solved' ? icon('check') : state === 'unsolved' ? icon('close') : nothing}</i>
    </button>`;
  };
  return html`<div>
    <div class="streak-line">
      ${icon('flame')} <b .textContent=${count ? say('streak', { count }) : say('noStreak')}></b>
      <a href="results.html#${area.puzzle.id}">${say('calendar')}</a>
    </div>
    <div class="week" role="group" aria-label=${say('lastWeek')}>
      ${DAYS_AGO.map((ago) => button(addDays(today(), -ago)))}
    </div>
  </div>`;
}

/** On a phone the streak is under the game, so the header repeats its number. */
export function streakBadge({ puzzle }: GameArea): TemplateResult | typeof nothing {
  const count = streakOf(puzzle);
  if (!count) return nothing;
  return html`<p class="streak-badge" aria-hidden="true">${icon('flame')}<span .textContent=${count}></span></p>`;
}

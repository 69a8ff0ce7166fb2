import { html, nothing, type TemplateResult } from 'lit';
import type { DayState } from '~/progress/daily-records';
import { today } from '../shared/days.js';
import { type AnyRound, GAMES } from '../games/index.js';
import { icon } from '../shared/icon-view.js';
import type { Puzzle } from '../games/puzzles.js';
import { streakOf } from '../records/history.js';
import { say } from '../shared/say.js';
import { todayOf } from '../records/today.js';
import { picture } from './picture.js';

function action(state: DayState | undefined): TemplateResult {
  const isDone = state === 'solved' || state === 'unsolved';
  return html`<span class="action ${isDone ? 'done' : ''}">
    ${state === 'solved' ? icon('check') : nothing}
    <span .textContent=${say(isDone ? state : state ? 'continue' : 'play')}></span>
  </span>`;
}

const streak = (count: number): TemplateResult =>
  html`<span class="streak">
    ${icon('flame')}
    <span aria-hidden="true" .textContent=${say('days', { count })}></span>
    <span class="unseen" .textContent=${say('streak', { count })}></span>
  </span>`;

/** The whole tile is one link to today's deal. */
export function tile(puzzle: Puzzle): TemplateResult {
  const { state, settings, link } = todayOf(puzzle);
  const deal = GAMES[puzzle.game].rules.start({ ...settings, seed: today() }) as AnyRound;
  const count = streakOf(puzzle);
  return html`<a class="tile" data-puzzle=${puzzle.id} href=${link}>
    ${picture(deal)}
    <h2>${say(puzzle.id)}</h2>
    <p>${say(`${puzzle.id}Text`)}</p>
    <div class="tile-foot">${action(state)} ${count ? streak(count) : nothing}</div>
  </a>`;
}

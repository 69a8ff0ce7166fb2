// Where a day's deal leads.
import { html, nothing, type TemplateResult } from 'lit';
import { today } from '../shared/days.js';
import { icon } from '../shared/icon-view.js';
import { say } from '../shared/say.js';
import { isDoneToday, puzzleAfter, todayOf } from '../records/today.js';
import type { GameArea } from './area.js';
import { openDay, openNewDeal } from './choices.js';

const isTodayWaiting = ({ day, puzzle }: GameArea): boolean => day !== today() && !isDoneToday(puzzle);

/** Gives the daily's ending its way on: to the next puzzle that is waiting today or, after the last, to free play. */
export function leadOnward(area: GameArea): void {
  const daily = area.table?.daily;
  if (!daily) return;
  const next = puzzleAfter(area.puzzle);
  const onward = isTodayWaiting(area)
    ? { label: say('playToday'), press: () => openDay(area, today()) }
    : next
      ? { label: say('next', { puzzle: say(next.id) }), press: () => location.assign(todayOf(next).link) }
      : { label: say('freePlay'), press: () => openNewDeal(area) };
  if (onward.label !== daily.onward?.label) daily.onward = onward;
}

/** The same way on, beside the game. */
export function nextLink(area: GameArea): TemplateResult | typeof nothing {
  if (isTodayWaiting(area))
    return html`<button class="next" @click=${() => openDay(area, today())}>${say('playToday')} ${icon('next')}</button>`;
  const next = puzzleAfter(area.puzzle);
  if (!next) return nothing;
  return html`<a class="next" data-puzzle=${next.id} href=${todayOf(next).link}>
    <span .textContent=${say('next', { puzzle: say(next.id) })}></span> ${icon('next')}
  </a>`;
}

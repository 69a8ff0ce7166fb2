// One month of a puzzle's days. Each day up to today is a link to its deal, and the arrow keys move among them.
import { html, nothing, type TemplateResult } from 'lit';
import { stateOf } from '~/progress/daily-records';
import { addDays, firstWeekday } from '~/progress/days';
import type { Marks } from '~/progress/history';
import { writeAddress } from '../shared/address.js';
import { sayDayAndState } from '../shared/day-view.js';
import { dateLocale, sayDay, today } from '../shared/days.js';
import { icon } from '../shared/icon-view.js';
import { type Puzzle, settingsOf } from '../games/puzzles.js';
import { say } from '../shared/say.js';

const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];
/** A month always takes six rows, so that nothing below it moves when another is shown. */
const WEEKS = [0, 1, 2, 3, 4, 5];

export interface CalendarProps {
  readonly puzzle: Puzzle;
  readonly marks: Marks;
  /** The one date that Tab stops at. Its month is the one on show. */
  readonly cursor: string;
  moveTo(day: string): void;
}

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

/** The date in the top corner. Weeks begin on Monday where the browser does not know the language's custom. */
function cornerOf(first: string): string {
  const weekStart = firstWeekday(dateLocale());
  return addDays(first, -((new Date(first).getUTCDay() - weekStart + 7) % 7));
}

function cell({ puzzle, marks, cursor }: CalendarProps, day: string): TemplateResult {
  if (firstOfMonth(day) !== firstOfMonth(cursor)) return html`<td></td>`;
  const number = Number(day.slice(8));
  if (day > today()) return html`<td><span .textContent=${number}></span></td>`;
  const state = stateOf({ days: {}, marks, sharedDays: [] }, day);
  return html`<td>
    <a
      href="${puzzle.game}.html?${writeAddress({ seed: day, ...settingsOf(puzzle) })}"
      class=${state ?? ''}
      tabindex=${day === cursor ? 0 : -1}
      aria-label=${sayDayAndState(day, state)}
      aria-current=${day === today() ? 'date' : nothing}
      .textContent=${number}
    ></a>
  </td>`;
}

function onKey({ cursor, moveTo }: CalendarProps, event: KeyboardEvent): void {
  const forward = document.dir === 'rtl' ? -1 : 1;
  const step = { ArrowLeft: -forward, ArrowRight: forward, ArrowUp: -7, ArrowDown: 7 }[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const day = addDays(cursor, step);
  moveTo(day > today() ? today() : day);
  (event.currentTarget as Element).querySelector<HTMLElement>('[tabindex="0"]')!.focus();
}

export function calendar(props: CalendarProps): TemplateResult {
  const { puzzle, cursor, moveTo } = props;
  const first = firstOfMonth(cursor);
  const corner = cornerOf(first);
  const monthAfter = firstOfMonth(addDays(first, 31));
  const isLast = monthAfter > today();
  const heading = (day: string): TemplateResult =>
    html`<th scope="col" abbr=${sayDay(day, { weekday: 'long' })}>${sayDay(day, { weekday: 'narrow' })}</th>`;
  const row = (week: number): TemplateResult =>
    html`<tr>${WEEKDAYS.map((weekday) => cell(props, addDays(corner, 7 * week + weekday)))}</tr>`;

  return html`<div class="month">
      <h3 id="${puzzle.id}-month" aria-live="polite" .textContent=${sayDay(first, { month: 'long', year: 'numeric' })}></h3>
      <button aria-label=${say('previousMonth')} @click=${() => moveTo(addDays(first, -1))}>${icon('previous')}</button>
      <button aria-label=${say('nextMonth')} aria-disabled=${isLast} @click=${() => isLast || moveTo(monthAfter)}>
        ${icon('next')}
      </button>
    </div>
    <table class="calendar" role="grid" aria-labelledby="${puzzle.id}-month" @keydown=${(event: KeyboardEvent) => onKey(props, event)}>
      <thead><tr>${WEEKDAYS.map((weekday) => heading(addDays(corner, weekday)))}</tr></thead>
      <tbody>${WEEKS.map(row)}</tbody>
    </table>`;
}

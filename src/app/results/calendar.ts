// One month of a puzzle's days. Each day up to today is a link to its deal, and the arrow keys move among them.
import { html, nothing, type TemplateResult } from 'lit';
import { firstWeekday } from '~/browser/dates';
import { dayAfterKey, monthOf } from '~/progress/calendar';
import type { DailySummary } from '~/storage/daily-summary';
import { type Puzzle, settingsOn } from '../games/puzzles.js';
import { sayDay } from '../shared/days.js';
import { say } from '../shared/say.js';
import { icon, linkTo } from '../shared/views.js';

const STATE_NAMES = { solved: 'solved', unsolved: 'unsolved', 'under-way': 'underWay' } as const;

export interface CalendarProps {
  readonly puzzle: Puzzle;
  readonly summary: DailySummary;
  readonly today: string;
  /** The one date that Tab stops at. Its month is the one on show. */
  readonly cursor: string;
  moveTo(day: string): void;
}

function cell({ puzzle, summary, today, cursor }: CalendarProps, day: string | undefined): TemplateResult {
  if (!day) return html`<td></td>`;
  const number = Number(day.slice(8));
  if (day > today) return html`<td><span .textContent=${number}></span></td>`;
  const state = summary.history[day];
  return html`<td>
    <a
      href=${linkTo(puzzle.game, { seed: day, ...settingsOn(puzzle, summary, day) })}
      class=${state ?? ''}
      tabindex=${day === cursor ? 0 : -1}
      aria-label=${sayDay(day, { dateStyle: 'full' }) + (state ? say('separator') + say(STATE_NAMES[state]) : '')}
      aria-current=${day === today ? 'date' : nothing}
      .textContent=${number}
    ></a>
  </td>`;
}

function onKey({ cursor, today, moveTo }: CalendarProps, event: KeyboardEvent): void {
  const day = dayAfterKey(cursor, event.key, document.dir === 'rtl');
  if (!day || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  moveTo(day > today ? today : day);
  (event.currentTarget as Element).querySelector<HTMLElement>('[tabindex="0"]')!.focus();
}

const heading = (day: string): TemplateResult =>
  html`<th scope="col" abbr=${sayDay(day, { weekday: 'long' })}>${sayDay(day, { weekday: 'narrow' })}</th>`;

export function calendar(props: CalendarProps): TemplateResult {
  const { puzzle, today, cursor, moveTo } = props;
  const { first, before, after, weekdays, weeks } = monthOf(cursor, firstWeekday(document.documentElement.lang));
  const id = `${puzzle.id}-month`;
  const isLast = after > today;
  return html`<div class="month">
      <h3 id=${id} aria-live="polite" .textContent=${sayDay(first, { month: 'long', year: 'numeric' })}></h3>
      <button aria-label=${say('previousMonth')} @click=${() => moveTo(before)}>${icon('previous')}</button>
      <button aria-label=${say('nextMonth')} aria-disabled=${isLast} @click=${() => isLast || moveTo(after)}>
        ${icon('next')}
      </button>
    </div>
    <table class="calendar" role="grid" aria-labelledby=${id} @keydown=${(event: KeyboardEvent) => onKey(props, event)}>
      <thead><tr>${weekdays.map(heading)}</tr></thead>
      <tbody>${weeks.map((week) => html`<tr>${week.map((day) => cell(props, day))}</tr>`)}</tbody>
    </table>`;
}

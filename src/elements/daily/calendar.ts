import { html, nothing, type TemplateResult } from 'lit';
import type { DayState } from '../../progress/daily-records.js';
import { addDays, firstWeekday } from '../../progress/days.js';
import { ICONS } from '../game/look/icons.js';
import type { Words } from '../game/text/words.js';
import type { WrapperValues } from '../wrapper/messages.js';
import { iconButton, panel } from '../wrapper/panel.js';
import { sayDate } from './dates.js';
import type { DailyValues } from './messages.js';

export interface Calendar {
  readonly say: Words<DailyValues>;
  readonly shared: Words<WrapperValues>;
  readonly locale: string;
  /** The first and last days that can be opened. */
  readonly since: string;
  readonly today: string;
  /** The day that is the tab stop. Its month is the one on show. */
  readonly cursor: string;
  stateOf(day: string): DayState | undefined;
  point(day: string): void;
  open(day: string): void;
  close(): void;
}

const WEEK = 7;
/** Enough for any month, so that the calendar keeps its shape. */
const CELLS = 6 * WEEK;
const LONGEST_MONTH = 31;
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -WEEK, ArrowDown: WEEK };

const STATE_MESSAGES = { solved: 'daySolved', unsolved: 'dayUnsolved', 'under-way': 'dayUnderWay' } as const;

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

export function calendar({ say, shared, locale, since, today, cursor, ...act }: Calendar): TemplateResult {
  const first = firstOfMonth(cursor);
  const [before, after] = [addDays(first, -1), firstOfMonth(addDays(first, LONGEST_MONTH))];
  const lead = (new Date(first).getUTCDay() + WEEK - firstWeekday(locale)) % WEEK;
  const days = Array.from({ length: CELLS }, (_, index) => addDays(first, index - lead));
  const isOpen = (day: string): boolean => day >= since && day <= today;

  const onKey = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const isMirrored = Math.abs(step) === 1 && getComputedStyle(event.target as Element).direction === 'rtl';
    const day = addDays(cursor, isMirrored ? -step : step);
    if (isOpen(day)) act.point(day);
  };

  const cell = (day: string): TemplateResult => {
    const number = Number(day.slice(8));
    if (day <= before || day >= after) return html`<i></i>`;
    if (!isOpen(day)) return html`<i aria-hidden="true" .textContent=${number}></i>`;
    const state = act.stateOf(day);
    const date = sayDate(locale, day, { dateStyle: 'full' });
    return html`<button
      part="button day"
      class=${state ? `d-${state}` : ''}
      aria-label=${state ? say[STATE_MESSAGES[state]]({ date }) : date}
      aria-current=${day === today ? 'date' : nothing}
      tabindex=${day === cursor ? 0 : -1}
      ?data-autofocus=${day === cursor}
      .textContent=${number}
      @click=${() => act.open(day)}
    ></button>`;
  };

  return panel(
    shared,
    sayDate(locale, first, { month: 'long', year: 'numeric' }),
    act.close,
    // A toolbar, like the board: it is the role in which screen readers pass the arrow keys on.
    html`<div part="calendar" class="d-month" role="toolbar" aria-label=${say.pastDays()} translate="no" @keydown=${onKey}>
      ${days.slice(0, WEEK).map((day) => html`<small aria-hidden="true" .textContent=${sayDate(locale, day, { weekday: 'narrow' })}></small>`)}
      ${days.map(cell)}
    </div>`,
    html`<span class="d-turn">
      ${iconButton(say.monthBefore(), ICONS.back!, () => act.point(before), before < since)}
      ${iconButton(say.monthAfter(), ICONS.forward!, () => act.point(after), after > today)}
    </span>`,
  );
}

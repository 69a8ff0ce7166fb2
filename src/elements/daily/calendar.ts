import { html, nothing, type TemplateResult } from 'lit';
import { firstWeekday, sayDate } from '../../browser/dates.js';
import { dayAfterKey, monthOf } from '../../progress/calendar.js';
import type { DayState } from '../../progress/daily-records.js';
import { ICONS } from '../game/look/icons.js';
import type { Words } from '../game/text/words.js';
import type { WrapperValues } from '../wrapper/messages.js';
import { iconButton, panel } from '../wrapper/panel.js';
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
  readonly refusal: string | undefined;
  stateOf(day: string): DayState | undefined;
  point(day: string): void;
  open(day: string): void;
  close(): void;
}

const STATE_MESSAGES = { solved: 'daySolved', unsolved: 'dayUnsolved', 'under-way': 'dayUnderWay' } as const;

export const sayDayState = (say: Words<DailyValues>, date: string, state: DayState | undefined): string =>
  state ? say[STATE_MESSAGES[state]]({ date }) : date;

export function calendar({ say, shared, locale, since, today, cursor, refusal, ...act }: Calendar): TemplateResult {
  const { first, before, after, weekdays, weeks } = monthOf(cursor, firstWeekday(locale));
  const isOpen = (day: string): boolean => day >= since && day <= today;

  const onKey = (event: KeyboardEvent): void => {
    const day = dayAfterKey(cursor, event.key, getComputedStyle(event.target as Element).direction === 'rtl');
    if (!day || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (isOpen(day)) act.point(day);
  };

  const cell = (day: string | undefined): TemplateResult => {
    if (!day) return html`<i></i>`;
    const number = Number(day.slice(8));
    if (!isOpen(day)) return html`<i aria-hidden="true" .textContent=${number}></i>`;
    const state = act.stateOf(day);
    const date = sayDate(locale, day, { dateStyle: 'full' });
    return html`<button
      part="button day"
      class=${state ? `d-${state}` : ''}
      aria-label=${sayDayState(say, date, state)}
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
    html`${refusal ? html`<p class="d-refusal" .textContent=${refusal}></p>` : nothing}
    <div part="calendar" class="d-month" role="toolbar" aria-label=${say.pastDays()} translate="no" @keydown=${onKey}>
      ${weekdays.map((day) => html`<small aria-hidden="true" .textContent=${sayDate(locale, day, { weekday: 'narrow' })}></small>`)}
      ${weeks.flat().map(cell)}
    </div>`,
    html`<span class="d-turn">
      ${iconButton(say.monthBefore(), ICONS.back!, () => act.point(before), before < since)}
      ${iconButton(say.monthAfter(), ICONS.forward!, () => act.point(after), after > today)}
    </span>`,
  );
}

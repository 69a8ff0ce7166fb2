// The last seven days, in a daily's ending.
import { html, type TemplateResult } from 'lit';
import { sayDate } from '../../browser/dates.js';
import { addDays } from '../../progress/days.js';
import { chartButton } from './chart.js';
import { localeOf } from './dates.js';
import { arrowFrom, dayButton } from './day-button.js';
import { dailyWords } from './messages.js';
import type { DailyProps } from './props.js';

const WEEK = 7;
/** A day's button has room for this many letters. */
const LONGEST_WEEKDAY = 4;

/** It is one tab stop, so that Share stays near. The arrow keys go along it, as far as the chart's button. */
export function week(props: DailyProps): TemplateResult {
  const { settings, storage, state } = props.snapshot;
  const { today } = state;
  const locale = localeOf(settings.game);
  const days = Array.from({ length: WEEK }, (_, index) => addDays(today, index + 1 - WEEK));
  const unmarked = days.filter((day) => !state.records.marks[day]);
  const records = storage.load(today, unmarked);
  const fits = days.every((day) => sayDate(locale, day, { weekday: 'short' }).length <= LONGEST_WEEKDAY);
  const cell = (day: string): TemplateResult =>
    dayButton(props, records, {
      day,
      text: html`<span data-text=${sayDate(locale, day, { weekday: fits ? 'short' : 'narrow' })}></span>`,
      isTabStop: day === today,
    });

  const onKey = (event: KeyboardEvent): void => {
    const day = arrowFrom(today, event);
    const { previousElementSibling, nextElementSibling } = event.target as Element;
    if (day) ((day < today ? previousElementSibling : nextElementSibling) as HTMLElement | null)?.focus();
  };
  return html`<div part="week" class="d-week" role="toolbar" aria-label=${dailyWords(settings.game).lastWeek()} translate="no" @keydown=${onKey}>
    ${days.map(cell)}${chartButton(props, '', -1)}
  </div>`;
}

import { html, type TemplateResult } from 'lit';
import { firstWeekday, sayDate } from '../../browser/dates.js';
import { monthOf } from '../../progress/calendar.js';
import { ICONS } from '../game/look/icons.js';
import { wrapperWords } from '../wrapper/messages.js';
import { iconButton, panel } from '../wrapper/panel.js';
import { chartButton } from './chart.js';
import { localeOf } from './dates.js';
import { arrowFrom, dayButton } from './day-button.js';
import { dailyWords } from './messages.js';
import type { DailyProps } from './props.js';
import { firstDayOf } from './settings.js';

/** The day nearest to `wanted` is the tab stop, and its month is the one on show. */
export function calendar(props: DailyProps, wanted: string): TemplateResult {
  const { snapshot, actions } = props;
  const { settings, storage } = snapshot;
  const { today } = snapshot.state;
  const { game } = settings;
  const [say, locale, since] = [dailyWords(game), localeOf(game), firstDayOf(settings, today)];
  const cursor = wanted < since ? since : wanted > today ? today : wanted;
  const { first, before, after, weekdays, weeks } = monthOf(cursor, firstWeekday(locale));
  const records = storage.loadAll(today);
  const point = (day: string): void => actions.show({ cursor: day });

  const onKey = (event: KeyboardEvent): void => {
    const day = arrowFrom(cursor, event);
    if (day && day >= since && day <= today) point(day);
  };
  const cell = (day: string | undefined): TemplateResult => {
    if (!day) return html`<i></i>`;
    const isTabStop = day === cursor;
    return dayButton(props, records, {
      day,
      text: html`<span .textContent=${Number(day.slice(8))}></span>`,
      isTabStop,
      claimsFocus: isTabStop,
    });
  };

  return panel(
    wrapperWords(game),
    sayDate(locale, first, { month: 'long', year: 'numeric' }),
    () => actions.show({}),
    // A toolbar, like the board: it is the role in which screen readers pass the arrow keys on.
    html`<div part="calendar" class="d-month" role="toolbar" aria-label=${say.pastDays()} translate="no" @keydown=${onKey}>
      ${weekdays.map((day) => html`<small aria-hidden="true" .textContent=${sayDate(locale, day, { weekday: 'narrow' })}></small>`)}
      ${weeks
        .filter((week) => week.some(Boolean))
        .flat()
        .map(cell)}
    </div>`,
    html`<span class="d-turn">
      ${iconButton(say.monthBefore(), ICONS.back!, () => point(before), before < since)}
      ${iconButton(say.monthAfter(), ICONS.forward!, () => point(after), after > today)}
      ${chartButton(props, 'pill bare')}
    </span>`,
  );
}

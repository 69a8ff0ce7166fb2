// One day, as the calendar and the ending's week both show it.
import { html, nothing, type TemplateResult } from 'lit';
import { sayDate } from '../../browser/dates.js';
import { dayAfterKey } from '../../progress/calendar.js';
import { type DailyRecords, type DayState, stateOf } from '../../progress/daily-records.js';
import type { Words } from '../game/text/words.js';
import { localeOf } from './dates.js';
import { levelBars, levelOfDay, sayLevel } from './levels.js';
import { dailyWords, type DailyValues } from './messages.js';
import type { DailyProps } from './props.js';
import { firstDayOf } from './settings.js';

const STATE_MESSAGES = { solved: 'daySolved', unsolved: 'dayUnsolved', 'under-way': 'dayUnderWay' } as const;

export const sayDayState = (say: Words<DailyValues>, date: string, state: DayState | undefined): string =>
  state ? say[STATE_MESSAGES[state]]({ date }) : date;

export interface DayCell {
  readonly day: string;
  readonly text: TemplateResult;
  readonly isTabStop: boolean;
  /** Whether it takes the focus as it appears. */
  readonly claimsFocus?: boolean;
}

/** A day that cannot be opened is only its text. */
export function dayButton({ snapshot, actions }: DailyProps, records: DailyRecords, cell: DayCell): TemplateResult {
  const { settings } = snapshot;
  const { today } = snapshot.state;
  const { day, text } = cell;
  if (day < firstDayOf(settings, today) || day > today) return html`<i class="d-shut" aria-hidden="true">${text}</i>`;
  const say = dailyWords(settings.game);
  const state = stateOf(records, day);
  const level = levelOfDay(settings, day);
  const date = sayDayState(say, sayDate(localeOf(settings.game), day, { dateStyle: 'full' }), state);
  const label = level ? date + say.separator() + sayLevel(settings, level) : date;
  return html`<button
    part="button day"
    class=${state ? `d-day d-${state}` : 'd-day'}
    aria-label=${label}
    title=${label}
    aria-current=${day === today ? 'date' : nothing}
    tabindex=${cell.isTabStop ? 0 : -1}
    ?data-autofocus=${cell.claimsFocus}
    @click=${() => actions.open(day)}
  >${text}${levelBars(level)}</button>`;
}

/** The day that an arrow key leads to, if the event is one. The key is then kept from the game and the page. */
export function arrowFrom(day: string, event: KeyboardEvent): string | undefined {
  const next = dayAfterKey(day, event.key, getComputedStyle(event.target as Element).direction === 'rtl');
  if (!next || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  event.preventDefault();
  event.stopPropagation();
  return next;
}

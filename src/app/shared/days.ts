import { sayDate } from '~/browser/dates';
import type { DayState } from '~/progress/daily-records';
import { calendarIn } from '~/progress/days';
import { say } from './say.js';

const STATE_NAMES = { solved: 'solved', unsolved: 'unsolved', 'under-way': 'underWay' } as const;

/** The player's calendar date, as `2026-12-25`. */
export const today = (): string => calendarIn()(Date.now());

export const sayDay = (day: string, options?: Intl.DateTimeFormatOptions): string =>
  sayDate(document.documentElement.lang, day, options);

export const sayDayAndState = (day: string, state: DayState | undefined): string =>
  sayDay(day, { dateStyle: 'full' }) + (state ? say('separator') + say(STATE_NAMES[state]) : '');

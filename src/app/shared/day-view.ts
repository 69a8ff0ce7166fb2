// How one date of a daily puzzle is shown, in the last seven days and in the calendar of Results.
import type { DayState } from '~/progress/daily-records';
import { sayDay } from './days.js';
import { type MessageName, say } from './say.js';

export const STATE_NAMES: Readonly<Record<DayState, MessageName>> = {
  solved: 'solved',
  unsolved: 'unsolved',
  'under-way': 'underWay',
};

export const sayDayAndState = (day: string, state: DayState | undefined): string =>
  sayDay(day, { dateStyle: 'full' }) + (state ? say('separator') + say(STATE_NAMES[state]) : '');

// What a player who has finished a day should know, and where they might go from there.
import { canSaveYesterday } from '../../progress/daily-records.js';
import { addDays, minutesLeftToday } from '../../progress/days.js';
import { IN_STREAK } from '../../progress/history.js';
import { localeOf, sayDuration } from './dates.js';
import { easierDay, levelOfDay } from './levels.js';
import { linkedDay } from './link.js';
import { dailyWords } from './messages.js';
import type { DailySnapshot } from './snapshot.js';

/** A button that opens another day. Its name is also the name of its message. */
export interface Lead {
  readonly name: 'yesterday' | 'today' | 'easier';
  readonly day: string;
}

/** A friend whose time zone is ahead may share a day that has not begun here. */
export const isSharedTomorrow = ({ settings, state, page }: DailySnapshot): boolean =>
  !settings.day && state.day === state.today && linkedDay(page, settings.name) === addDays(state.today, 1);

export function easierLead(snapshot: DailySnapshot): Lead | undefined {
  const day = easierDay(snapshot);
  return day ? { name: 'easier', day } : undefined;
}

export function whatNext(snapshot: DailySnapshot): { readonly text: string; readonly lead: Lead | undefined } {
  const { settings, state } = snapshot;
  const { game, dayAt } = settings;
  const { day, today, records } = state;
  const { marks, days } = records;
  const say = dailyWords(game);
  const counts = (date: string): boolean => !!((marks[date] ?? 0) & IN_STREAK);

  if (canSaveYesterday(records, today) && counts(today))
    return { text: say.saveStreak(), lead: { name: 'yesterday', day: addDays(today, -1) } };
  if (day < today) {
    const lead = { name: 'today', day: today } as const;
    if (days[day]?.done === 'solved' && !counts(day)) return { text: say.pastDayWon(), lead };
    if (!marks[today]) return { text: say.newDay(), lead };
  }
  const time = sayDuration(localeOf(game), minutesLeftToday(dayAt, Date.now()));
  const next = levelOfDay(settings, addDays(today, 1)) === 1 ? say.easierIn({ time }) : say.nextIn({ time });
  return { text: isSharedTomorrow(snapshot) ? say.sharedTomorrow() : next, lead: easierLead(snapshot) };
}

// The levels of a weekly daily, which rise from Monday to Sunday.
import { html, nothing, type TemplateResult } from 'lit';
import { levelOn, LEVELS } from '../../engine/level.js';
import { isDone } from '../../progress/daily-records.js';
import { addDays } from '../../progress/days.js';
import { dailyWords } from './messages.js';
import { statsIn } from './result.js';
import { type DailySettings, firstDayOf } from './settings.js';
import type { DailySnapshot } from './snapshot.js';

/** From this level on, a newcomer is likely to lose every try. */
const HARD_LEVEL = 4;

/** Only a weekly daily's days have levels of their own, and a day whose deal was chosen has none. */
export const levelOfDay = ({ isWeekly, deals }: DailySettings, day: string): number | undefined =>
  isWeekly && !deals.has(day) ? levelOn(day) : undefined;

export function sayLevel({ game, isWeekly }: DailySettings, level: number): string {
  const say = dailyWords(game);
  return isWeekly ? say.levelOf({ level, count: LEVELS }) : say.level({ level });
}

/** Seven rising bars, filled as far as the level. */
export const levelBars = (level: number | undefined): TemplateResult | typeof nothing =>
  level ? html`<i class="d-bars" .style=${`--_topcard-level:${level}`}></i>` : nothing;

/** On a hard day, the latest level 1 that a player who has never won can still play. */
export function easierDay(snapshot: DailySnapshot): string | undefined {
  const { settings, state, fresh } = snapshot;
  const { today, records } = state;
  if (!settings.isWeekly || (fresh?.level ?? 0) < HARD_LEVEL || statsIn(snapshot).solved) return undefined;
  const since = firstDayOf(settings, today);
  for (let day = addDays(today, 1 - levelOn(today)); day >= since; day = addDays(day, -LEVELS))
    if (levelOfDay(settings, day) && !isDone(records, day)) return day;
  return undefined;
}

// All that a daily remembers, and how each request changes it.
import type { Game, Round } from '../engine/types.js';
import {
  begunOn,
  canSaveYesterday,
  type DailyRecords,
  type DayRecord,
  isDone,
  isUnfinished,
  withAllMarks,
} from './daily-records.js';
import { addDays } from './days.js';
import { limitFor, MOST_TRIES, type PlayRequest, triesAfter, withinLimit } from './tries.js';

export interface DailyRules {
  readonly engine: Game<Round>;
  /** How many tries a day has. */
  readonly limit: number;
}

export interface DailyState {
  readonly records: DailyRecords;
  /** The date when the state was last changed. */
  readonly today: string;
  /** The date on show. */
  readonly day: string;
  /** Whether the day was opened as today's, and so makes way for a new one. A date that was asked for stays. */
  readonly followsToday: boolean;
  /** The round of a day that is being played again after it was done. It counts for nothing. */
  readonly practice?: Round;
}

export type DailyRequest =
  | PlayRequest
  /** The player chose a date in the calendar, or pressed Today. */
  | { readonly kind: 'open'; readonly day: string }
  | { readonly kind: 'end-practice' }
  /** Storage has been read again. Another tab may have changed it, and the date may have turned. */
  | { readonly kind: 'stored'; readonly records: DailyRecords };

/** Yesterday's round reopens if it can still count for the streak, until the player takes up today's. */
function dayToOpen(records: DailyRecords, today: string): string {
  const hasMovedOn = (records.latest ?? '') >= today || today in records.days;
  return !hasMovedOn && canSaveYesterday(records, today) ? addDays(today, -1) : today;
}

const withDay = (records: DailyRecords, day: string, record: DayRecord): DailyRecords => ({
  ...records,
  days: { ...records.days, [day]: record },
});

/** Closes the day on show if it has used more tries than the page now allows, and marks each day that is done. */
function settled(state: DailyState, { engine, limit }: DailyRules): DailyState {
  const { records, day, today } = state;
  const record = records.days[day];
  const limited = record && withinLimit(record, limitFor(engine, record.round, limit));
  const closed = limited && limited !== record ? withDay(records, day, { ...limited, ended: today }) : records;
  return { ...state, records: withAllMarks(closed), practice: isDone(closed, day) ? state.practice : undefined };
}

/** The state with which a daily starts. `day` is a date that the page or a link has asked for. */
export const openDaily = (rules: DailyRules, records: DailyRecords, today: string, day?: string): DailyState =>
  settled({ records, today, day: day ?? dayToOpen(records, today), followsToday: !day }, rules);

/** Notes that the player has taken up today's deal. An older record may rely on `latest`, so it is given its date first. */
function takeUp(records: DailyRecords, today: string): DailyRecords {
  const { latest, days } = records;
  if (latest === today) return records;
  const begun = latest && !days[latest]?.begun && isUnfinished(records, latest) && begunOn(records, latest);
  return { ...(begun ? withDay(records, latest, { ...days[latest]!, begun }) : records), latest: today };
}

function play(state: DailyState, request: PlayRequest, { engine, limit }: DailyRules, today: string): DailyState {
  const { records, day } = state;
  const { kind, round } = request;
  if (isDone(records, day)) return kind === 'give-up' ? state : { ...state, practice: round };
  if (kind === 'restart' && !records.days[day]) return state;

  const before = records.days[day] ?? { used: 0, round, lines: [] };
  const tries = triesAfter(before, request, limitFor(engine, round, limit));
  const { moves } = kind === 'restart' ? before.round : round;
  const record: DayRecord = {
    ...before,
    ...tries,
    lines: tries.used > before.used ? [...before.lines, moves].slice(-MOST_TRIES) : before.lines,
    begun: begunOn(records, day) ?? (kind === 'play' ? today : undefined),
    ended: tries.done && today,
  };
  return { ...state, records: withDay(day === today ? takeUp(records, today) : records, day, record) };
}

function attempt(state: DailyState, request: DailyRequest, rules: DailyRules, today: string): DailyState {
  switch (request.kind) {
    case 'open': {
      const { day } = request;
      if (day === state.day) return state;
      const followsToday = day === today;
      return { records: followsToday ? takeUp(state.records, today) : state.records, today, day, followsToday };
    }
    case 'end-practice':
      return { ...state, practice: undefined };
    case 'stored': {
      const { records } = request;
      const isInPlay = isUnfinished(records, state.day) && state.day >= addDays(today, -1);
      const givesWay = today !== state.today && state.followsToday && !isInPlay;
      return givesWay ? openDaily(rules, records, today) : { ...state, records, today };
    }
    default:
      return play(state, request, rules, today);
  }
}

export const dailyAfter = (rules: DailyRules, state: DailyState, request: DailyRequest, today: string): DailyState =>
  settled(attempt(state, request, rules, today), rules);

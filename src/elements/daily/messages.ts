import { counted } from '../game/text/messages.js';
import type { Wording } from '../game/text/words.js';

/** The named values of each message of `<topcard-daily>`. */
export interface DailyValues {
  today: void;
  pastDays: void;
  monthBefore: void;
  monthAfter: void;
  daySolved: { date: string };
  dayUnsolved: { date: string };
  yourResult: void;
  share: void;
  scoreAtPar: { moves: number };
  score: { moves: number; par: number };
  nextIn: { time: string };
  newDay: void;
  streak: void;
  bestStreak: void;
  solved: void;
  atPar: void;

  unknownZone: void;
  badDate: void;
  badLink: void;
  futureDay: { today: string };
}

declare module '../game/text/words.js' {
  interface MessageValues {
    daily: DailyValues;
  }
}

export const english: Wording<DailyValues> = {
  today: 'Today',
  pastDays: 'Past days',
  monthBefore: 'Previous month',
  monthAfter: 'Next month',
  daySolved: ({ date }) => `${date}, solved`,
  dayUnsolved: ({ date }) => `${date}, not solved`,
  yourResult: 'Your result',
  share: 'Share',
  scoreAtPar: ({ moves }) => `${counted(moves, 'move')}, at par.`,
  score: ({ moves, par }) => `${counted(moves, 'move')}, par ${par}.`,
  nextIn: ({ time }) => `Next puzzle in ${time}.`,
  newDay: 'Today’s puzzle is ready.',
  streak: 'Streak',
  bestStreak: 'Best streak',
  solved: 'Solved',
  atPar: 'At par',

  unknownZone: 'Use a time zone such as Europe/London.',
  badDate: 'Use year-month-day, such as 2026-12-25.',
  badLink: 'Use a web address.',
  futureDay: ({ today }) => `Use a date up to ${today}.`,
};

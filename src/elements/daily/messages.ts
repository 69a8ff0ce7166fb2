import { counted } from '../game/text/messages.js';
import type { Wording } from '../game/text/messages.js';
import type { Words } from '../game/text/words.js';
import type { WrappedGame } from '../game/wrapper.js';

/** The named values of each message of `<topcard-daily>`. */
export interface DailyValues {
  today: void;
  yesterday: void;
  easier: void;
  levelOf: { level: number; count: number };
  lastWeek: void;
  winsByTry: void;
  pastDays: void;
  monthBefore: void;
  monthAfter: void;
  daySolved: { date: string };
  dayUnsolved: { date: string };
  dayUnderWay: { date: string };
  yourResult: void;
  share: void;
  scoreAtPar: { moves: number };
  score: { moves: number; par: number };
  nextIn: { time: string };
  easierIn: { time: string };
  newDay: void;
  sharedTomorrow: void;
  saveStreak: void;
  pastDayWon: void;
  solvedBefore: void;
  tileContinue: void;
  tileSolved: void;
  tileUnsolved: void;
  streak: void;
  bestStreak: void;
  solved: void;
  atPar: void;
  streakUnsaved: void;
  moveDevice: void;
  backupFrom: void;
  backupTo: void;
  copyBackup: void;
  restoreBackup: void;
  restored: void;
  nothingNew: void;
  badBackup: void;
  otherBackup: void;
  newerBackup: void;

  unknownZone: void;
  badDate: void;
  badLink: void;
  futureDay: { today: string };
  badEntry: { day: string; cause: string };
  oneDeal: void;
  tooManyDates: { most: number };
}

declare module '../game/text/words.js' {
  interface MessageValues {
    daily: DailyValues;
  }
}

export const english: Wording<DailyValues> = {
  today: 'Today',
  yesterday: 'Yesterday',
  easier: 'Try level 1',
  levelOf: ({ level, count }) => `Level ${level} of ${count}`,
  lastWeek: 'Last seven days',
  winsByTry: 'Wins by try',
  pastDays: 'Past days',
  monthBefore: 'Previous month',
  monthAfter: 'Next month',
  daySolved: ({ date }) => `${date}, solved`,
  dayUnsolved: ({ date }) => `${date}, not solved`,
  dayUnderWay: ({ date }) => `${date}, under way`,
  yourResult: 'Your result',
  share: 'Share',
  scoreAtPar: ({ moves }) => `${counted(moves, 'move')}, at par.`,
  score: ({ moves, par }) => `${counted(moves, 'move')}, par ${par}.`,
  nextIn: ({ time }) => `Next puzzle in ${time}.`,
  easierIn: ({ time }) => `Tomorrow is easier. It opens in ${time}.`,
  newDay: 'Today’s puzzle is ready.',
  sharedTomorrow: 'The shared puzzle opens tomorrow.',
  saveStreak: 'Win yesterday’s puzzle today to keep your streak.',
  pastDayWon: 'A past day does not count for your streak.',
  solvedBefore: 'You have solved this day. This is practice.',
  tileContinue: 'Continue',
  tileSolved: 'Solved',
  tileUnsolved: 'Not solved',
  streak: 'Streak',
  bestStreak: 'Best streak',
  solved: 'Solved',
  atPar: 'At par',
  streakUnsaved: 'This browser is not saving your play, so your streak will be lost.',
  moveDevice: 'Move to another device',
  backupFrom: 'Copy this backup and send it to your other device.',
  backupTo: 'On the other device, paste it here.',
  copyBackup: 'Copy',
  restoreBackup: 'Restore',
  restored: 'Your days have been added.',
  nothingNew: 'Nothing in that backup was new.',
  badBackup: 'That is not a whole backup. Copy all of it again.',
  otherBackup: 'That backup is for another puzzle.',
  newerBackup: 'That backup is from a newer version of this puzzle.',

  unknownZone: 'Use a time zone such as Europe/London.',
  badDate: 'Use year-month-day, such as 2026-12-25.',
  badLink: 'Use a web address.',
  futureDay: ({ today }) => `Use a date up to ${today}.`,
  badEntry: ({ day, cause }) => `${day}: ${cause}`,
  oneDeal: 'Give this date exactly one deal.',
  tooManyDates: ({ most }) => `Use at most ${most} dates.`,
};

/** The daily's messages, in a game's language. */
export const dailyWords = (game: WrappedGame): Words<DailyValues> => game.words('daily', english);

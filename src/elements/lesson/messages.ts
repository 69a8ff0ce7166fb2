import type { Wording } from '../game/text/messages.js';
import type { Words } from '../game/text/words.js';
import type { WrappedGame } from '../game/wrapper.js';

/** The named values of each of a lesson's messages. A `number` counts the games from 1. */
export interface LessonValues {
  gameOf: { number: number; count: number };
  previous: void;
  next: void;
  summary: void;
  score: { solved: number; total: number };
  toDo: void;
  jams: void;
  doesNotJam: void;
  handIn: void;
  copyLink: void;
  proof: void;
  shareLink: void;
  yourName: void;
  needsName: void;
  startAgain: void;
  startAgainQuestion: void;
  startAgainAs: { student: string };
  keepWork: void;

  student: void;
  worksheet: void;
  piles: { count: number };
  mayBeImpossible: void;

  inGame: { number: number; cause: string };
  notFixed: void;
  tooManyGames: { most: number };
  badHandIn: void;
}

declare module '../game/text/words.js' {
  interface MessageValues {
    lesson: LessonValues;
  }
}

export const english: Wording<LessonValues> = {
  gameOf: ({ number, count }) => `Game ${number} of ${count}`,
  previous: 'Previous game',
  next: 'Next game',
  summary: 'Summary',
  score: ({ solved, total }) => `${solved} of ${total} solved`,
  toDo: 'To do',
  jams: 'Jams',
  doesNotJam: 'Does not jam',
  handIn: 'Hand-in link',
  copyLink: 'Copy link to send',
  proof: 'Send it to your teacher. It proves that these moves win, not who found them.',
  shareLink: 'Share link to send',
  yourName: 'Your name',
  needsName: 'Type your name first, so that your teacher knows whose work this is.',
  startAgain: 'Start again',
  startAgainQuestion: 'This clears all the work on this lesson in this browser. Start again?',
  startAgainAs: ({ student }) => `This clears all the work that ${student} has done on this lesson. Start again?`,
  keepWork: 'Keep the work',

  student: 'Name:',
  worksheet: 'Write your moves on the lines. A card with a thick edge can move first.',
  piles: ({ count }) => `${count} piles`,
  mayBeImpossible: 'If it cannot be done, say why.',

  inGame: ({ number, cause }) => `Game ${number}: ${cause}`,
  notFixed: 'Use a deal or a fixed seed.',
  tooManyGames: ({ most }) => `Use at most ${most} games.`,
  badHandIn: 'Use a whole web address.',
};

/** The lesson's messages, in a game's language. */
export const lessonWords = (game: WrappedGame): Words<LessonValues> => game.words('lesson', english);

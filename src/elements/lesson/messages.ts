import type { Wording } from '../game/text/words.js';

/** The named values of each of a lesson's messages. A `number` counts the games from 1. */
export interface LessonValues {
  gameOf: { number: number; count: number };
  previous: void;
  next: void;
  summary: void;
  score: { solved: number; total: number };
  toDo: void;
  handIn: void;
  copyLink: void;
  proof: void;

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
  handIn: 'Hand-in link',
  copyLink: 'Copy link',
  proof: 'Send it to your teacher. It proves that these moves win, not who found them.',

  student: 'Name:',
  worksheet: 'Write your moves on the lines. A card with a thick edge can move first.',
  piles: ({ count }) => `${count} piles`,
  mayBeImpossible: 'If it cannot be done, say why.',

  inGame: ({ number, cause }) => `Game ${number}: ${cause}`,
  notFixed: 'Use a deal or a fixed seed.',
  tooManyGames: ({ most }) => `Use at most ${most} games.`,
  badHandIn: 'Use a whole web address.',
};

import type { Wording } from '../game/text/messages.js';
import type { Words } from '../game/text/words.js';
import type { WrappedGame } from '../game/wrapper.js';

/** The named values of each message that every tag round a game uses. */
export interface WrapperValues {
  tryOf: { number: number; count: number };
  tryNumber: { number: number };
  triesLeft: { count: number };
  giveUp: void;
  giveUpQuestion: void;
  lastTryQuestion: void;
  tryQuestion: void;
  solvedOnTry: { number: number };
  outOfTries: void;
  gaveUp: void;
  practice: void;
  close: void;
  copied: void;
  copyByHand: void;
  unsaved: void;
  nothingSaved: void;
  /** Ends a sentence that is made of other messages. */
  fullStop: void;

  badTries: { most: number };
  noGame: { tag: string };
  notInside: { tag: string };
}

declare module '../game/text/words.js' {
  interface MessageValues {
    wrapper: WrapperValues;
  }
}

export const english: Wording<WrapperValues> = {
  tryOf: ({ number, count }) => `Try ${number} of ${count}`,
  tryNumber: ({ number }) => `Try ${number}`,
  triesLeft: ({ count }) => `${count === 1 ? '1 try' : `${count} tries`} left.`,
  giveUp: 'Give up',
  giveUpQuestion: 'Give up on this puzzle?',
  lastTryQuestion: 'This ends your last try. Restart?',
  tryQuestion: 'This uses up a try. Restart?',
  solvedOnTry: ({ number }) => `Solved on try ${number}`,
  outOfTries: 'Out of tries',
  gaveUp: 'Given up',
  practice: 'Practice',
  close: 'Close',
  copied: 'Copied',
  copyByHand: 'Copy this text',
  unsaved: 'This browser is not saving your play. You can go on.',
  nothingSaved: 'Nothing was saved, because this browser’s storage is full or blocked.',
  fullStop: '.',

  badTries: ({ most }) => `Use a whole number from 1 to ${most}, or none.`,
  noGame: ({ tag }) => `Put a game inside <${tag}>.`,
  notInside: ({ tag }) => `It does not apply inside <${tag}>.`,
};

/** The messages that all wrappers share, in a game's language. */
export const wrapperWords = (game: WrappedGame): Words<WrapperValues> => game.words('wrapper', english);

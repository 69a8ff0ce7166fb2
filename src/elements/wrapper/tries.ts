// How tries look and sound to the player. Their rules are in `progress/tries.ts`.
import type { Round } from '../../engine/types.js';
import type { Tries } from '../../progress/tries.js';
import type { Button } from '../game/button.js';
import type { Words } from '../game/text/words.js';
import type { Instructions } from '../game/wrapper.js';
import type { WrapperValues } from './messages.js';

type Say = Words<WrapperValues>;

const FLAG = 'M6 21V4h12l-3 4.5 3 4.5H6';

/** What is refused while a wrapper has no round to give its game. */
export const ALL_PLAY: Instructions['refuses'] = ['play', 'restart', 'undo', 'review', 'new-deal', 'restore'];

/** What the player may not do. Review waits until the deal is done, and a try that has ended cannot be undone. */
export function refusals({ done, round }: Tries, practice: Round | undefined): Instructions['refuses'] {
  const always = ['new-deal', 'restore'] as const;
  if (practice) return always;
  if (done) return [...always, 'undo'];
  return round.status === 'playing' ? [...always, 'review'] : [...always, 'review', 'undo'];
}

const sayTriesLeft = (say: Say, { used }: Tries, limit: number): string =>
  limit < Infinity ? say.triesLeft({ count: limit - used }) : '';

/** What a game says about the tries while its deal is not yet done. */
export const triesInstructions = (say: Say, tries: Tries, limit: number): Instructions => ({
  restartQuestion: limit === Infinity ? undefined : tries.used + 1 >= limit ? say.lastTryQuestion() : say.tryQuestion(),
  afterLoss: sayTriesLeft(say, tries, limit),
});

export const giveUpButton = (say: Say, press: () => void): Button => ({
  name: 'give-up',
  label: say.giveUp(),
  icon: FLAG,
  isInMenu: true,
  question: say.giveUpQuestion(),
  press,
});

/** Which try is on the board. A lost one stays there until Restart. */
export function sayTry(say: Say, { used, round }: Tries, limit: number): string {
  const number = used + Number(round.status === 'playing');
  return limit === Infinity ? say.tryNumber({ number }) : say.tryOf({ number, count: limit });
}

/** How a deal that is done came out. */
export const sayVerdict = (say: Say, { used, done }: Tries): string =>
  done === 'solved' ? say.solvedOnTry({ number: used }) : done === 'spent' ? say.outOfTries() : say.gaveUp();

/** What to announce if a try has just ended. Otherwise it is empty. */
export function sayTryEnded(say: Say, before: Tries, after: Tries, limit: number): string {
  if (after.done) return before.done ? '' : sayVerdict(say, after) + say.fullStop();
  return after.used > before.used ? sayTriesLeft(say, after, limit) : '';
}

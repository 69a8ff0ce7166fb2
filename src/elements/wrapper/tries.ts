// The rules of tries: when one ends, when a deal is done, and what the player may do meanwhile.
import type { Round } from '../../engine/types.js';
import { isUnderWay, type Tries } from '../../progress/tries.js';
import type { Intent } from '../game/round/intent.js';
import type { Words } from '../game/text/words.js';
import type { Brief, Button, Guest } from '../game/wrapper.js';
import type { WrapperValues } from './messages.js';

type Say = Words<WrapperValues>;

const FLAG = 'M6 21V4h12l-3 4.5 3 4.5H6';

/** A round whose answer is yes or no has one try: the second could not fail. */
export const limitFor = ({ engine }: Guest, round: Round, limit: number): number =>
  engine.hidesPar(round) ? 1 : limit;

/** The tries after the game has gone on to another round value. Once they are done, play is practice and changes nothing. */
export function triesAfter(tries: Tries, kind: Intent['kind'], after: Round, limit: number): Tries {
  if (tries.done) return tries;
  const isAbandoned = kind === 'restart' && isUnderWay(tries.round);
  const isEnded = kind === 'play' && after.status !== 'playing';
  if (!isAbandoned && !isEnded) return { used: tries.used, round: after };
  const used = tries.used + 1;
  if (after.status === 'won') return { used, round: after, done: 'solved' };
  return used < limit ? { used, round: after } : { used, round: isEnded ? after : tries.round, done: 'spent' };
}

export const givenUp = ({ used, round }: Tries): Tries => ({
  used: used + Number(isUnderWay(round)),
  round,
  done: 'gave-up',
});

/** The settings that tries need of a game. Its own `controls` choose only whether it has Undo and Hint. */
export const settingsForTries = ({ settings }: Guest): Brief['settings'] => ({
  controls: ['restart review', ...(settings.controls?.match(/undo|hint/gi) ?? [])].join(' '),
  view: undefined,
});

/** What is refused on a round. `isPractice` is a replay after the deal is done. */
export function refusals({ done }: Tries, round: Round, isPractice: boolean): Intent['kind'][] {
  const always: Intent['kind'][] = ['new-deal', 'restore'];
  if (isPractice) return always;
  if (done) return [...always, 'play', 'undo', 'hint'];
  return round.status === 'playing' ? [...always, 'review'] : [...always, 'review', 'undo'];
}

export const restartQuestion = (say: Say, { used, round, done }: Tries, limit: number): string | undefined =>
  !done && isUnderWay(round) && used + 1 >= limit ? say.lastTryQuestion() : undefined;

export const giveUpButton = (say: Say, press: () => void): Button => ({
  name: 'give-up',
  label: say.giveUp(),
  icon: FLAG,
  question: say.giveUpQuestion(),
  press,
});

/** Which try is on the board. One that is lost stays there until Restart. */
export function sayTry(say: Say, { used, round }: Tries, limit: number): string {
  const number = used + Number(round.status === 'playing');
  return limit === Infinity ? say.tryNumber({ number }) : say.tryOf({ number, count: Math.max(number, limit) });
}

/** How a deal that is done came out. */
export const sayVerdict = (say: Say, { used, done }: Tries): string =>
  done === 'solved' ? say.solvedOnTry({ number: used }) : done === 'spent' ? say.outOfTries() : say.gaveUp();

/** What to announce when a try has ended, and nothing otherwise. */
export function sayTryEnded(say: Say, before: Tries, after: Tries, limit: number): string {
  if (after.done) return before.done ? '' : `${sayVerdict(say, after)}.`;
  return after.used > before.used && limit < Infinity ? say.triesLeft({ count: limit - after.used }) : '';
}

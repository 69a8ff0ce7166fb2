import type { KeyRows } from './input/bindings.js';
import type { GameKit } from './kit.js';
import type { State } from './round/state.js';
import type { Words } from './text/words.js';
import type { Instructions } from './wrapper.js';

/** The player may move only while the mode is `playing`. A `locked` round is not over, but its wrapper takes no moves. */
export type Mode = 'playing' | 'locked' | 'over' | 'reviewing';

/** An element's state with its game, words and keys. Input is read against it, and it is what is drawn and spoken. */
export interface Scene extends State {
  readonly mode: Mode;
  readonly kit: GameKit;
  readonly say: Words;
  readonly keys: KeyRows;
  /** Whether par and the game's own counter would give the answer away. */
  readonly secret: boolean;
  /** Empty when nothing wraps the game. */
  readonly instructions: Instructions;
}

export function modeOf({ round, review }: State, { ending, refuses }: Instructions): Mode {
  if (review) return 'reviewing';
  if (round?.status !== 'playing' || ending) return 'over';
  return refuses?.includes('play') ? 'locked' : 'playing';
}

export const isOver = ({ mode }: Scene): boolean => mode === 'over' || mode === 'reviewing';

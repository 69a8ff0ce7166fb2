import type { KeyRows } from './input/bindings.js';
import type { GameKit } from './kit.js';
import type { State } from './round/state.js';
import type { Words } from './text/words.js';
import type { Brief } from './wrapper.js';

/** An element's state with its game, words and keys: all that input is read against, and that is drawn or spoken. */
export interface Scene extends State {
  readonly kit: GameKit;
  readonly say: Words;
  readonly keys: KeyRows;
  /** Whether par and the game's own counter would give the answer away. */
  readonly secret: boolean;
  /** Empty when nothing wraps the game. */
  readonly brief: Brief;
}

export const isOver = ({ round, review, brief }: Scene): boolean =>
  round?.status !== 'playing' || !!(review ?? brief.ending);

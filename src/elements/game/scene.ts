import { bindKeys, type KeyRows } from './input/bindings.js';
import type { GameKit } from './kit.js';
import { needsTallBox } from './round/settings.js';
import { onShow, type State } from './round/state.js';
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
  /** Whether the game takes the taller of the two boxes. */
  readonly isTall: boolean;
  /** Empty when nothing wraps the game, and during "Try it". */
  readonly instructions: Instructions;
}

export function modeOf({ round, review }: State, { ending, refuses }: Instructions): Mode {
  if (review) return 'reviewing';
  if (round?.status !== 'playing' || ending) return 'over';
  return refuses?.includes('play') ? 'locked' : 'playing';
}

/** `keys` are the page's own, if it has any. */
export function sceneOf(
  kit: GameKit,
  own: State,
  given: Instructions,
  say: Words,
  keys: object | null | undefined,
): Scene {
  const state = onShow(own);
  const instructions = state.tutorial ? {} : given;
  const controls = state.controls.filter((control) => !instructions.refuses?.includes(control));
  return {
    ...state,
    mode: modeOf(state, instructions),
    kit,
    instructions,
    controls,
    secret: state.round?.status === 'playing' && !state.review && kit.engine.hidesPar(state.round),
    isTall: !!own.round && (!!given.isTall || needsTallBox(kit.engine, own.settings ?? {}, own.round)),
    say,
    keys: bindKeys(kit.keys(state.round), keys, controls),
  };
}

export const isOver = ({ mode }: Scene): boolean => mode === 'over' || mode === 'reviewing';

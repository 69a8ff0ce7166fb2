import type { TemplateResult } from 'lit';
import type { Game, MoveOf, Round } from '../../engine/types.js';
import type { KeyRows } from './keys.js';
import type { Press } from './keyboard.js';
import type { GameValues } from './messages.js';
import type { Wording, Words } from './words.js';

/** A move with the round that it was made in. */
export interface Turn<R extends Round> {
  readonly before: R;
  readonly move: MoveOf<R>;
}

/** What the shared code offers a game's board. */
export interface Table<R extends Round, Values extends GameValues> {
  /** The round, while it can be played. */
  readonly playing: R | null;
  readonly say: Words<Values>;
  readonly root: ShadowRoot | null;
  play(move: MoveOf<R>): boolean;
  announce(text: string): void;
  /** Renders again, gliding any card that changes place. */
  redraw(): void;
  /** Renders again, when no card changes place. */
  update(): void;
  /** Focuses the board's tab stop, without scrolling. */
  focus(): void;
}

/** A game's own part of an element: its cursor, its input and its view. Nothing here is part of the round. */
export interface Board<R extends Round> {
  /** The inside of the board. In a review, `marked` is the move to point out. */
  render(round: R, marked?: Turn<R>): TemplateResult;
  /** The line under the board, which tells a sighted player what to do next. */
  hint(round: R): { readonly text: string; readonly warning?: boolean };
  /** Acts on a key, and says whether the game used it. */
  act(action: string, press: Press, round: R, event: KeyboardEvent): boolean;
  /** Follows a move, also one that was refused for free. */
  moved(turn: Turn<R>, after: R): void;
  /** Forgets the cursor and any lifted card, for a new round. */
  reset(): void;
}

/** A game's sentences. The shared code adds the moves left and the ending. */
export interface Speech<R extends Round, Values> {
  /** Every card. */
  layout(say: Words<Values>, round: R): string;
  /** What a player needs first in a new round. */
  opening(say: Words<Values>, round: R): string;
  /** What a move or a refusal did, and what is needed next. */
  outcome(say: Words<Values>, turn: Turn<R>, after: R): string;
  /** A move as a phrase, for the review. */
  move(say: Words<Values>, turn: Turn<R>): string;
  /** The game's own counter: its label, its value, and both as a sentence. */
  counter(say: Words<Values>, round: R): [label: string, value: number | null, sentence: string];
  /** Why the cards themselves lost the round. */
  loss(say: Words<Values>, round: R): string;
}

/** All that makes an element one game and not another. */
export interface GameKit<R extends Round, Values extends GameValues> {
  readonly engine: Game<R>;
  /** The game's section of `messages`, and its English. */
  readonly section: string;
  readonly english: Wording<Values>;
  readonly keys: KeyRows;
  /** The rows of `keys` that are spoken on entering the board. */
  readonly mainKeys: readonly string[];
  /** The shared sheets, then the game's own. */
  readonly styles: readonly string[];
  readonly speech: Speech<R, Values>;
  createBoard(table: Table<R, Values>): Board<R>;
}

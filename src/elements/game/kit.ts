import type { TemplateResult } from 'lit';
import type { Game, MoveOf, Round, Settings } from '../../engine/types.js';
import type { KeyRows } from './input/bindings.js';
import type { BoardInput } from './input/input.js';
import type { BoardIntent, Interaction, Turn } from './round/intent.js';
import type { GameValues, Wording } from './text/messages.js';
import type { Words } from './text/words.js';

/** All that a board is told. */
export interface BoardScene<R extends Round = Round, Values = GameValues, I extends Interaction = Interaction> {
  readonly say: Words<Values>;
  readonly keys: KeyRows;
  readonly round: R;
  /** Whether the player may move now. */
  readonly live: boolean;
  readonly interaction: I;
  /** The last move tried, also one that was refused. */
  readonly turn: Turn<R> | undefined;
  /** The move to point out, in a review or as a hint. */
  readonly marked: Turn<R> | undefined;
  /** Whether the marked move is the player's mistake, and not advice. */
  readonly isMistake: boolean;
  /** Whether the round is that of "Try it". */
  readonly isTutorial: boolean;
  /** The board's height in pixels, scaled down as far as the text is enlarged. It is `Infinity` until the board has been measured, and when there is plenty. */
  readonly height: number;
}

/** One of the three pictures in the help, with its sentence. */
export type Picture = readonly [cards: TemplateResult, sentence: string];

/** A game's board: pure functions that turn input into an intent and draw a round. */
export interface Board<R extends Round = Round, Values = GameValues, I extends Interaction = Interaction> {
  /** The interaction with which a round starts. */
  readonly rest: I;
  /** `undefined` is input that the game has no use for; a key then stays the page's. */
  read(input: BoardInput, round: R, interaction: I, live: boolean): BoardIntent<MoveOf<R>, I> | undefined;
  /** The interaction after a move, or after a free refusal, when `after` is the round before. */
  follow(interaction: I, turn: Turn<R>, after: R): I;
  /** The inside of the board. `data-place` marks what takes input, and `data-grip` a card that drags. */
  draw(scene: BoardScene<R, Values, I>): TemplateResult;
  /** The line under the board, which tells a sighted player what to do next. The goal takes the place of an `idle` one at first. */
  prompt(scene: BoardScene<R, Values, I>): {
    readonly text: string;
    readonly warning?: boolean;
    readonly idle?: boolean;
  };
  pictures(say: Words<Values>, round: R): readonly Picture[];
  /** Whether the game's own counter is shown under the board. Otherwise it is only spoken. */
  readonly showsCounter?: boolean;
  /** For a loss that the cards do not show yet, the positions that lead from it to one that does, the loss first. */
  playOn?(round: R): readonly R[];
}

/** A game's sentences. The shared code adds the moves left and the ending. */
export interface Narration<R extends Round = Round, Values = GameValues, I extends Interaction = Interaction> {
  /** The goal, and then the other paragraphs of the full rules. */
  rules(say: Words<Values>, round: R): [goal: string, ...more: string[]];
  /** What a newcomer would not expect to cost a move. The help says it beside what par is. */
  cost?(say: Words<Values>): string;
  /** Every card. */
  layout(say: Words<Values>, round: R, interaction?: I): string;
  /** What a player needs first in a new round. */
  opening(say: Words<Values>, round: R): string;
  /** What a change of interaction tells the player, if anything. */
  interaction(say: Words<Values>, round: R, before: I, after: I, keys: KeyRows): string;
  /** What a move or a refusal did. */
  outcome(say: Words<Values>, turn: Turn<R>, after: R, interaction: I): string;
  /** What a player needs for the next move of a round that goes on. */
  outlook(say: Words<Values>, before: R, after: R): string;
  /** A move as a phrase, for a hint or a step of a solution. */
  move(say: Words<Values>, turn: Turn<R>): string;
  /** A move as something that the player did, such as "you pushed 5". */
  madeMove(say: Words<Values>, turn: Turn<R>): string;
  /** The game's own counter: its label, its value, and both as a sentence. */
  counter(say: Words<Values>, round: R): [label: string, value: number | null, sentence: string];
  /** Why the cards themselves lost the round or, where that needs saying, why they won it. */
  cause(say: Words<Values>, round: R): string;
  /** What a win has shown, if that matters more than its number of moves. */
  finding?(say: Words<Values>, round: R): string;
  /** One sentence for a player who has lost, or none. It must be true of that round, and names no move. */
  advice(say: Words<Values>, round: R): string;
  /** What the cards do not show of a loss, such as what is still to happen or, at the end of `playOn`, what has happened. */
  forecast?(say: Words<Values>, round: R, hasHappened: boolean): string;
}

/** One move of "Try it". */
export interface Step<R extends Round = Round, Values = GameValues> {
  readonly move: MoveOf<R>;
  /** One sentence that says why it is the move to make. If it `isSpoken`, its keys follow it. */
  why(say: Words<Values>, before: R, isSpoken?: boolean): string;
}

/** "Try it": a tiny deal, and the steps that win it. */
export interface Script<R extends Round = Round, Values = GameValues> {
  readonly settings: Settings;
  /** Moves that have been made before the first step. */
  readonly opening?: readonly MoveOf<R>[];
  readonly steps: readonly Step<R, Values>[];
  /** The actions whose keys make a move, in the order in which to press them. */
  actionsFor(move: MoveOf<R>, interaction: Interaction): string[];
  /** What to remember, which is said at the end. */
  moral(say: Words<Values>): string;
  /** Why a legal move is wrong, where the game can say more than that it loses or wastes a move. */
  objection?(say: Words<Values>, turn: Turn<R>, after: R): string;
}

/** A deal as a worksheet prints it. */
export interface Paper {
  readonly goal: string;
  /** Tells a student how to write a move. */
  readonly notation: string;
  /** What the student is to do if the deal cannot be won, where that is more than to say why. */
  readonly proof?: string;
  /** The cards, as one row from its front or as columns from their bottoms. */
  readonly cards: { readonly row: readonly string[] } | { readonly columns: readonly (readonly string[])[] };
  /** The suit of each card of the columns. A row is all hearts. */
  readonly suits?: readonly (readonly number[])[];
  /** How many empty piles the student has, if that is more than usual. */
  readonly piles?: number;
}

/** All that makes an element one game and not another. */
export interface GameKit<R extends Round = Round, Values = GameValues, I extends Interaction = Interaction> {
  readonly engine: Game<R>;
  /** The game's section of `messages`, and its English. */
  readonly section: string;
  readonly english: Wording<Values>;
  keys(round: R | null): KeyRows;
  /** The rows of `keys` that are spoken on entering the board. */
  readonly mainKeys: readonly string[];
  readonly board: Board<R, Values, I>;
  readonly narration: Narration<R, Values, I>;
  paper(say: Words<Values>, round: R): Paper;
  /** The script that teaches what this round needs. */
  tutorial(round: R): Script<R, Values>;
}

import type { ReactiveElement } from 'lit';
import { type SettingsError, TooTangledError } from '../../engine/errors.js';
import type { MoveOf, Round } from '../../engine/types.js';
import { Announcer } from './announcer.js';
import type { Board, GameKit, Table } from './board.js';
import type { StartCause } from './events.js';
import { glide } from './glide.js';
import { bindKeys, END_KEYS, type KeyRows } from './keys.js';
import { common, type GameValues } from './messages.js';
import { locales } from './registry.js';
import { ReviewWalk } from './review.js';
import { RoundKeeper, type RoundWatcher } from './round-keeper.js';
import { sayError, sayKeys, sayMoves, sayResult, sayStep } from './speech.js';
import { Surroundings } from './surroundings.js';
import { sentences, type Words, wordsFrom } from './words.js';

/** Joins a round to its board: each change of the round is drawn and announced from here. */
export class GameTable<R extends Round> implements Table<R, GameValues>, RoundWatcher<R> {
  readonly kit: GameKit<R, GameValues>;
  readonly keeper: RoundKeeper<R>;
  readonly board: Board<R>;
  readonly surroundings: Surroundings;
  readonly announcer = new Announcer();
  review: ReviewWalk<R> | undefined;
  /** Whether the last review asked for was too tangled to make. */
  reviewFailed = false;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement, kit: GameKit<R, GameValues>) {
    this.#host = host;
    this.kit = kit;
    this.keeper = new RoundKeeper(host, kit.engine, this);
    this.surroundings = new Surroundings(host);
    this.board = kit.createBoard(this);
  }

  get playing(): R | null {
    const { round } = this.keeper;
    return round?.status === 'playing' ? round : null;
  }

  /** The round on show: the element's own, or a step of its review. */
  get shown(): R | null {
    return this.review?.round ?? this.keeper.round;
  }

  get root(): ShadowRoot | null {
    return this.#host.shadowRoot;
  }

  get say(): Words {
    const { shared, languages } = this.surroundings;
    const { section, english } = this.kit;
    const sources = [shared?.messages, ...languages.map((tag) => locales()[tag]), { common, [section]: english }];
    return wordsFrom(sources, (name) => (name in common ? 'common' : section));
  }

  get keys(): KeyRows {
    return bindKeys(this.kit.keys, this.surroundings.shared?.keys, this.keeper.controls);
  }

  play(move: MoveOf<R>): boolean {
    return this.keeper.play(move);
  }

  announce(text: string): void {
    this.announcer.announce(text);
  }

  update(): void {
    this.#host.requestUpdate();
  }

  redraw(): void {
    const board = this.root?.querySelector('.board');
    if (board) glide(board);
    this.update();
  }

  focus(): void {
    this.#host.focus({ preventScroll: true });
  }

  started(round: R, cause: StartCause): void {
    const { say } = this;
    const focused = this.root?.activeElement;
    this.redraw();
    this.review = undefined;
    this.reviewFailed = false;
    this.board.reset();
    // A round that the page swaps in is news only to a player who is in the game.
    if (focused || cause === 'new-deal' || cause === 'restart') {
      const what = cause === 'restart' ? say.restarted() : cause !== 'restore' && say.dealt();
      this.announce(sentences(what, this.kit.speech.opening(say, round), this.#sayState(round)));
    }
    if (focused?.closest('.board')) this.focus();
  }

  moved(before: R, after: R, move: MoveOf<R>): void {
    this.redraw();
    this.board.moved({ before, move }, after);
    this.announce(
      sentences(this.kit.speech.outcome(this.say, { before, move }, after), after !== before && this.#sayState(after)),
    );
  }

  refused(error: SettingsError): void {
    this.update();
    this.announce(sayError(this.say, error));
  }

  readLayout(round: R): void {
    const { say, review } = this;
    this.announce(sentences(this.kit.speech.layout(say, round), review ? sayMoves(say, round) : this.#sayState(round)));
  }

  toggleReview(): void {
    const round = this.keeper.round!;
    this.redraw();
    try {
      this.review = this.review ? undefined : new ReviewWalk(this.kit.engine, round);
    } catch (error) {
      if (!(error instanceof TooTangledError)) throw error;
      this.reviewFailed = true;
      return this.announce(this.say.reviewFailed());
    }
    if (this.review) this.stepReview(0);
    else this.announce(sayResult(this.say, this.kit.speech, round));
  }

  stepReview(steps: number): void {
    this.redraw();
    this.review!.walk(steps);
    this.announce(sayStep(this.say, this.kit.speech, this.review!, this.keeper.round!));
  }

  /** The moves left, or the ending and what can be done next. */
  #sayState(round: R): string {
    const { say } = this;
    if (round.status === 'playing') return sayMoves(say, round);
    const { keys } = this;
    const couldImprove = round.status === 'lost' || round.moves.length > round.par;
    return sentences(
      sayResult(say, this.kit.speech, round),
      ...END_KEYS.map((row) => sayKeys(say, keys[row], row)),
      couldImprove && this.keeper.controls.includes('review') && say.reviewPrompt(),
    );
  }
}

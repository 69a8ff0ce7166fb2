import { nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { SettingsError } from '../../engine/errors.js';
import type { SettingChoice, SettingValue } from '../../engine/text.js';
import type { MoveOf, Round, Settings } from '../../engine/types.js';
import { settingsContext } from '../settings/context.js';
import { TopcardElement } from './base.js';
import { Consumer } from './context.js';
import { eventsOf, type ListenerMethod } from './events.js';
import { bindKeys } from './input/bindings.js';
import { InputController } from './input/controller.js';
import { FocusController } from './input/focus.js';
import type { Input } from './input/input.js';
import { intentOf } from './input/intents.js';
import type { GameKit } from './kit.js';
import { FitController } from './look/fit.js';
import { MotionController } from './look/motion.js';
import { RoundController } from './round/controller.js';
import type { Control } from './round/controls.js';
import type { Intent, SettingsIntent } from './round/intent.js';
import { type Change, errorOf, type State } from './round/state.js';
import { modeOf, type Scene } from './scene.js';
import { Announcer } from './text/announcer.js';
import { LanguageController } from './text/language.js';
import { narrate } from './text/narration.js';
import { sentences } from './text/words.js';
import { view } from './view/frame.js';
import { WrapperLink } from './wrapper-link.js';
import { CONTRACT_KEY, CONTRACT_VERSION, type WrappedGame } from './wrapper.js';

/** The intents by which a player changes the round of one deal. A wrapper is told of these. */
const isPlay = (kind: string): kind is 'play' | 'restart' | 'undo' | 'hint' =>
  ['play', 'restart', 'undo', 'hint'].includes(kind);

const isSameRound = (one: Round | null, other: Round | null): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

/**
 * What every game's element has in common: its settings, members and events.
 *
 * @fires {CustomEvent<{round: R, cause: StartCause, abandoned: R | null}>} topcard-start - A round began. `cause` is `initial`, `settings`, `new-deal`, `restart` or `restore`; `abandoned` is the unfinished round that it replaces, if that had a move.
 * @fires {CustomEvent<{round: R, move: MoveOf<R>}>} topcard-move - A move that cost one was made.
 * @fires {CustomEvent<{round: R}>} topcard-end - The round was won or lost. Fires after the last `topcard-move`, and again only after an undo.
 * @fires {CustomEvent<{round: R}>} topcard-undo - A move was taken back.
 * @fires {CustomEvent<{round: R, move: MoveOf<R>}>} topcard-hint - A hint pointed out a move. Asking for the same hint again does not fire it.
 * @fires {CustomEvent<{round: R}>} topcard-review - The review of a finished round was opened.
 * @fires {CustomEvent<{error: SettingsError}>} topcard-error - A setting was refused.
 *
 * @slot result - Replaces the visible result once the round is over. The announcement stays. Once a day or a lesson's game is done, it is shown under the result instead.
 *
 * @csspart board - The area where the cards lie.
 * @csspart card - Each card. It also has a part for its rank, from `rank-1` to `rank-13`, and for its suit: `spades`, `hearts`, `diamonds` or `clubs`.
 * @csspart top - A card that a move can take: the top of a column or pile, or the front of the row.
 * @csspart lifted - The card in the player's hand.
 * @csspart rank - The rank on a card.
 * @csspart suit - The suit on a card.
 * @csspart message - The text under the board: the goal, what to do next, the result or a step of the review.
 * @csspart controls - Each row of buttons: the bar's, and the ending's.
 * @csspart status - The row of counters.
 * @csspart help - The "How to play" disclosure.
 * @csspart result - The result of a finished round.
 * @csspart error - The message about a bad setting.
 * @csspart undo - The "Undo" button, when `controls` asks for it.
 * @csspart hint - The "Hint" button, when `controls` asks for it.
 * @csspart back - The button that steps back in a review.
 * @csspart forward - The button that steps forward in a review.
 * @csspart yes - The button that agrees to a question, such as whether to discard a round.
 * @csspart no - The "Keep playing" button beside it.
 * @csspart new-deal - The "New deal" button.
 * @csspart restart - The "Restart" button.
 * @csspart review - The "Review" button, there once the round is over.
 *
 * @cssprop --topcard-font - The font family. By default, the page's.
 * @cssprop --topcard-text - The colour of text on the board. By default black or white, to suit the board.
 * @cssprop --topcard-board - The colour behind the whole game.
 * @cssprop --topcard-card - The colour of a card's face.
 * @cssprop --topcard-card-text - The colour of ranks, and of the black suits. By default, to suit the card.
 * @cssprop --topcard-card-red - The colour of the red suits and, in Card Ladder, of their ranks. By default, to suit the card.
 * @cssprop --topcard-accent - The colour of the cursor and of the next action.
 * @cssprop --topcard-ok - The colour that marks where a card is wanted, and a win.
 * @cssprop --topcard-warning - The colour of warnings, errors and a loss.
 * @cssprop --topcard-radius - The corner radius of cards and buttons. The game's own corners take twice this.
 * @cssprop --topcard-card-width - The width of a card, where there is room for it.
 * @cssprop --topcard-motion - How long a card takes to glide. `0s` is no motion.
 */
export abstract class GameElement<R extends Round> extends TopcardElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    seed: {},
    cards: {},
    budget: {},
    deal: {},
    controls: {},
    view: {},
  };

  /** @ignore */
  declare addEventListener: ListenerMethod<R>;
  /** @ignore */
  declare removeEventListener: ListenerMethod<R>;

  /** @internal */
  readonly [CONTRACT_KEY] = CONTRACT_VERSION;

  readonly #kit: GameKit;
  readonly #given: Record<string, string | undefined> = {};
  readonly #round: RoundController;
  readonly #shared = new Consumer(this, settingsContext);
  readonly #language = new LanguageController(this, this.#shared);
  readonly #asWrapped: WrappedGame;
  readonly #link: WrapperLink;
  readonly #fit = new FitController(this);
  readonly #motion = new MotionController(this);
  readonly #focus = new FocusController(this);
  readonly #announcer = new Announcer(this);
  /** Events wait here while a listener runs, so that one which starts a round hears the old round's end first. */
  readonly #events: Event[] = [];

  protected constructor(kit: unknown) {
    super();
    this.#kit = kit as GameKit;
    this.#round = new RoundController(this, this.#kit);
    this.#asWrapped = {
      element: this,
      engine: this.#kit.engine,
      settings: this.#given,
      language: () => this.#language.tag,
      words: (section = this.#kit.section, english = this.#kit.english) => this.#language.words(section, english),
      announce: (text) => this.#announcer.announce(text),
      isTall: (round) => this.#kit.board.isTall(round),
      paper: (round) => this.#kit.paper(this.#asWrapped.words(), round),
    };
    this.#link = new WrapperLink(this.#asWrapped);
    new InputController(
      this,
      (input) => this.#onInput(input),
      () => this.#round.state.interaction.kind === 'dragging',
    );
  }

  /**
   * Any text of up to 200 characters: the same seed gives the same deal. `daily` is the player's date. Absent, it is random.
   * @attr
   */
  get seed(): string | null {
    return this.getSetting('seed');
  }
  set seed(value: SettingValue) {
    this.setSetting('seed', value);
  }

  /**
   * How many cards: 8 to 20 in Card Ladder (10 when absent), 4 to 13 in Stack Pops (7 when absent), or 8 to 13 with two piles (9).
   * @attr
   */
  get cards(): string | null {
    return this.getSetting('cards');
  }
  set cards(value: SettingValue) {
    this.setSetting('cards', value);
  }

  /**
   * The moves allowed: a whole number up to 999, `par`, `par+2` or `none`. Absent, par + 4 in Card Ladder and par + 3 in Stack Pops.
   * @attr
   */
  get budget(): string | null {
    return this.getSetting('budget');
  }
  set budget(value: Settings['budget']) {
    this.setSetting('budget', value);
  }

  /**
   * An exact layout, such as `Q 8 7 | 9 | 9 8 | K | J Q 10` in Card Ladder or `3 1 2 7 5 4 6` in Stack Pops.
   * @attr
   */
  get deal(): string | null {
    return this.getSetting('deal');
  }
  set deal(value: SettingValue) {
    this.setSetting('deal', value);
  }

  /**
   * Any of `new-deal`, `restart`, `review`, `undo` and `hint`, split by spaces, or `none`. Absent, the first three; with a `deal`, not `new-deal`.
   * @attr
   */
  get controls(): string | null {
    return this.getSetting('controls');
  }
  set controls(value: SettingChoice<Control | 'none'>) {
    this.setSetting('controls', value);
  }

  /**
   * `solution` opens on a shortest line to step through, and takes no move.
   * @attr
   */
  get view(): string | null {
    return this.getSetting('view');
  }
  set view(value: SettingChoice<'solution'>) {
    this.setSetting('view', value);
  }

  /** The round, or `null` while there has been no valid one. */
  get round(): R | null {
    return this.#settle().round as R | null;
  }

  /** Why the settings were refused, or `null`. */
  get error(): SettingsError | null {
    return errorOf(this.#settle());
  }

  /** Plays a move as the player would, announcement included, and says whether the cards moved. */
  play(move: MoveOf<R>): boolean {
    const { before, after } = this.#ask({ kind: 'play', move });
    if (after.round === before.round) return false;
    const made = JSON.stringify(after.round!.moves.at(-1));
    return this.#kit.engine.legalMoves(before.round!).some((legal) => JSON.stringify(legal) === made);
  }

  /** Starts the same deal again, with the same budget. */
  restart(): void {
    this.#ask({ kind: 'restart' });
  }

  /** Starts the next deal: the seed advances until the layout differs. */
  newDeal(): void {
    this.#ask({ kind: 'new-deal' });
  }

  /** Takes back the last move, also one that ended the round. It counts as an assist. */
  undo(): void {
    this.#ask({ kind: 'undo' });
  }

  /** Marks, speaks and returns the next move of a shortest line, or `null` when there is none. It counts as an assist. */
  hint(): MoveOf<R> | null {
    const { intent, after } = this.#ask({ kind: 'hint' });
    return (intent.kind === 'hint' && after.hint?.move) || null;
  }

  /** Opens the review, if the round is over. */
  review(): void {
    if (modeOf(this.#settle(), this.#link.instructions) === 'over') this.#ask({ kind: 'review' });
  }

  /** Resumes a stored round. Throws a `SettingsError`, and keeps the round in play, for a value that does not replay. */
  restore(round: unknown): void {
    const restored = this.#kit.engine.restore(round);
    // It takes the place of a first round that nobody has been told of.
    this.#settle();
    this.#commit(this.#allowed({ kind: 'restore', round: restored }));
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    if (!this.isConnected) return;
    this.#open();
    this.performUpdate();
    this.#focus.enter(options);
  }

  protected getSetting(name: string): string | null {
    return this.#given[name] ?? null;
  }

  protected setSetting(name: string, value: SettingValue): void {
    const text = String(value ?? '');
    this.#given[name] = text.trim() ? text : undefined;
    this.#link.settingsChanged();
  }

  /** Catches up just ahead of the render, so that no listener runs inside one. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    if (!this.#link.wrapper?.isBeingParsed()) {
      if (this.#round.isDueToOpen) this.#open();
      else this.#settle();
    }
    return super.scheduleUpdate();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { styles, isHidden } = this.#link.instructions;
    this.borrowStyles(styles);
    return isHidden ? nothing : view(this.#scene(), this.#fit.box, this.#language.tag);
  }

  #scene(): Scene {
    const kit = this.#kit;
    const { state } = this.#round;
    const { instructions } = this.#link;
    const controls = state.controls.filter((control) => !instructions.refuses?.includes(control));
    return {
      ...state,
      mode: modeOf(state, instructions),
      kit,
      instructions,
      controls,
      secret: state.round?.status === 'playing' && !state.review && kit.engine.hidesPar(state.round),
      say: this.#language.words(kit.section, kit.english),
      keys: bindKeys(kit.keys(state.round), this.#shared.value?.keys, controls),
    };
  }

  /** Applies the settings that have changed and the round that a wrapper wants shown, and again if a listener changes more. */
  #settle(): State {
    this.takeEarlyProperties();
    const { settings, round: wanted, error, isSuspended } = this.#link.ask();
    const { state } = this.#round;
    const round = wanted && isSameRound(wanted, state.round) ? state.round! : wanted;
    const intent: SettingsIntent = { kind: 'settings', given: { ...this.#given, ...settings }, round, error };
    const hasSeen = this.#round.hasSeen(intent);
    if (isSuspended || (hasSeen && (!round || round === state.round))) return state;
    const { after } = this.#commit(round && hasSeen && state.opened ? { kind: 'restore', round } : intent);
    return after === state ? state : this.#settle();
  }

  #open(): void {
    if (this.#settle().opened || this.#link.instructions.isSuspended) return;
    this.#commit({ kind: 'initial' });
    this.#settle();
  }

  /** The intent itself or, if it may not be acted on now, one that only moves the focus as it would have. */
  #allowed(intent: Intent, isOutdated = false): Intent {
    const { instructions } = this.#link;
    const needsLiveRound = intent.kind === 'play' || intent.kind === 'hint';
    const isRefused =
      instructions.refuses?.includes(intent.kind) ||
      (needsLiveRound && modeOf(this.#round.state, instructions) !== 'playing');
    return isRefused || isOutdated ? { kind: 'nothing', focus: intent.focus } : intent;
  }

  /** Acts on what the player or the page asks for. A move on a round that another tab has left behind is dropped. */
  #ask(intent: Intent): Change {
    this.#open();
    const { wrapper } = this.#link;
    const { round } = this.#round.state;
    if (wrapper && isPlay(intent.kind)) wrapper.refresh();
    return this.#commit(this.#allowed(intent, this.#settle().round !== round));
  }

  /** Says whether the game used the input. */
  #onInput(input: Input): boolean {
    const intent = intentOf(input, this.#scene());
    if (!intent) return false;
    this.#ask(intent);
    if (intent.kind === 'press') {
      // The game places the focus first, so that the wrapper can take it elsewhere.
      this.performUpdate();
      intent.button.press!();
    }
    this.#settle();
    // The next input must find the focus and the cards where this one has put them.
    this.performUpdate();
    return true;
  }

  /** Tells the wrapper what the player has done, and returns what the wrapper wants announced. */
  #report({ intent: { kind }, before, after: { round } }: Change): string | undefined {
    if (!round || round === before.round) return undefined;
    if (kind === 'settings') return this.#link.instructions.describeRound?.();
    if (!isPlay(kind)) return undefined;
    const news = this.#link.wrapper?.report(this.#asWrapped, { kind, round });
    this.#link.ask();
    return news;
  }

  /** The one place where anything changes: the state first, then the announcement, then the events. */
  #commit(intent: Intent): Change {
    const change = this.#round.apply(intent);
    const isHeard = change.before.opened || intent.kind === 'restore';
    const news = isHeard && this.#report(change);
    this.#motion.follow(change);
    this.#focus.follow(change);
    if (isHeard) this.#announcer.announce(sentences(narrate(change, this.#scene(), this.#focus.isWithin), news));
    this.#events.push(...eventsOf(change));
    while (this.#events.length) this.dispatchEvent(this.#events.shift()!);
    return change;
  }
}

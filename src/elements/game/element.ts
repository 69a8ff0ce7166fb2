import { nothing, type TemplateResult } from 'lit';
import type { SettingsError } from '../../engine/errors.js';
import { GAME_SETTINGS } from '../../engine/table.js';
import type { SettingValue } from '../../engine/text.js';
import type { MoveOf, Round, Settings } from '../../engine/types.js';
import { settingsContext } from '../settings/context.js';
import { propertiesOf, TopcardElement } from './base.js';
import { Consumer } from './context.js';
import { eventsOf, type ListenerMethod } from './events.js';
import { InputController } from './input/controller.js';
import { FocusController } from './input/focus.js';
import type { Input } from './input/input.js';
import { intentOf } from './input/intents.js';
import type { GameKit } from './kit.js';
import { FitController } from './look/fit.js';
import { MotionController } from './look/motion.js';
import { RoundController } from './round/controller.js';
import { type Intent, isLegalIn, isSame, type SettingsIntent } from './round/intent.js';
import { type Change, changeOnShow, errorOf, onShow, type State } from './round/state.js';
import { modeOf, type Scene, sceneOf } from './scene.js';
import { Announcer } from './text/announcer.js';
import { LanguageController } from './text/language.js';
import type { GameValues } from './text/messages.js';
import { narrate } from './text/narration.js';
import { view } from './view/frame.js';
import { WrapperLink } from './wrapper-link.js';
import type { WrappedGame } from './wrapper.js';

/** The intents by which a player changes the round of one deal. A wrapper is told of these. */
const isPlay = (kind: string): kind is 'play' | 'restart' | 'undo' | 'hint' =>
  ['play', 'restart', 'undo', 'hint'].includes(kind);

/**
 * What every game's element has in common: its settings, members and events.
 *
 * @fires {CustomEvent<{round: R, cause: StartCause, abandoned: R | null}>} topcard-start - A round began. `cause` is `initial`, `settings`, `new-deal`, `restart` or `restore`. If it replaced an unfinished round that had at least one move, `abandoned` is that round.
 * @fires {CustomEvent<{round: R, move: MoveOf<R>}>} topcard-move - The player or `play()` made a move that counts against the budget.
 * @fires {CustomEvent<{round: R}>} topcard-end - The round was won or lost. It fires after the last `topcard-move`, and fires again only if an undo reopens the round.
 * @fires {CustomEvent<{round: R}>} topcard-undo - A move was taken back.
 * @fires {CustomEvent<{round: R, move: MoveOf<R>}>} topcard-hint - A hint pointed out a move. Asking for the same hint again does not fire it.
 * @fires {CustomEvent<{round: R}>} topcard-review - The review of a finished round was opened.
 * @fires {CustomEvent<{round: R}>} topcard-reveal - The player stepped forward in a review to the first move of a better line than their own. A page that counts this as help can warn of it with the message `revealWarning`.
 * @fires {CustomEvent<{error: SettingsError}>} topcard-error - A setting was refused.
 *
 * @slot result - Your own content, which replaces the visible result once the round is over. Screen readers still hear the usual result. Once a day or a lesson's game is done, it is shown under the result instead.
 *
 * @csspart board - The area where the cards lie.
 * @csspart card - Each card. It also has a part for its rank, from `rank-1` to `rank-13`, and one for its suit: `spades`, `hearts`, `diamonds` or `clubs`.
 * @csspart top - A card that a move can take: the top of a column or pile, or the front of the row.
 * @csspart lifted - The card that the player has picked up.
 * @csspart rank - The rank on a card.
 * @csspart suit - The suit on a card.
 * @csspart title - The game's title at the top, or inside a daily its `name`. A box under 400 px tall has no room for it.
 * @csspart status - The counters: the moves left, or the moves made after a win, and par at the top and, in Stack Pops, "Shortest from here" under the board.
 * @csspart meter - The strip by the counters, which has one cell for each move of the budget.
 * @csspart message - The text under the board: the goal, what to do next, a question, the result or a step of the review.
 * @csspart result - The result of a finished round.
 * @csspart note - The text of the `note` setting.
 * @csspart error - The message about a setting that was refused.
 * @csspart controls - Each row of buttons: the one at the top, and the one under an ending, a question or a review.
 * @csspart button - Every button. Most buttons also have a part of their own.
 * @csspart menu - The open menu, which holds the buttons that do not fit at the top.
 * @csspart help - "How to play": its button, and the help that it opens.
 * @csspart play - The button at the foot of the help, which closes it.
 * @csspart try-it - The "Try it" button beside it, which teaches the game with a tiny deal.
 * @csspart leave - The buttons that go back from "Try it" to the round.
 * @csspart solution - The numbered moves of `view="solution"`, which are shown only in print.
 * @csspart new-deal - The "New deal" button.
 * @csspart restart - The "Restart" button.
 * @csspart undo - The "Undo" button, when `controls` asks for it.
 * @csspart hint - The "Hint" button, when `controls` asks for it.
 * @csspart review - The "Review" button of a finished round, and the "Close" button of the review.
 * @csspart back - The button that steps back in a review or a solution.
 * @csspart forward - The button that steps forward in a review or a solution.
 * @csspart yes - The button that agrees to a question, such as whether to discard a round.
 * @csspart no - The "Keep playing" button beside it.
 * @csspart give-up - Inside a daily or a lesson, the "Give up" button.
 * @csspart onward - Inside a daily or a lesson, the button of an ending that leads on, such as "Next game".
 * @csspart share - Inside a daily, the "Share" button.
 * @csspart stats - Inside a daily, the streak and the other figures in the ending.
 * @csspart today - Inside a daily, the button that goes back to today's puzzle.
 * @csspart day-result - Inside a daily, the button that goes back from a replay to the day's result.
 * @csspart past-days - Inside a daily, the button that opens the calendar.
 * @csspart calendar - Inside a daily, the grid of days in the calendar.
 * @csspart day - Inside a daily, each day of the calendar that can be opened.
 * @csspart week - Inside a daily, the last seven days in the ending. Each of them is also a `day`.
 * @csspart wins - Inside a daily, the button that opens the chart of wins by try.
 * @csspart chart - Inside a daily, that chart.
 * @csspart yesterday - Inside a daily, the button that goes back to yesterday's unfinished round.
 * @csspart easier - Inside a daily that is weekly, the button that offers level 1 to a player who has never won.
 * @csspart tile - Inside a daily with `view="tile"`, the link. It holds `tile-picture`, `tile-name`, `tile-note`, `tile-level`, `tile-action` and `tile-streak`.
 * @csspart move-device - Inside a daily, the "Move to another device" button.
 * @csspart summary - Inside a lesson, the "Summary" button.
 * @csspart next - Inside a lesson, the "Next game" button at the top or in the menu.
 * @csspart previous - Inside a lesson, the "Previous game" button.
 *
 * @cssstate playing - The round is in play, as in `card-ladder:state(playing)`.
 * @cssstate won - The round has been won.
 * @cssstate lost - The round has been lost.
 *
 * @cssprop --topcard-font - The font family. The default is the page's.
 * @cssprop --topcard-text - The colour of text on the board. The default is black or white, whichever suits the board.
 * @cssprop --topcard-board - The colour behind the whole game. The default is a warm paper, or navy on a dark page.
 * @cssprop --topcard-card - The colour of a card's face. The default is off-white.
 * @cssprop --topcard-card-text - The colour of the black suits and their ranks. The default suits the card's colour.
 * @cssprop --topcard-card-red - The colour of the red suits and their ranks. The default suits the card's colour.
 * @cssprop --topcard-accent - The colour of the cursor, a hint and the main button. The default is blue on a light board, and gold on a dark one.
 * @cssprop --topcard-ok - The colour that marks where a card is wanted, the moves left and a win. The default is a green that suits the board.
 * @cssprop --topcard-warning - The colour of warnings, errors, mistakes and a loss. The default is a rust that suits the board.
 * @cssprop --topcard-radius - The corner radius of buttons, which `999px` makes pills. Cards follow it up to 12px, unless `--topcard-card-radius` is set. The default is `7px`.
 * @cssprop --topcard-card-radius - The corner radius of cards. The trays and the game's own corners follow it. The default follows `--topcard-radius`.
 * @cssprop --topcard-card-width - The width of a card, where there is room for it. By default, cards are as large as the box allows.
 * @cssprop --topcard-motion - How long a card takes to glide. The default is `0.2s`, and `0s` turns motion off.
 */
export abstract class GameElement<R extends Round> extends TopcardElement {
  /** @internal */
  static override properties = propertiesOf(GAME_SETTINGS);

  /** @ignore */
  declare addEventListener: ListenerMethod<R>;
  /** @ignore */
  declare removeEventListener: ListenerMethod<R>;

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
  #early: 'waiting' | 'taking' | 'taken' = 'waiting';
  #states: CustomStateSet | undefined;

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
      paper: (round) => this.#kit.paper(this.#asWrapped.words(), round),
    };
    this.#link = new WrapperLink(this.#asWrapped);
    new InputController(
      this,
      (input) => this.#onInput(input),
      () => onShow(this.#round.state).interaction.kind === 'dragging',
    );
  }

  /** Any text of up to 200 characters. The same seed always gives the same deal, and `daily` stands for the player's date. The default is a random seed. */
  get seed(): string | null {
    return this.getSetting('seed');
  }
  set seed(value: SettingValue) {
    this.setSetting('seed', value);
  }

  /** Any text, read as a seed is. Each series has its own deals for the same seeds and dates. By default, there is no series. */
  get series(): string | null {
    return this.getSetting('series');
  }
  set series(value: SettingValue) {
    this.setSetting('series', value);
  }

  /** How hard the deal is, from 1 to 7, in place of `cards` and `difficulty`. `weekly` is level 1 on Monday and 7 on Sunday. Its seed must be a date, and is `daily` unless you give one. By default, there is no level. */
  get level(): string | null {
    return this.getSetting('level');
  }
  set level(value: Settings['level']) {
    this.setSetting('level', value);
  }

  /** How many cards to deal. Card Ladder takes 8 to 20, and Stack Pops takes 4 to 13, or 8 to 13 with two piles. The default is 10 in Card Ladder, 7 in Stack Pops, and 9 with two piles. */
  get cards(): string | null {
    return this.getSetting('cards');
  }
  set cards(value: SettingValue) {
    this.setSetting('cards', value);
  }

  /** How many moves the player has: a whole number up to 999, `par`, a sum such as `par+2`, or `none` for no limit. The default is par + 4 in Card Ladder and par + 3 in Stack Pops. */
  get budget(): string | null {
    return this.getSetting('budget');
  }
  set budget(value: Settings['budget']) {
    this.setSetting('budget', value);
  }

  /** An exact layout, such as `Q 8 7 | 9 | 9 8 | K | J Q 10` in Card Ladder or `3 1 2 7 5 4 6` in Stack Pops. By default, the cards are dealt from the seed. */
  get deal(): string | null {
    return this.getSetting('deal');
  }
  set deal(value: SettingValue) {
    this.setSetting('deal', value);
  }

  /** Which buttons to offer: any of `new-deal`, `restart`, `review`, `undo` and `hint`, separated by spaces, or `none`. The default is the first three, without `new-deal` if there is a `deal`. */
  get controls(): string | null {
    return this.getSetting('controls');
  }
  set controls(value: Settings['controls']) {
    this.setSetting('controls', value);
  }

  /** Set it to `solution` to show a shortest solution that the reader steps through, in place of a round to play. By default, the game is played. */
  get view(): string | null {
    return this.getSetting('view');
  }
  set view(value: Settings['view']) {
    this.setSetting('view', value);
  }

  /** Up to 200 characters of plain text, which is shown above the board, spoken on entering it, and printed on a lesson's worksheet. Changing it does not deal again. */
  get note(): string | null {
    return this.getSetting('note');
  }
  set note(value: SettingValue) {
    this.setSetting('note', value);
  }

  /** The round on the board, as a frozen object that can be stored as JSON. It is `null` until the settings have been valid once. */
  get round(): R | null {
    return this.#settle().round as R | null;
  }

  /** Why the settings were refused, or `null` if they were not. */
  get error(): SettingsError | null {
    return errorOf(this.#settle());
  }

  /** Plays a move and announces it, as if the player had made it. It returns `true` if the move was legal, and `false` if it was refused. */
  play(move: MoveOf<R>): boolean {
    const { before, after } = this.#ask({ kind: 'play', move });
    if (after.round === before.round) {
      // The engine throws for a value that is no move, and that must not depend on whether the round is over.
      if (before.round) this.#kit.engine.play(before.round, move);
      return false;
    }
    return isLegalIn(this.#kit.engine, { before: before.round!, move: after.round!.moves.at(-1) });
  }

  /** Starts the same deal again with the same budget. Unlike the button, it does not ask first. */
  restart(): void {
    this.#ask({ kind: 'restart' });
  }

  /** Starts the next deal, which always has a different layout. Unlike the button, it does not ask first. */
  newDeal(): void {
    this.#ask({ kind: 'new-deal' });
  }

  /** Takes back the last move, even one that ended the round. It counts as an assist. */
  undo(): void {
    this.#ask({ kind: 'undo' });
  }

  /** Marks, announces and returns the next move of a shortest solution, which counts as an assist. If the round can no longer be won, it returns `null` and counts nothing. */
  hint(): MoveOf<R> | null {
    const { intent, after } = this.#ask({ kind: 'hint' });
    return (intent.kind === 'hint' && after.hint?.move) || null;
  }

  /** Opens the review, if the round is over. */
  review(): void {
    if (modeOf(this.#settle(), this.#link.instructions) === 'over') this.#ask({ kind: 'review' });
  }

  /** Resumes a `round` that you stored earlier. If its moves cannot be replayed, it throws a `SettingsError` and keeps the present round. */
  restore(round: unknown): void {
    const restored = this.#kit.engine.restore(round);
    // It takes the place of a first round that nobody has been told of.
    this.#settle();
    this.#commit(this.#allowed({ kind: 'restore', round: restored }));
  }

  /** Moves the focus to the board. */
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

  /** Lit applies early properties only in an update. This one draws nothing, because there is no round to draw yet. */
  protected override takeEarlyProperties(): void {
    if (this.#early !== 'waiting') return;
    this.#early = 'taking';
    super.takeEarlyProperties();
    this.#early = 'taken';
    this.requestUpdate();
  }

  protected override shouldUpdate(): boolean {
    return this.#early !== 'taking';
  }

  protected override render(): TemplateResult | typeof nothing {
    const { styles, isHidden } = this.#link.instructions;
    this.borrowStyles(styles);
    return isHidden ? nothing : view(this.#scene(), this.#fit.box, this.#language.tag);
  }

  #scene(): Scene {
    const say = this.#asWrapped.words<GameValues>();
    return sceneOf(this.#kit, this.#round.state, this.#link.instructions, say, this.#shared.value?.keys);
  }

  /** Applies the settings that have changed and the round that a wrapper wants shown, and again if a listener changes more. */
  #settle(): State {
    this.takeEarlyProperties();
    const { settings, round: wanted, error, isSuspended } = this.#link.ask();
    const { state } = this.#round;
    const round = wanted && isSame(wanted, state.round) ? state.round! : wanted;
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
    // The first render makes the live region, in which the change is announced.
    if (!this.hasUpdated && this.isConnected) this.performUpdate();
    const { wrapper } = this.#link;
    const { round } = this.#round.state;
    if (wrapper && isPlay(intent.kind)) wrapper.refresh();
    return this.#commit(this.#allowed(intent, this.#settle().round !== round));
  }

  /** Each move of several is one of its own, for the events and the wrapper. They stop if anything else changes the round. */
  #askUntilDone(intent: Intent): void {
    const { intent: asked, before, after } = changeOnShow(this.#ask(intent));
    if (asked.kind !== 'play' || !asked.untilEnd || after.round === before.round) return;
    if (after.round!.status === 'playing' && isSame(after.round, onShow(this.#settle()).round))
      this.#askUntilDone(intent);
  }

  /** Says whether the game used the input. */
  #onInput(input: Input): boolean {
    const intent = !this.#link.instructions.tile && intentOf(input, this.#scene());
    if (!intent) return false;
    this.#askUntilDone(intent);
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

  #showStatus({ before, after }: Change): void {
    if (after.round?.status === before.round?.status) return;
    try {
      /* eslint-disable topcard/compat -- A browser that lacks these goes without. */
      this.#states ??= this.attachInternals().states;
      this.#states.clear();
      this.#states.add(after.round!.status);
      /* eslint-enable topcard/compat */
    } catch {
      // An older browser has no custom states, or takes only names that start with two dashes.
    }
  }

  /** The one place where anything changes: the state first, then the announcement, then the events. */
  #commit(intent: Intent): Change {
    const change = this.#round.apply(intent);
    const isHeard = change.before.opened || intent.kind === 'restore';
    const news = isHeard && this.#report(change);
    const shown = changeOnShow(change);
    this.#motion.follow(shown);
    this.#focus.follow(shown);
    this.#showStatus(change);
    if (isHeard && !this.#link.instructions.tile)
      this.#announcer.announce(narrate(change, this.#scene(), this.#focus.isWithin, this.#focus.isOffBoard, news));
    this.#events.push(...eventsOf(change));
    while (this.#events.length) this.dispatchEvent(this.#events.shift()!);
    return change;
  }
}

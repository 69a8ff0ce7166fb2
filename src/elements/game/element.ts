import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import type { SettingsError } from '../../engine/errors.js';
import type { SettingValue } from '../../engine/text.js';
import type { MoveOf, Round } from '../../engine/types.js';
import type { GameKit } from './board.js';
import type { ListenerMethod } from './events.js';
import { onKey } from './input.js';
import { listenForKeys } from './keyboard.js';
import type { GameValues } from './messages.js';
import { adoptSheets } from './sheets.js';
import { GameTable } from './table.js';
import { takeOverProperties } from './upgrade.js';
import { view } from './view.js';

/**
 * What every game's element has in common: its settings, members and events.
 *
 * @fires {CustomEvent<{round: R, cause: StartCause, abandoned: R | null}>} topcard-start - A round began. `cause` is `initial`, `settings`, `new-deal`, `restart` or `restore`; `abandoned` is the unfinished round that it replaces, if that had a move.
 * @fires {CustomEvent<{round: R, move: MoveOf<R>}>} topcard-move - A move that cost one was made.
 * @fires {CustomEvent<{round: R}>} topcard-end - The round was won or lost. Fires once, after the last `topcard-move`.
 * @fires {CustomEvent<{error: SettingsError}>} topcard-error - A setting was refused.
 *
 * @slot result - Replaces the visible result once the round is over. The announcement stays.
 *
 * @csspart board - The area where the cards lie.
 * @csspart card - Each card.
 * @csspart status - The row of counters.
 * @csspart help - The "How to play" disclosure.
 * @csspart result - The result of a finished round.
 * @csspart error - The message about a bad setting.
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
export abstract class GameElement<R extends Round> extends LitElement {
  /** @internal */
  static settings: readonly string[] = ['seed', 'cards', 'budget', 'deal', 'controls'];

  /** @internal */
  static override get observedAttributes(): string[] {
    // The script-tag bundles leave out Lit's reactive properties, and with them its own list.
    return [...this.settings, ...(super.observedAttributes ?? [])];
  }

  /** @ignore */
  declare addEventListener: ListenerMethod<R>;
  /** @ignore */
  declare removeEventListener: ListenerMethod<R>;

  readonly #table: GameTable<R>;
  /** Attributes that the upgrade is about to report, and that a property set since has overruled. */
  readonly #overruled: Set<string>;

  protected constructor(kit: unknown) {
    super();
    this.#table = new GameTable(this, kit as GameKit<R, GameValues>);
    const early = takeOverProperties(this, new.target.settings);
    this.#overruled = new Set(early.filter((name) => this.hasAttribute(name)));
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
   * How many cards: 8 to 20 in Card Ladder (10 when absent), 4 to 13 in Stack Pops (7 when absent).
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
  set budget(value: SettingValue) {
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
   * Any of `new-deal`, `restart` and `review`, split by spaces, or `none`. Absent, all; with a `deal`, all but `new-deal`.
   * @attr
   */
  get controls(): string | null {
    return this.getSetting('controls');
  }
  set controls(value: SettingValue) {
    this.setSetting('controls', value);
  }

  /** The round, or `null` while there has been no valid one. */
  get round(): R | null {
    return this.#table.keeper.settle().round;
  }

  /** Why the settings were refused, or `null`. */
  get error(): SettingsError | null {
    return this.#table.keeper.settle().error;
  }

  /** Plays a move as the player would, announcement included, and says whether the cards moved. */
  play(move: MoveOf<R>): boolean {
    return this.#table.play(move);
  }

  /** Starts the same deal again, with the same budget. */
  restart(): void {
    this.#table.keeper.restart();
  }

  /** Starts the next deal: the seed advances until the layout differs. */
  newDeal(): void {
    this.#table.keeper.newDeal();
  }

  /** Resumes a stored round. Throws a `SettingsError`, and keeps the round in play, for a value that does not replay. */
  restore(round: unknown): void {
    this.#table.keeper.restore(round);
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.shadowRoot?.querySelector<HTMLElement>('[tabindex="0"]')?.focus(options);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback?.(name, old, value);
    if (!this.#overruled.delete(name)) this.setSetting(name, value);
  }

  /** @internal */
  adoptedCallback(): void {
    adoptSheets(this.shadowRoot, this.#table.kit.styles);
  }

  protected getSetting(name: string): string | null {
    return this.#table.keeper.given[name] ?? null;
  }

  protected setSetting(name: string, value: SettingValue): void {
    this.#table.keeper.set(name, value);
    this.requestUpdate();
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    this.adoptedCallback();
    listenForKeys(root, (event, press) => onKey(this.#table, event, press));
    return root;
  }

  protected override willUpdate(): void {
    this.#table.keeper.settle();
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot!.activeElement;
    super.update(changed);
    // The render may have taken away the focused button.
    if (focused && !focused.isConnected) this.focus({ preventScroll: true });
  }

  protected override updated(): void {
    if (this.isConnected) this.#table.keeper.open();
  }

  protected override render(): TemplateResult {
    return view(this.#table);
  }
}

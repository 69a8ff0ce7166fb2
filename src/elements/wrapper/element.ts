import { css, html, nothing, type PropertyDeclaration, type TemplateResult } from 'lit';
import type { PlayRequest } from '../../progress/tries.js';
import { browserStore } from '../../storage/browser.js';
import type { Store } from '../../storage/store.js';
import { TopcardElement } from '../game/base.js';
import { Consumer, Provider } from '../game/context.js';
import { LanguageController } from '../game/text/language.js';
import { sentences } from '../game/text/words.js';
import { CONTRACT_VERSION, type Instructions, type WrappedGame, wrapperContext } from '../game/wrapper.js';
import { settingsContext } from '../settings/context.js';
import { attempt, sayWrapperError, type WrapperError } from './errors.js';
import { GameList } from './games.js';
import { wrapperWords } from './messages.js';
import { ALL_PLAY } from './tries.js';

const SUSPENDED: Instructions = { isSuspended: true, isHidden: true, refuses: ALL_PLAY };
/** The games of contract version 1 call these. They are left to themselves, and the wrapper reports the mix. */
const VERSION_1_METHODS = { brief: () => undefined, follow: () => undefined };

/** A wrapper at one moment. While there is an error or no game, `snapshot` is the last one that was valid. */
interface Status<Snapshot> {
  readonly snapshot: Snapshot | undefined;
  readonly error: WrapperError | null;
  readonly isValid: boolean;
}

/**
 * What the daily and the lesson have in common. `Settings` is what the attributes and the games inside mean.
 * A `Snapshot` is those settings together with the player's state.
 *
 * A change on the page or in storage only marks the snapshot as stale. Reading works out a new one, which saves nothing
 * and fires nothing. `apply` is the one method that makes a snapshot count.
 */
export abstract class WrapperElement<Settings, Snapshot extends { readonly store: Store }> extends TopcardElement {
  /** @internal */
  static override styles = css`
    :host(:not([hidden])) {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
    /* The game sizes itself by these, so it is given the wrapper's own. */
    slot,
    ::slotted(*) {
      min-height: 100%;
      max-height: inherit;
      aspect-ratio: inherit;
      height: inherit;
    }
    p {
      margin: 0;
      padding: 0.6em;
      border: 2px solid;
      overflow-wrap: anywhere;
    }
  `;

  readonly #language = new LanguageController(this, new Consumer(this, settingsContext));
  readonly #games = new GameList(this, () => this.settingsChanged());
  readonly #section: readonly [name: string, english: object];
  #applied: Status<Snapshot> = { snapshot: undefined, error: null, isValid: false };
  /** These two are caches. They are emptied when what they were worked out from may have changed. */
  #settings: { readonly value?: Settings; readonly error?: WrapperError } | undefined;
  #status: Status<Snapshot> | undefined;
  #isSaving = false;
  /** Tells the player, until the next move, that play is not being saved. */
  #notice: string | undefined;
  #unsubscribe: (() => void) | undefined;

  /** Takes the name of the wrapper's own section of `messages`, and its English. */
  protected constructor(section: string, english: object) {
    super();
    this.#section = [section, english];
    const games = this.#games;
    new Provider(this, {
      context: wrapperContext,
      initialValue: {
        ...VERSION_1_METHODS,
        version: CONTRACT_VERSION,
        element: this,
        join: (game) => games.join(game),
        leave: (game) => games.leave(game),
        isBeingParsed: () => games.isBeingParsed,
        instructionsFor: (game) => this.#instructionsFor(game),
        refresh: () => (this.#status = undefined),
        report: (game, request) => this.#report(game, request),
      },
    });
  }

  /** Why an attribute or the games inside were refused, or `null` if they were not. */
  get error(): WrapperError | null {
    return this.#current.error;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#unsubscribe = browserStore().subscribe((key) => {
      const { snapshot } = this.#applied;
      if (!this.#isSaving && (!key || (snapshot && this.dependsOn(snapshot, key)))) this.markStale();
    });
    this.settingsChanged();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  /** @internal */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    if (name) this.#settings = this.#status = undefined;
    super.requestUpdate(name, old, options);
  }

  /**
   * Reads the attributes and the games' settings. Throws a `SettingsError`. Returns nothing if there is no game, or if
   * the game is to show an error of its own.
   */
  protected abstract readSettings(games: readonly WrappedGame[]): Settings | undefined;
  /** Works out the snapshot that follows `last`, from the settings, storage and the clock. It changes nothing. */
  protected abstract load(settings: Settings, last: Snapshot | undefined): Snapshot;
  /** Saves a snapshot, and fires the wrapper's own events. `isRequested` says that a request made it, and not `load`. */
  protected abstract save(snapshot: Snapshot, before: Snapshot | undefined, isRequested: boolean): void;
  /** Whether a change to this key of storage matters. */
  protected abstract dependsOn(snapshot: Snapshot, key: string): boolean;
  protected abstract instructionsFor(snapshot: Snapshot, game: WrappedGame): Instructions;
  /** Applies what the player did to a game's round, and returns the text to announce. */
  protected abstract play(snapshot: Snapshot, game: WrappedGame, request: PlayRequest): string;

  /** The latest valid snapshot, if there has been one. */
  protected get snapshot(): Snapshot | undefined {
    return this.#current.snapshot;
  }

  /** The snapshot to make a request against. Another tab may have played a moment ago, so storage is read again. */
  protected get freshSnapshot(): Snapshot | undefined {
    this.#status = undefined;
    return this.snapshot;
  }

  /** Makes the result of a request the present snapshot, and saves it. Given none, it applies what reading gives. */
  protected apply(requested?: Snapshot): void {
    const before = this.#applied;
    const { error, isValid } = this.#current;
    const snapshot = requested ?? this.snapshot;
    this.#applied = this.#status = { snapshot, error, isValid };
    if (error && error.message !== before.error?.message) this.fire('topcard-error', { error });
    if (!snapshot || snapshot === before.snapshot) return;
    this.#isSaving = true;
    this.save(snapshot, before.snapshot, !!requested);
    this.#isSaving = false;
  }

  /** Storage or the date may have changed. An error may have been one of timing, so the settings are then read again too. */
  protected markStale(): void {
    if (this.#settings?.error) this.#settings = undefined;
    this.#status = undefined;
    this.requestUpdate();
  }

  protected settingsChanged(): void {
    this.#settings = undefined;
    this.markStale();
  }

  /** Has the games ask for their instructions again. */
  protected redraw(): void {
    this.#games.redraw();
  }

  /** Fires an event after the present script has finished, so that it follows the events of the game itself. */
  protected fire(type: string, detail: object): void {
    queueMicrotask(() => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })));
  }

  /** The snapshot that was applied last. A render uses it, because the first render comes before the games have joined. */
  protected get appliedSnapshot(): Snapshot | undefined {
    return this.#applied.snapshot;
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    if (!this.#games.isBeingParsed) {
      this.apply();
      this.redraw();
    }
    return super.scheduleUpdate();
  }

  protected override render(): TemplateResult {
    const { error } = this.#applied;
    const message = error && sayWrapperError(this.#language, this.#section, error);
    return html`${message ? html`<p part="error" role="alert" lang=${this.#language.tag ?? nothing} .textContent=${message}></p>` : nothing}
      <slot ?hidden=${error} @slotchange=${() => error && this.markStale()}></slot>`;
  }

  get #current(): Status<Snapshot> {
    return (this.#status ??= this.#workOutStatus());
  }

  #workOutStatus(): Status<Snapshot> {
    const { value, error } = (this.#settings ??= attempt(() => {
      this.#games.refuseForeign();
      const settings = this.readSettings(this.#games.inOrder);
      this.#games.refuseNone();
      return settings;
    }));
    const last = this.#applied.snapshot;
    return { snapshot: value ? this.load(value, last) : last, error: error ?? null, isValid: !!value };
  }

  #instructionsFor(game: WrappedGame): Instructions {
    if (!this.#games.has(game)) return {};
    const { snapshot, error, isValid } = this.#current;
    if (snapshot && isValid) return { notice: this.#notice, ...this.instructionsFor(snapshot, game) };
    return error ? SUSPENDED : { settings: { view: undefined }, refuses: ALL_PLAY };
  }

  #report(game: WrappedGame, request: PlayRequest): string {
    const { snapshot, isValid } = this.#current;
    if (!snapshot || !isValid || !this.#games.has(game)) return '';
    const news = this.play(snapshot, game, request);
    this.#notice = request.kind === 'play' && snapshot.store.takeWarning() ? wrapperWords(game).unsaved() : undefined;
    return sentences(news, this.#notice);
  }
}

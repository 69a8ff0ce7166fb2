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
import { BlanksController } from './blanks.js';
import { sayWrapperError, type WrapperError } from './errors.js';
import { keepFieldKeys } from './field-keys.js';
import { GameList } from './games.js';
import { wrapperWords } from './messages.js';
import { SaveLoop } from './save-loop.js';
import { ALL_PLAY } from './tries.js';

const SUSPENDED: Instructions = { isSuspended: true, isHidden: true, refuses: ALL_PLAY };

/** What the daily and the lesson have in common. It joins a `SaveLoop`, whose steps each of them gives, to the page. */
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
  readonly #loop = new SaveLoop<Settings, Snapshot>({
    readSettings: () => {
      const settings = this.readSettings(this.#games.inOrder);
      this.#games.refuseNone();
      return settings;
    },
    load: (settings, last) => this.load(settings, last),
    save: (snapshot, before, isRequested) => this.save(snapshot, before, isRequested),
    dependsOn: (snapshot, key) => this.dependsOn(snapshot, key),
    onStale: () => this.requestUpdate(),
    onError: (error) => this.fire('topcard-error', { error }),
  });
  /** Tells the player, until the next move, that play is not being saved. */
  #notice: string | undefined;
  #unsubscribe: (() => void) | undefined;

  /** Takes the name of the wrapper's own section of `messages`, and its English. */
  protected constructor(section: string, english: object) {
    super();
    this.#section = [section, english];
    const games = this.#games;
    new BlanksController(this);
    keepFieldKeys(this, (host) => host === this || games.inOrder.some(({ element }) => element === host));
    new Provider(this, {
      context: wrapperContext,
      initialValue: {
        version: CONTRACT_VERSION,
        element: this,
        join: (game) => games.join(game),
        leave: (game) => games.leave(game),
        isBeingParsed: () => games.isBeingParsed,
        instructionsFor: (game) => this.#instructionsFor(game),
        refresh: () => void this.#loop.reread(),
        report: (game, request) => this.#report(game, request),
      },
    });
  }

  /** Why an attribute or the games inside were refused, or `null` if they were not. */
  get error(): WrapperError | null {
    return this.#loop.current.error;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#unsubscribe = this.#loop.watch(browserStore());
    this.settingsChanged();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  /** @internal */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    if (name) this.settingsChanged();
    super.requestUpdate(name, old, options);
  }

  // `Steps` describes these four. `save` also fires the wrapper's own events.
  protected abstract readSettings(games: readonly WrappedGame[]): Settings | undefined;
  protected abstract load(settings: Settings, last: Snapshot | undefined): Snapshot;
  protected abstract save(snapshot: Snapshot, before: Snapshot | undefined, isRequested: boolean): void;
  protected abstract dependsOn(snapshot: Snapshot, key: string): boolean;

  protected abstract instructionsFor(snapshot: Snapshot, game: WrappedGame): Instructions;
  /** Applies what the player did to a game's round, and returns the text to announce. */
  protected abstract play(snapshot: Snapshot, game: WrappedGame, request: PlayRequest): string;

  /** The latest valid snapshot, if there has been one. */
  protected get snapshot(): Snapshot | undefined {
    return this.#loop.current.snapshot;
  }

  protected get freshSnapshot(): Snapshot | undefined {
    return this.#loop.reread();
  }

  protected apply(requested?: Snapshot): void {
    this.#loop.apply(requested);
  }

  protected markStale(): void {
    this.#loop.markStale();
  }

  protected settingsChanged(): void {
    this.#loop.settingsChanged();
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
    return this.#loop.applied.snapshot;
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    // Lit also calls this for an update that has since been made early, and the games must not draw again for that.
    if (this.isUpdatePending && !this.#games.isBeingParsed) {
      this.apply();
      this.redraw();
    }
    return super.scheduleUpdate();
  }

  protected override render(): TemplateResult {
    const { error } = this.#loop.applied;
    const message = error && sayWrapperError(this.#language, this.#section, error);
    return html`${message ? html`<p part="error" role="alert" lang=${this.#language.tag ?? nothing} .textContent=${message}></p>` : nothing}
      <slot ?hidden=${error} @slotchange=${() => error && this.markStale()}></slot>`;
  }

  #instructionsFor(game: WrappedGame): Instructions {
    if (!this.#games.has(game)) return {};
    const { snapshot, error, isValid } = this.#loop.current;
    if (snapshot && isValid)
      return { ...this.instructionsFor(snapshot, game), ...(this.#notice && { notice: this.#notice }) };
    return error ? SUSPENDED : { settings: { view: undefined }, refuses: ALL_PLAY };
  }

  #report(game: WrappedGame, request: PlayRequest): string {
    const { snapshot, isValid } = this.#loop.current;
    if (!snapshot || !isValid || !this.#games.has(game)) return '';
    const news = this.play(snapshot, game, request);
    this.#notice = request.kind === 'play' && snapshot.store.takeWarning() ? wrapperWords(game).unsaved() : undefined;
    return sentences(news, this.#notice);
  }
}

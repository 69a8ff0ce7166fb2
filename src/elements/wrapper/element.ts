import { css, html, nothing, type TemplateResult } from 'lit';
import { SettingsError, shorten } from '../../engine/errors.js';
import type { Round } from '../../engine/types.js';
import { takeWarning, watch } from '../../storage/slot.js';
import { TopcardElement } from '../game/base.js';
import { Consumer, Provider } from '../game/context.js';
import type { Intent } from '../game/round/intent.js';
import { LanguageController } from '../game/text/language.js';
import { sentences, wordCode, type Words } from '../game/text/words.js';
import { type Brief, type Guest, wrapperContext } from '../game/wrapper.js';
import { settingsContext } from '../settings/context.js';
import { english, type WrapperValues } from './messages.js';
import { refuse, type WrapperError } from './settings.js';

/**
 * What every tag round a game has in common: meeting its games, its settings and their error, and keeping up
 * with storage. `Settings` is what its attributes mean.
 */
export abstract class WrapperElement<Settings> extends TopcardElement {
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
  readonly #guests = new Set<Guest>();
  readonly #section: readonly [name: string, english: object];
  #settings: Settings | undefined;
  #error: WrapperError | null = null;
  #errorTold: string | undefined;
  /** What the settings were last read from. */
  #read: string | undefined;
  /** Whether the page has had the time to put a game inside. */
  #hasWaited = false;
  #isRestoring = false;
  #notice: string | undefined;
  #unwatch: (() => void) | undefined;

  /** The wrapper's own section of `messages`, and its English. */
  protected constructor(section: string, english: object) {
    super();
    this.#section = [section, english];
    new Provider(this, {
      context: wrapperContext,
      initialValue: {
        brief: (guest, round) => this.#brief(guest, round),
        follow: (guest, kind, before, after) => this.#follow(guest, kind, before, after),
      },
    });
  }

  /** Why an attribute was refused, or that there is no game inside, or `null`. */
  get error(): WrapperError | null {
    this.takeEarlyProperties();
    this.#settle();
    return this.#error;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#unwatch = watch(() => this.catchUp());
    this.#awaitGames();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unwatch?.();
  }

  /** The games inside, in the order in which they first asked. */
  protected get guests(): Guest[] {
    return [...this.#guests].filter(({ element }) => element.isConnected === this.isConnected);
  }

  /** The last valid settings, if there have been any. */
  protected get settings(): Settings | undefined {
    this.takeEarlyProperties();
    this.#settle();
    return this.#settings;
  }

  /** Reads the attributes, and checks the games' settings. Throws a `SettingsError`. */
  protected abstract readSettings(): Settings;
  /** As `Wrapper.brief`, asked only while there are valid settings. */
  protected abstract brief(guest: Guest, round: Round | null): Brief | undefined;
  /** As `Wrapper.follow`, but not told of the rounds that `show` puts in. */
  protected abstract follow(guest: Guest, kind: Intent['kind'], before: Round | null, after: Round): string | undefined;
  /** The settings may have changed, or storage, here or in another tab. It is never called inside `brief` or `follow`. */
  protected abstract catchUp(): void;

  /** The messages that all wrappers share, in a game's language. */
  protected say(guest: Guest): Words<WrapperValues> {
    return guest.words('wrapper', english);
  }

  /** Puts a round on a game's board, although `restore` is refused to the page. Not for use inside `brief` or `follow`. */
  protected show({ element }: Guest, round: Round): void {
    this.#isRestoring = true;
    element.restore(round);
    this.#isRestoring = false;
  }

  /** Has every game ask for a new brief. */
  protected rebrief(): void {
    for (const { element } of this.#guests) element.requestUpdate();
  }

  protected fire(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  protected override render(): TemplateResult {
    this.#settle();
    const error = this.#error;
    return html`${error ? html`<p part="error" role="alert" lang=${this.#language.tag ?? nothing} .textContent=${this.#sayError(error)}></p>` : nothing}
      <slot ?hidden=${error} @slotchange=${this.#awaitGames}></slot>`;
  }

  protected override updated(): void {
    this.rebrief();
    // A listener that the page adds just after making the tag hears of the error too.
    queueMicrotask(() => {
      this.catchUp();
      const { error } = this;
      const isNews = error && error.message !== this.#errorTold;
      this.#errorTold = error?.message;
      if (isNews) this.fire('topcard-error', { error });
    });
  }

  #brief(guest: Guest, round: Round | null): Brief | undefined {
    this.#guests.add(guest);
    if (!this.settings) return { settings: { view: undefined }, refuses: ['play', 'review', 'hint'] };
    const brief = this.brief(guest, round);
    const refuses = brief?.refuses?.filter((kind) => !(kind === 'restore' && this.#isRestoring));
    return brief && { notice: this.#notice, ...brief, refuses };
  }

  #follow(guest: Guest, kind: Intent['kind'], before: Round | null, after: Round): string | undefined {
    if ((this.#isRestoring && kind === 'restore') || !this.settings) return undefined;
    const news = this.follow(guest, kind, before, after);
    this.#notice = kind === 'play' && takeWarning() ? this.say(guest).unsaved() : undefined;
    return sentences(news, this.#notice);
  }

  /** Reads the settings again if an attribute, or a game's, has changed. */
  #settle(): void {
    const { guests } = this;
    const own = [...(this.constructor as typeof TopcardElement).elementProperties.keys()];
    const given = JSON.stringify([
      own.map((name) => String(this[name as keyof this])),
      guests.map(({ element, settings }) => [element.localName, settings]),
      this.#hasWaited,
      // An error may have been one of timing, such as a date that had not come.
      this.#error && new Date().getMinutes(),
    ]);
    if (given === this.#read) return;
    this.#read = given;
    const known = this.#error;
    try {
      const tag = this.localName;
      const settings = this.readSettings();
      if (!guests.length && this.#hasWaited) refuse('game', '', 'no-game', `none inside <${tag}>`, { tag });
      [this.#settings, this.#error] = [settings, null];
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      if (error.message !== known?.message) this.#error = error;
    }
    if (this.#error !== known) queueMicrotask(() => this.requestUpdate());
  }

  /** A game may come later than its wrapper: from the parser, a framework, or a script that is still loading. */
  readonly #awaitGames = (): void => {
    const page = this.ownerDocument;
    const isAwaited = this.querySelector(':not(:defined)')
      ? page.readyState !== 'complete'
      : page.readyState === 'loading';
    if (isAwaited) return page.addEventListener('readystatechange', this.#awaitGames, { once: true });
    setTimeout(() => {
      this.#hasWaited = true;
      this.requestUpdate();
    });
  };

  #sayError({ setting, value, code, params }: WrapperError): string {
    const [section, own] = this.#section;
    const say = this.#language.words<object>('wrapper', english) as Words;
    // A message that a section lacks is looked up among the common ones, and is then `undefined`.
    const cause = wordCode(say, code, params) ?? wordCode(this.#language.words(section, own), code, params);
    return code === 'no-game' ? cause : say.badSetting({ setting, value: shorten(value), cause });
  }
}

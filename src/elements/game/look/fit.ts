import type { ReactiveController, ReactiveElement } from 'lit';

/** What the counters leave of the bar, and a button's width, in the game's text size. */
const STATUS_EMS = 9;
const BUTTON_EMS = 2.75;
/** The buttons of a game with no settings fit in the narrowest box. */
const FEWEST_BUTTONS = 3;

/** What the style sheets cannot find out about a game's box for themselves. */
export interface Box {
  /** The page has settled the game's height, and so has made a box for it to fill from side to side. */
  readonly wide: boolean;
  /** The game is in a window of its own. A frame's height says nothing: its page may be waiting to be told ours. */
  readonly outermost: boolean;
  /** How many buttons fit in the bar. */
  readonly buttons: number;
}

export class FitController implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: ResizeObserver | undefined;
  #wide = false;
  #buttons = FEWEST_BUTTONS;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get box(): Box {
    const view = this.#host.ownerDocument?.defaultView;
    return { wide: this.#wide, buttons: this.#buttons, outermost: !!view && view === view.top };
  }

  hostConnected(): void {
    // An observer reports in the frames of the window that made it.
    this.#observer = new (this.#host.ownerDocument.defaultView ?? window).ResizeObserver(() => this.#measure());
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  #measure(): void {
    const host = this.#host;
    const table = host.shadowRoot?.querySelector('.table');
    if (!table) return;
    const { aspectRatio, maxHeight } = getComputedStyle(host);
    const wide =
      /\d/.test(getComputedStyle(host, '::after').height) ||
      aspectRatio !== 'auto' ||
      host.offsetHeight + 1 > parseFloat(maxHeight);
    const ems = (wide ? host : table).clientWidth / parseFloat(getComputedStyle(table).fontSize);
    const buttons = Math.max(FEWEST_BUTTONS, Math.floor((ems - STATUS_EMS) / BUTTON_EMS));
    // More room matters only to buttons that are under More.
    const moved = buttons < this.#buttons || (buttons > this.#buttons && table.querySelector('.more'));
    if (moved || wide !== this.#wide) host.requestUpdate();
    [this.#wide, this.#buttons] = [wide, buttons];
  }
}

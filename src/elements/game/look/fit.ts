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
  /** The browser darkens light pages by force. */
  readonly darkened: boolean;
  /** How many buttons fit in the bar. */
  readonly buttons: number;
}

export class FitController implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: ResizeObserver | undefined;
  #measured = { wide: false, darkened: false, buttons: FEWEST_BUTTONS };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get box(): Box {
    const view = this.#host.ownerDocument?.defaultView;
    return { ...this.#measured, outermost: !!view && view === view.top };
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
    const probe = getComputedStyle(host, '::after');
    const darkened = probe.color !== 'rgb(255, 255, 255)';
    const wide = /\d/.test(probe.height) || aspectRatio !== 'auto' || host.offsetHeight + 1 > parseFloat(maxHeight);
    const ems = (wide ? host : table).clientWidth / parseFloat(getComputedStyle(table).fontSize);
    const buttons = Math.max(FEWEST_BUTTONS, Math.floor((ems - STATUS_EMS) / BUTTON_EMS));
    const last = this.#measured;
    // More room matters only to buttons that are under More.
    const moved = buttons < last.buttons || (buttons > last.buttons && table.querySelector('.more'));
    if (moved || wide !== last.wide || darkened !== last.darkened) host.requestUpdate();
    this.#measured = { wide, darkened, buttons };
  }
}

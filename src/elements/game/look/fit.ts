import type { ReactiveController, ReactiveElement } from 'lit';
import { settleColours } from './colours.js';

/** A game that has all the room it asks for is this wide, which is the best guess until it has been measured. */
export const USUAL_EMS = 34;

/** Every game has room enough in a board this tall, so the usual box needs no second render before its first paint. */
const ROOMY_BOARD = 290;
const USUAL_TEXT = 16;
/** What Chrome's automatic dark mode makes of a light page's background. */
const DARKENED_CANVAS = 'rgb(18, 18, 18)';

/** What the style sheets cannot find out about a game's box for themselves. */
export interface Box {
  /** The page has settled the game's height, and so has made a box for it to fill from side to side. */
  readonly wide: boolean;
  /** The game is in a window of its own. A frame's height says nothing: its page may be waiting to be told ours. */
  readonly outermost: boolean;
  /** The browser darkens light pages by force. */
  readonly darkened: boolean;
  /** The game's width, as a multiple of its text size. */
  readonly ems: number;
  /** The board's height in pixels, scaled down as far as the text is enlarged, or `Infinity` if it is roomy. */
  readonly boardHeight: number;
}

/** Whether the page's styles give the element a height. Finding that out needs no layout. */
const hasSetHeight = (host: Element): boolean =>
  /\d/.test(getComputedStyle(host, '::after').height) || getComputedStyle(host).aspectRatio !== 'auto';

export class FitController implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: ResizeObserver | undefined;
  #board: Element | null | undefined;
  #hasGuessed = false;
  #measured = { wide: false, darkened: false, ems: USUAL_EMS, boardHeight: Infinity };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Only a game that draws something asks for this, so a hidden one costs no work on styles. */
  get box(): Box {
    // A wrong guess at the game's width would have all of it styled and laid out twice.
    if (this.#observer && !this.#hasGuessed) this.#measured.wide = hasSetHeight(this.#host);
    this.#hasGuessed = !!this.#observer;
    const view = this.#host.ownerDocument?.defaultView;
    return { ...this.#measured, outermost: !!view && view === view.top };
  }

  hostConnected(): void {
    // An observer reports in the frames of the window that made it. jsdom has none, so there the first guess stays.
    const { ResizeObserver } = this.#host.ownerDocument.defaultView ?? window;
    this.#observer = ResizeObserver && new ResizeObserver(() => this.#measure());
    this.#host.renderRoot.addEventListener('transitionend', this.#settleColours);
    this.#board = undefined;
    this.hostUpdated();
  }

  readonly #settleColours = (): void => settleColours(this.#host);

  /** The board shrinks to make room for an ending or a review, while the element's own size stays the same. */
  hostUpdated(): void {
    const board = this.#host.isConnected ? this.#host.shadowRoot?.querySelector('.board') : null;
    if (board === this.#board) return;
    this.#board = board;
    // The host is observed afresh too. A report of the board alone may not lead to a change in the board's own size.
    this.#observer?.disconnect();
    if (board) for (const element of [this.#host, board]) this.#observer?.observe(element);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  #measure(): void {
    const host = this.#host;
    this.#settleColours();
    const table = host.shadowRoot?.querySelector('.table');
    if (!table?.clientWidth) return;
    const darkened = getComputedStyle(host, '::after').color === DARKENED_CANVAS;
    const wide = hasSetHeight(host) || host.offsetHeight + 1 > parseFloat(getComputedStyle(host).maxHeight);
    const text = parseFloat(getComputedStyle(table).fontSize);
    const ems = (wide ? host : table).clientWidth / text;
    const height = ((this.#board?.clientHeight ?? Infinity) * USUAL_TEXT) / text;
    const measured = { wide, darkened, ems, boardHeight: height < ROOMY_BOARD ? height : Infinity };
    if (JSON.stringify(measured) !== JSON.stringify(this.#measured)) host.requestUpdate();
    this.#measured = measured;
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import type { WrappedGame } from '../game/wrapper.js';
import { refuseNoGame } from './errors.js';

/** A framework may take a game out and put another in a moment later. This is how long that may take, in milliseconds. */
const TIME_TO_REPLACE = 100;

/** The parser adds nothing after an element until it has passed the closing tag. */
const isFollowed = (node: Node | null): boolean => !!node && (!!node.nextSibling || isFollowed(node.parentNode));

/** The games inside a wrapper. They may come later than the wrapper does: from the parser, a framework or a late script. */
export class GameList implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  readonly #games = new Set<WrappedGame>();
  /** Whether the page has had the time to put a game inside. */
  #hasWaited = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  /** In the order of the page. */
  get inOrder(): WrappedGame[] {
    const isAfter = (one: Node, other: Node): number =>
      other.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_FOLLOWING;
    return [...this.#games].sort((one, other) => (isAfter(one.element, other.element) ? 1 : -1));
  }

  get isBeingParsed(): boolean {
    return this.#host.isConnected && this.#host.ownerDocument.readyState === 'loading' && !isFollowed(this.#host);
  }

  has(game: WrappedGame): boolean {
    return this.#games.has(game);
  }

  join(game: WrappedGame): void {
    this.#games.add(game);
    this.#onChange();
  }

  leave(game: WrappedGame): void {
    this.#games.delete(game);
    this.#awaitGames(TIME_TO_REPLACE);
    this.#onChange();
  }

  redraw(): void {
    for (const { element } of this.#games) element.requestUpdate();
  }

  refuseNone(): void {
    if (!this.#games.size && this.#hasWaited) refuseNoGame(this.#host.localName);
  }

  hostConnected(): void {
    // A game that is taken out of a wrapper while both are off the page gets no callback, and so cannot leave by itself.
    for (const game of this.#games) if (!game.element.isConnected) this.#games.delete(game);
    this.#awaitParser();
    this.#awaitGames(0);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** Looks again before each frame, so that the games are there at the first paint after the closing tag. */
  #awaitParser(): void {
    if (!this.isBeingParsed) return;
    const waiting = new AbortController();
    const look = (): void => {
      if (waiting.signal.aborted) return;
      waiting.abort();
      if (this.isBeingParsed) this.#awaitParser();
      else this.#onChange();
    };
    this.#host.ownerDocument.addEventListener('readystatechange', look, { signal: waiting.signal });
    requestAnimationFrame(look);
  }

  #awaitGames(delay: number): void {
    clearTimeout(this.#timer);
    this.#hasWaited = false;
    const page = this.#host.ownerDocument;
    const isLoading = this.#host.querySelector(':not(:defined)')
      ? page.readyState !== 'complete'
      : page.readyState === 'loading';
    if (isLoading) return page.addEventListener('readystatechange', () => this.#awaitGames(delay), { once: true });
    this.#timer = setTimeout(() => {
      this.#hasWaited = true;
      if (!this.#games.size) this.#onChange();
    }, delay);
  }
}

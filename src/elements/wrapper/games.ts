import type { ReactiveController, ReactiveElement } from 'lit';
import { mixedReleases } from '../game/wrapper-link.js';
import { CONTRACT_KEY, CONTRACT_VERSION, type WrappedGame } from '../game/wrapper.js';
import { refuse } from './errors.js';

/** How often to look whether a game may still be on its way, in milliseconds. */
const LOOK_AGAIN = 20;

/** Every release's games have `newDeal`, and only the games of this contract say so. */
const isForeignGame = (element: EventTarget): boolean =>
  'newDeal' in element && Reflect.get(element, CONTRACT_KEY) !== CONTRACT_VERSION;

/** The parser adds nothing after an element until it has passed the closing tag. */
const isFollowed = (node: Node | null): boolean => !!node && (!!node.nextSibling || isFollowed(node.parentNode));

/** The games inside a wrapper. They may come later than the wrapper does: from the parser, a framework or a late script. */
export class GameList implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  readonly #games = new Set<WrappedGame>();
  /** Runs for as long as more games may be on their way. */
  #waiting: ReturnType<typeof setTimeout> | undefined;
  #hasWaited = false;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
    // A game of another release does not join, but it does say when it has dealt.
    host.addEventListener('topcard-start', ({ target }) => isForeignGame(target!) && onChange());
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

  join(game: WrappedGame): void {
    this.#games.add(game);
    this.#onChange();
  }

  /** A framework may put another game in its place a moment later, so an empty wrapper waits again before it complains. */
  leave(game: WrappedGame): void {
    this.#games.delete(game);
    this.#wait();
    this.#onChange();
  }

  redraw(): void {
    for (const { element } of this.#games) element.requestUpdate();
  }

  refuseForeign(): void {
    const foreign = [...this.#host.querySelectorAll('*')].find(isForeignGame);
    if (foreign) throw mixedReleases(foreign.localName);
  }

  refuseNone(): void {
    const tag = this.#host.localName;
    if (!this.#games.size && this.#hasWaited) refuse('game', '', 'no-game', `none inside <${tag}>`, { tag });
  }

  hostConnected(): void {
    this.#wait();
  }

  hostDisconnected(): void {
    clearTimeout(this.#waiting);
  }

  #wait(): void {
    clearTimeout(this.#waiting);
    this.#hasWaited = false;
    const wasBeingParsed = this.isBeingParsed;
    this.#waiting = setTimeout(() => {
      const { readyState } = this.#host.ownerDocument;
      const isScriptDue = readyState !== 'complete' && !!this.#host.querySelector(':not(:defined)');
      if (this.isBeingParsed || (!this.#games.size && (isScriptDue || readyState === 'loading'))) return this.#wait();
      this.#hasWaited = true;
      if (wasBeingParsed || !this.#games.size) this.#onChange();
    }, LOOK_AGAIN);
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { isKeyboardOffBoard } from '../input/focus.js';

/**
 * Writes to the live region, which the view leaves empty. It does so at once, so a listener finds the words there.
 *
 * A screen reader speaks a move of the focus before any live region. So when a change takes the focus from a button back
 * to the board, its news is made the board's name instead, and is the first thing said.
 */
export class Announcer implements ReactiveController {
  readonly #host: ReactiveElement;
  /** News that was written while the focus was off the board, until the next render. */
  #early: HTMLElement | undefined;
  readonly #giveNameBack = (): void => this.#find('.board')?.removeAttribute('aria-labelledby');

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  announce(text: string): void {
    const region = text && this.#find('[aria-live]');
    if (!region) return;
    // Orca drops a text that equals the last one, even in a new child. A no-break space makes it differ in silence.
    const textContent = text === region.textContent ? `${text}\u00a0` : text;
    const news = Object.assign(document.createElement('p'), { textContent });
    this.#giveNameBack();
    region.replaceChildren(news);
    this.#early = isKeyboardOffBoard(this.#host) ? news : undefined;
    // News that no render follows has been spoken by the time of the next one.
    queueMicrotask(() => this.#host.isUpdatePending || (this.#early = undefined));
  }

  hostUpdated(): void {
    const [news, board] = [this.#early, this.#find('.board')];
    this.#early = undefined;
    if (!news || !board?.contains(this.#host.shadowRoot!.activeElement)) return;
    Object.assign(news, { hidden: true, id: 'news' });
    board.setAttribute('aria-labelledby', news.id);
    board.addEventListener('focusout', this.#giveNameBack);
  }

  #find(selector: string): Element | null | undefined {
    return this.#host.shadowRoot?.querySelector(selector);
  }
}

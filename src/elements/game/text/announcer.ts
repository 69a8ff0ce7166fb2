import type { ReactiveController, ReactiveElement } from 'lit';
import { isKeyboardOffBoard } from '../input/focus.js';

/** A no-break space counts as text, and is not spoken. */
const SILENCE = '\u00a0';

const paragraph = (properties: Partial<HTMLElement>): HTMLElement =>
  Object.assign(document.createElement('p'), properties);

/**
 * Writes to the live region, which the view leaves empty. It does so at once, so a listener finds the words there.
 *
 * A screen reader speaks a move of the focus before any live region. So when a change takes the focus from a button back
 * to the board, its news is put at the front of the focused card's name instead, and the board's own name is silenced.
 * The board's name could not carry the news, because Orca skips it when the button that had the focus is gone.
 */
export class Announcer implements ReactiveController {
  readonly #host: ReactiveElement;
  /** News that was written while the focus was off the board, until the next render. */
  #early: HTMLElement | undefined;
  /** In Firefox, Orca can miss the focus coming back from a panel, so that news must stay in the live region. */
  #wasInPanel = false;
  #renamed: Element[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  announce(text: string): void {
    const region = text && this.#host.shadowRoot?.querySelector('[aria-live]');
    if (!region) return;
    // Orca drops a text that equals the last one, even in a new child.
    const news = paragraph({ textContent: text === region.textContent ? text + SILENCE : text });
    this.#giveNamesBack();
    region.replaceChildren(news);
    this.#early = isKeyboardOffBoard(this.#host) ? news : undefined;
    this.#wasInPanel = !!this.#host.shadowRoot!.activeElement?.closest('.panel');
    // News that no render follows has been spoken by the time of the next one.
    queueMicrotask(() => this.#host.isUpdatePending || (this.#early = undefined));
  }

  hostUpdated(): void {
    const [news, card] = [this.#early, this.#host.shadowRoot!.activeElement];
    const board = card?.closest('.board');
    this.#early = undefined;
    if (!news || !card || !board) return;
    news.after(paragraph({ id: 'silence', hidden: true, textContent: SILENCE }));
    board.setAttribute('aria-labelledby', 'silence');
    if (!this.#wasInPanel) {
      Object.assign(news, { id: 'news', hidden: true });
      card.id = 'focused';
      card.setAttribute('aria-labelledby', 'news focused');
    }
    card.addEventListener('blur', this.#giveNamesBack);
    this.#renamed = [card, board];
  }

  readonly #giveNamesBack = (): void => {
    for (const element of this.#renamed.splice(0))
      for (const name of ['id', 'aria-labelledby']) element.removeAttribute(name);
  };
}

import type { ReactiveElement } from 'lit';

/** Writes to the live region, which the view leaves empty. It does so at once, so a listener finds the words there. */
export class Announcer {
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  announce(text: string): void {
    const region = text && this.#host.shadowRoot?.querySelector('[aria-live]');
    if (!region) return;
    // Orca drops a text that equals the last one, even in a new child. A no-break space makes it differ in silence.
    const textContent = text === region.textContent ? `${text}\u00a0` : text;
    region.replaceChildren(Object.assign(document.createElement('p'), { textContent }));
  }
}

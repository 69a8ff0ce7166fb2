import type { ReactiveController, ReactiveElement } from 'lit';
import { type Change, startCause } from '../round/state.js';

/** Puts the focus on the board when a change asks for it, and when a render takes the focused button away. */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  #wanted = false;
  #held: Element | null | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isWithin(): boolean {
    return !!this.#focused;
  }

  toBoard(options?: FocusOptions): void {
    this.#host.shadowRoot?.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus(options);
  }

  follow(change: Change): void {
    // A new round puts the cursor back at the start, and the focus goes with it.
    if (!change.intent.focus && !(startCause(change) && this.#focused?.closest('.board'))) return;
    this.#wanted = true;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#held = this.#focused;
  }

  hostUpdated(): void {
    const wanted = this.#wanted || this.#held?.isConnected === false;
    this.#wanted = false;
    if (wanted) this.toBoard({ preventScroll: true });
  }

  get #focused(): Element | null | undefined {
    return this.#host.shadowRoot?.activeElement;
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import type { Change } from '../round/state.js';

const TAB_STOP = '.board [tabindex="0"]';
/** What asks for the focus as it appears: a wrapper's panel, the answer to a question, or the way back from "Try it". */
const CLAIMANTS = '[data-autofocus],[data-button=yes],.tried button';

/** Whether the player has gone by keyboard to something in the game other than its board, such as a button. */
export function isKeyboardOffBoard({ shadowRoot }: Element): boolean {
  const focused = shadowRoot?.activeElement;
  return !!focused && !focused.closest('.board') && focused.matches(':focus-visible');
}

/** Moves the focus after a render: to what claims it, or to the board when a change asks or the focused button is gone. */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  #wanted: 'in place' | 'in view' | undefined;
  #held: HTMLElement | null | undefined;
  /** Lit reuses a button's node for whichever button comes to stand in its place. */
  #heldName: string | undefined;
  #claimant: HTMLElement | null | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isWithin(): boolean {
    return !!this.#focused;
  }

  get isOffBoard(): boolean {
    return isKeyboardOffBoard(this.#host);
  }

  enter(options?: FocusOptions): void {
    (this.#find(CLAIMANTS) ?? this.#find(TAB_STOP))?.focus(options);
  }

  follow(change: Change): void {
    const focused = this.#focused;
    const { cursor, parked } = change.after.interaction;
    if (change.intent.focus) {
      // Tab has brought a button into view, which in a short window can leave the cards out of it.
      this.#wanted = focused?.matches('button:focus-visible') ? 'in view' : 'in place';
      this.#host.requestUpdate();
    }
    // The tab stop moves here, ahead of the render: to change the focused element's `tabindex` forces a layout.
    const [from, to] = [this.#find(TAB_STOP), this.#find(`[data-place="${parked ?? cursor}"]`)];
    if (!from || !to || from === to) return;
    to.tabIndex = 0;
    if (focused === from) to.focus({ preventScroll: true });
    from.tabIndex = -1;
  }

  hostUpdate(): void {
    this.#held = this.#focused;
    this.#heldName = this.#held?.dataset.button;
  }

  hostUpdated(): void {
    const [wanted, held, last] = [this.#wanted, this.#held, this.#claimant];
    this.#wanted = undefined;
    this.#claimant = this.#find(CLAIMANTS);
    const displaced = held && (!held.isConnected || held.dataset.button !== this.#heldName || this.#claimant !== last);
    if (wanted || displaced) this.enter({ preventScroll: true });
    if (wanted === 'in view') this.#find('.game')?.scrollIntoView?.({ block: 'nearest' });
  }

  get #focused(): HTMLElement | null | undefined {
    return this.#host.shadowRoot?.activeElement as HTMLElement | null | undefined;
  }

  #find(selector: string): HTMLElement | null | undefined {
    return this.#host.shadowRoot?.querySelector(selector);
  }
}

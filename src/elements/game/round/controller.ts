import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameKit } from '../kit.js';
import { advance } from './advance.js';
import type { Intent } from './intent.js';
import type { Change, GivenSettings, State } from './state.js';

/** Holds an element's state, and knows what the element still owes its settings and its page. */
export class RoundController implements ReactiveController {
  state: State;
  readonly #host: ReactiveElement;
  readonly #kit: GameKit;
  #settingsSeen = '';
  #connected = false;

  constructor(host: ReactiveElement, kit: GameKit) {
    this.#host = host;
    this.#kit = kit;
    this.state = { round: null, opened: false, controls: [], interaction: kit.board.rest };
    host.addController(this);
  }

  /** Whether the page is waiting for its first event. */
  get isDueToOpen(): boolean {
    return this.#connected && !this.state.opened;
  }

  hasSeen(given: GivenSettings): boolean {
    return JSON.stringify(given) === this.#settingsSeen;
  }

  apply(intent: Intent): Change {
    if (intent.kind === 'settings') this.#settingsSeen = JSON.stringify(intent.given);
    const before = this.state;
    this.state = advance(this.#kit, before, intent);
    if (this.state !== before) this.#host.requestUpdate();
    return { intent, before, after: this.state };
  }

  hostConnected(): void {
    this.#connected = true;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#connected = false;
  }
}

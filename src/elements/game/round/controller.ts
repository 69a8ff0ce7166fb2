import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameKit } from '../kit.js';
import { advance } from './advance.js';
import type { Intent, SettingsIntent } from './intent.js';
import type { Change, State } from './state.js';

const textOf = ({ given, error }: SettingsIntent): string => JSON.stringify([given, error?.code]);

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

  hasSeen(intent: SettingsIntent): boolean {
    return textOf(intent) === this.#settingsSeen;
  }

  apply(intent: Intent): Change {
    if (intent.kind === 'settings') this.#settingsSeen = textOf(intent);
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

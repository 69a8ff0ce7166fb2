import { type Context, ContextConsumer, ContextProvider } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';

// A context is asked for once, on connecting. A provider can come or go later: its script may load after the
// game's, or it may be rendered around a slot that holds the game. So it tells the document, and consumers ask again.
const PROVIDERS_CHANGED = 'topcard-providers';

export class Provider<Value> extends ContextProvider<Context<unknown, Value>, ReactiveElement> {
  /** The host, if it is outside every shadow root. It can then serve only what it contains, since it holds no slot. */
  #scope: Node | undefined;

  override hostConnected(): void {
    super.hostConnected();
    this.#scope = this.host.getRootNode() === this.host.ownerDocument ? this.host : undefined;
    this.#tellDocument();
  }

  hostDisconnected(): void {
    this.#tellDocument();
  }

  #tellDocument(): void {
    this.host.ownerDocument.dispatchEvent(new CustomEvent(PROVIDERS_CHANGED, { detail: this.#scope }));
  }
}

/** Follows the nearest provider of a context, and has no value while there is none. */
export class Consumer<Value> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #consumer: ContextConsumer<Context<unknown, Value>, ReactiveElement>;
  readonly #onAskedAgain: (() => void) | undefined;
  #document: Document | undefined;

  /** `onAskedAgain` is called when a provider has come or gone while the host stayed where it was. */
  constructor(host: ReactiveElement, context: Context<unknown, Value>, onAskedAgain?: () => void) {
    this.#host = host;
    this.#onAskedAgain = onAskedAgain;
    host.addController(this);
    this.#consumer = new ContextConsumer(host, { context, subscribe: true });
  }

  get value(): Value | undefined {
    return this.#consumer.value;
  }

  hostConnected(): void {
    this.#forget();
    this.#document = this.#host.ownerDocument;
    this.#document.addEventListener(PROVIDERS_CHANGED, this.#askAgain);
  }

  hostDisconnected(): void {
    this.#document?.removeEventListener(PROVIDERS_CHANGED, this.#askAgain);
  }

  readonly #askAgain = (event: Event): void => {
    // If every game asked again for every wrapper, a page of many lessons would take quadratic time.
    const scope = (event as CustomEvent<Node | null>).detail;
    if (scope && this.#host.getRootNode() === this.#document && !scope.contains(this.#host)) return;
    this.#consumer.hostDisconnected();
    this.#forget();
    this.#consumer.hostConnected();
    this.#onAskedAgain?.();
  };

  #forget(): void {
    if (this.value) this.#host.requestUpdate();
    this.#consumer.value = undefined;
  }
}

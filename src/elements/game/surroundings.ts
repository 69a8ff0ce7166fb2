import { ContextConsumer } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { settingsContext, type SharedSettings } from '../settings/context.js';
import { LOCALE_EVENT, locales } from './registry.js';

/** The node and all that it lies in, across shadow roots. */
function* lineage(node: Node | null | undefined): Generator<Node> {
  for (; node; node = node.parentNode ?? (node.nodeType === 11 ? (node as ShadowRoot).host : null)) yield node;
}

/** Follows what a game takes from its place in the page: the nearest `lang` and `<topcard-settings>`. */
export class Surroundings implements ReactiveController {
  shared: SharedSettings | undefined;
  readonly #host: ReactiveElement;
  readonly #refresh = (): void => this.#host.requestUpdate();
  readonly #observer = new MutationObserver(this.#refresh);

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
    new ContextConsumer(host, {
      context: settingsContext,
      subscribe: true,
      callback: (shared) => (this.shared = shared),
    });
  }

  /** The registered languages that serve the nearest `lang`, closest first: `es-mx`, then `es`. */
  get languages(): string[] {
    const marked = [...lineage(this.#host)].find((node) => (node as Element).hasAttribute?.('lang')) as
      Element | undefined;
    const parts = marked?.getAttribute('lang')!.trim().toLowerCase().split(/[-_]/) ?? [];
    return parts
      .map((_, cut) => parts.slice(0, parts.length - cut).join('-'))
      .filter((tag) => Object.hasOwn(locales(), tag));
  }

  hostConnected(): void {
    for (const node of lineage(this.#host)) this.#observer.observe(node, { attributeFilter: ['lang'] });
    addEventListener(LOCALE_EVENT, this.#refresh);
    this.#refresh();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    removeEventListener(LOCALE_EVENT, this.#refresh);
    this.shared = undefined;
  }
}

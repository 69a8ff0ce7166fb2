import type { ReactiveController, ReactiveElement } from 'lit';
import type { SharedSettings } from '../../settings/context.js';
import type { Consumer } from '../context.js';
import { common } from './messages.js';
import { LOCALE_EVENT, locales } from './registry.js';
import { type Words, wordsFrom } from './words.js';

/** The node and all that it lies in, across shadow roots. */
function lineage(node: Node | null | undefined): Node[] {
  if (!node) return [];
  return [node, ...lineage(node.parentNode ?? (node.nodeType === 11 ? (node as ShadowRoot).host : null))];
}

/** The nearest `lang`, as the page wrote it. */
export const markedLanguage = (node: Node): string | undefined =>
  (lineage(node) as Partial<Element>[]).find((found) => found.hasAttribute?.('lang'))?.getAttribute!('lang') ??
  undefined;

/** Finds an element's words: those of the nearest `<topcard-settings>`, then of the nearest `lang`, then English. */
export class LanguageController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #shared: Consumer<SharedSettings>;
  readonly #refresh = (): void => this.#host.requestUpdate();
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement, shared: Consumer<SharedSettings>) {
    this.#host = host;
    this.#shared = shared;
    host.addController(this);
  }

  /** The language to mark the words with, for the screen reader's voice. A page's own words are in the page's. */
  get tag(): string | undefined {
    return this.#languages[0] ?? (this.#shared.value?.messages ? undefined : 'en');
  }

  /** The common messages and those of one section, given its English. */
  words<Values>(section: string, english: object): Words<Values> {
    const languages = this.#languages.map((tag) => locales()[tag]);
    const sources = [this.#shared.value?.messages, ...languages, { common, [section]: english }];
    return wordsFrom(sources, (name) => (name in english ? section : 'common'));
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#refresh);
    for (const node of lineage(this.#host)) this.#observer.observe(node, { attributeFilter: ['lang'] });
    addEventListener(LOCALE_EVENT, this.#refresh);
    this.#refresh();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    removeEventListener(LOCALE_EVENT, this.#refresh);
  }

  /** The registered languages that serve the nearest `lang`, closest first: `es-mx`, then `es`. */
  get #languages(): string[] {
    const parts = markedLanguage(this.#host)?.trim().toLowerCase().split(/[-_]/) ?? [];
    return parts
      .map((_, cut) => parts.slice(0, parts.length - cut).join('-'))
      .filter((tag) => Object.hasOwn(locales(), tag));
  }
}

import { type CSSResult, LitElement, type PropertyDeclarations } from 'lit';
import type { Table } from '../../engine/table.js';
import { adoptSheets } from './look/sheets.js';
import { inCamelCase } from './text/words.js';

/** What every Topcard tag needs to bear whatever a page does to a built-in element. */
export class TopcardElement extends LitElement {
  #borrowed: CSSResult | undefined;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.takeEarlyProperties();
  }

  /** @internal */
  adoptedCallback(): void {
    const { elementStyles } = this.constructor as typeof LitElement;
    adoptSheets(this.shadowRoot, [...(elementStyles as CSSResult[]), ...(this.#borrowed ? [this.#borrowed] : [])]);
  }

  /** @internal */
  override dispatchEvent(event: Event): boolean {
    // A developer looks in the console before they listen for an event.
    const error = event.type === 'topcard-error' && (event as CustomEvent<{ error?: Error } | null>).detail?.error;
    if (error) console.warn(`Topcard: <${this.localName}> ${error.message}`);
    return super.dispatchEvent(event);
  }

  /** Adds a sheet from outside the class, in place of the last such. */
  protected borrowStyles(styles: CSSResult | undefined): void {
    if (styles === this.#borrowed) return;
    this.#borrowed = styles;
    this.adoptedCallback();
  }

  /** Lit applies the properties that were set before the tag was defined in its first update. Members cannot wait for that. */
  protected takeEarlyProperties(): void {
    if (!this.hasUpdated) this.performUpdate();
  }

  /** A server cannot know the round, so a root that one rendered is emptied, not hydrated. */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    root.replaceChildren();
    this.adoptedCallback();
    return root;
  }
}

/** One property for each setting, so that `storage-key` is also `storageKey`. Lit would replace an `inherited` one's accessors. */
export function propertiesOf(table: Table, inherited: Table = {}): PropertyDeclarations {
  const own = Object.keys(table).filter((name) => !inherited[name]);
  return Object.fromEntries(own.map((attribute) => [inCamelCase(attribute), { attribute }]));
}

/** Defines a tag, unless another copy of the script already has or there is no DOM. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}

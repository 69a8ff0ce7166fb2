import { ContextProvider } from '@lit/context';
import { html, LitElement, type TemplateResult } from 'lit';
import type { Keys } from '../game/keys.js';
import { adoptSheets, css } from '../game/sheets.js';
import { takeOverProperties } from '../game/upgrade.js';
import type { Messages } from '../game/words.js';
import { settingsContext } from './context.js';

const styles = css`
  :host(:not([hidden])) {
    display: contents;
  }
`;

/**
 * Gives the games inside it their own words and keys. It adds no box to the page.
 *
 * @tagname topcard-settings
 * @slot - The games, at any depth.
 */
export class TopcardSettings extends LitElement {
  readonly #provider = new ContextProvider(this, { context: settingsContext, initialValue: {} });

  constructor() {
    super();
    takeOverProperties(this, ['messages', 'keys']);
  }

  /** Any subset of `{common, ladder, pops}`. Each message is a string, or a function of one object of named values. */
  get messages(): Messages | null {
    return this.#provider.value?.messages ?? null;
  }
  set messages(messages: Messages | null | undefined) {
    this.#provider.value = { ...this.#provider.value, messages };
  }

  /** Maps an action to `KeyboardEvent.key` values. An entry replaces that action's keys, and `[]` unbinds it. */
  get keys(): Keys | null {
    return this.#provider.value?.keys ?? null;
  }
  set keys(keys: Keys | null | undefined) {
    this.#provider.value = { ...this.#provider.value, keys };
  }

  /** @internal */
  adoptedCallback(): void {
    adoptSheets(this.shadowRoot, [styles]);
  }

  protected override createRenderRoot(): ShadowRoot {
    return adoptSheets(this.attachShadow({ mode: 'open' }), [styles]);
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }
}

import { css, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { TopcardElement } from '../game/base.js';
import { Provider } from '../game/context.js';
import type { Keys } from '../game/input/bindings.js';
import type { Messages } from '../game/text/words.js';
import { settingsContext } from './context.js';

/**
 * Gives the games inside it their own words and keys. It adds no box to the page.
 *
 * @tagname topcard-settings
 * @slot - The games, at any depth.
 */
export class TopcardSettings extends TopcardElement {
  /** @internal */
  static override properties: PropertyDeclarations = { messages: { attribute: false }, keys: { attribute: false } };

  /** @internal */
  static override styles = css`
    :host(:not([hidden])) {
      display: contents;
    }
    /* An editor may put these round a game. */
    ::slotted(br),
    ::slotted(p:empty) {
      display: none;
    }
  `;

  readonly #provider = new Provider(this, { context: settingsContext, initialValue: {} });

  /** Any subset of `{common, ladder, pops}`. Each message is a string, or a function of one object of named values. */
  get messages(): Messages | null {
    return this.#provider.value.messages ?? null;
  }
  set messages(messages: Messages | null | undefined) {
    this.#provider.value = { ...this.#provider.value, messages };
  }

  /** Maps an action to `KeyboardEvent.key` values. An entry replaces that action's keys, and `[]` unbinds it. */
  get keys(): Keys | null {
    return this.#provider.value.keys ?? null;
  }
  set keys(keys: Keys | null | undefined) {
    this.#provider.value = { ...this.#provider.value, keys };
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }
}

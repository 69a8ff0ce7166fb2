import { html, type TemplateResult } from 'lit';
import { icon, ICONS } from '../game/look/icons.js';
import type { Words } from '../game/text/words.js';
import type { WrapperValues } from './messages.js';

/** A round button. `path` is stroked on a square of 24. */
export const iconButton = (label: string, path: string, press: () => void, disabled = false): TemplateResult =>
  html`<button part="button" class="pill bare" aria-label=${label} title=${label} aria-disabled=${disabled} @click=${() => disabled || press()}>${icon(path)}</button>`;

/** A sheet over the whole game, for `Instructions.panel`. Esc closes it. `tools` stand between its title and Close. */
export function panel(
  say: Words<WrapperValues>,
  title: string,
  close: () => void,
  body: TemplateResult,
  tools?: unknown,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.stopPropagation();
    close();
  };
  return html`<div class="w-panel" role="dialog" aria-label=${title} @keydown=${onKey}>
    <div class="w-head"><b role="status" .textContent=${title}></b>${tools}${iconButton(say.close(), ICONS.lost!, close)}</div>
    ${body}
  </div>`;
}

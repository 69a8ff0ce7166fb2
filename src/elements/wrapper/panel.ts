import { css, html, type TemplateResult } from 'lit';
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

/** For `Instructions.styles`. They share the game's shadow root, and its styles for buttons, so their own classes have a prefix. */
export const panelStyles = css`
  .w-panel {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow-wrap: break-word;
  }
  .w-head {
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: flex-end;
    align-items: center;
    margin-bottom: 0.2em;
  }
  .w-head b {
    flex: 1;
    padding-inline: 0.3em;
    font-size: clamp(0.9em, 5cqw, 1.1em);
  }
  .w-panel :is(textarea, input) {
    min-width: 0;
    min-height: 44px;
    padding: 0.3em 0.5em;
    border: 1px solid;
    border-radius: min(var(--_topcard-radius), 0.8em);
    background: var(--_topcard-raised);
    color: inherit;
    font: inherit;
    /* A phone zooms in on a field with smaller text. */
    font-size: max(16px, 1em);
    resize: none;
  }
  .w-panel > textarea {
    flex: 1;
  }
`;

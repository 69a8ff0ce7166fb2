import { html, type TemplateResult } from 'lit';
import type { Words } from '../game/text/words.js';
import type { WrapperValues } from './messages.js';
import { panel } from './panel.js';

/** The `detail` of `topcard-share`. */
export interface ShareDetail {
  readonly text: string;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'topcard-share': CustomEvent<ShareDetail>;
  }
}

export const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();

/** Shows a text that could not be copied, selected. */
export const copyPanel = (say: Words<WrapperValues>, text: string, close: () => void): TemplateResult =>
  panel(
    say,
    say.copyByHand(),
    close,
    html`<textarea readonly data-autofocus dir="auto" aria-label=${say.copyByHand()} .value=${text} @focus=${selectAll}></textarea>`,
  );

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

/** `refused` is a page that may use neither the share sheet nor the clipboard, such as a plain iframe. */
export type Shared = 'shared' | 'copied' | 'refused';

/** Only a phone's share sheet is used. On a computer, people expect the text to be copied. */
export const hasShareSheet = (): boolean => 'share' in navigator && matchMedia('(pointer: coarse)').matches;

/** Offers a text in a phone's share sheet, or else copies it. */
export async function share(text: string): Promise<Shared> {
  try {
    if (navigator.share && hasShareSheet()) return await navigator.share({ text }).then(() => 'shared');
  } catch (error) {
    // Closing the sheet is no failure.
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  return copy(text);
}

export async function copy(text: string): Promise<Shared> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'refused';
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

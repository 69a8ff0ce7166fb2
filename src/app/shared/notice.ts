import { html, render } from 'lit';
import { browserStore } from '~/storage/browser';
import type { Trouble } from '~/storage/store';
import { icon } from './icon-view.js';
import { say } from './say.js';

/** Unreadable data stays, so it is mentioned once for good. Storage that fails is mentioned once a visit. */
const MEMORY = { unsaved: 'sessionStorage', unreadable: 'localStorage' } as const;
const told = new Set<string>();

/** Tells the player of a problem with storage, once. */
function tell(problem: Trouble): void {
  if (told.has(problem)) return;
  told.add(problem);
  try {
    const [memory, key] = [window[MEMORY[problem]], `topcard:told:${problem}`];
    if (memory.getItem(key) !== null) return;
    // A page that is hidden, or being left, may never show it.
    if (!document.hidden) memory.setItem(key, '1');
  } catch {
    // With nowhere to note it, once a page is the best that can be done.
  }
  const notice = document.createElement('div');
  const close = html`<button aria-label=${say('close')} @click=${() => notice.remove()}>${icon('close')}</button>`;
  render(html`<p>${say(problem)}</p>${close}`, notice);
  document.querySelector('#notices')!.append(notice);
}

browserStore().onTrouble = tell;

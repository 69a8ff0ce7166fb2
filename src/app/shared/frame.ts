// What each of the players' pages does round its own work.
import { html, render } from 'lit';
import { MINUTE } from '~/progress/days';
import { browserStore } from '~/storage/browser';
import type { Store, Trouble } from '~/storage/store';
import { Records } from '../records/index.js';
import { migrate } from '../records/migrate.js';
import { today } from './days.js';
import { staysInLanguage } from './language.js';
import { say } from './say.js';
import { icon } from './views.js';

/** A run of writes, as in another tab's import, counts as one change once it has paused for this many milliseconds. */
const PAUSE = 200;
/** Unreadable data stays, so it is mentioned once for good. Storage that fails is mentioned once a visit. */
const MEMORY = { unsaved: 'sessionStorage', unreadable: 'localStorage' } as const;

const told = new Set<Trouble>();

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

/** Calls `refresh` when another tab has written, when the player comes back to the page, and at midnight. */
function watch(store: Store, refresh: () => void): void {
  let pause: ReturnType<typeof setTimeout> | undefined;
  const refreshAfter = (delay: number): void => {
    clearTimeout(pause);
    pause = setTimeout(refresh, delay);
  };
  // The store also names each key that this tab writes, and a move must not cost a reading of all the records.
  store.subscribe((key) => key || refreshAfter(0));
  addEventListener('storage', () => refreshAfter(PAUSE));
  const awaitMinute = (day: string): void =>
    void setTimeout(
      () => {
        awaitMinute(today());
        if (today() !== day) refresh();
      },
      MINUTE - (Date.now() % MINUTE),
    );
  awaitMinute(today());
}

/** `start` draws the page, and returns the function that draws it again when the records or the date may have changed. */
export function startPage(start: (records: Records) => () => void): void {
  const store = browserStore();
  store.onTrouble = tell;
  if (!staysInLanguage(store)) return;
  const records = new Records(store);
  migrate(records, today());
  document.body.classList.remove('starting');
  watch(store, start(records));
}

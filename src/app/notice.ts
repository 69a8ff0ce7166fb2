import { browserStore } from '~/storage/browser';
import type { Trouble } from '~/storage/store';

const NOTICES = {
  unsaved: 'This browser’s storage is full or blocked, so your play is not being saved. You can go on.',
  unreadable: 'Some saved rounds or results could not be read. They have been left as they are, and you can play on.',
};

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
  // It lies over the page, so that nothing moves under a player's hand.
  const notice = document.createElement('div');
  const close = Object.assign(document.createElement('button'), {
    textContent: 'Close',
    onclick: () => notice.remove(),
  });
  notice.append(Object.assign(document.createElement('p'), { textContent: NOTICES[problem] }), close);
  document.querySelector('#notices')!.append(notice);
}

browserStore().onTrouble = tell;

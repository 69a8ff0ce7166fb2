const NOTICES = {
  unsaved:
    'This browser’s storage is full or blocked, so rounds and results will be gone when you leave the page. You can still play.',
  unreadable: 'Some saved rounds or results could not be read. They have been left as they are, and you can play on.',
};

/** Unreadable data stays, so it is mentioned once for good. Storage that fails is mentioned once a visit. */
const MEMORY = { unsaved: 'sessionStorage', unreadable: 'localStorage' } as const;
const told = new Set<string>();

/** Tells the player of a problem with storage, once. */
export function tell(problem: keyof typeof NOTICES): void {
  if (told.has(problem)) return;
  told.add(problem);
  try {
    const [memory, key] = [window[MEMORY[problem]], `topcard:told:${problem}`];
    if (memory.getItem(key) !== null) return;
    memory.setItem(key, '1');
  } catch {
    // With nowhere to note it, once a page is the best that can be done.
  }
  document
    .querySelector('#notices')!
    .append(Object.assign(document.createElement('p'), { textContent: NOTICES[problem] }));
}

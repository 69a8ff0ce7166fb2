/** How a key was pressed. A `tap` is Shift going down and up with nothing between. */
export type Press = 'press' | 'repeat' | 'tap';

/** Acts on a key, and says whether the game used it. */
export type KeyHandler = (event: KeyboardEvent, press: Press) => boolean;

/** Passes a game the keys that are its to use, and keeps those that it used from the page. */
export function listenForKeys(root: ShadowRoot, handle: KeyHandler): void {
  /** Keys that were used and are still down. Their repeats and their release are the game's too. */
  const held = new Set<string>();
  let tapping = false;
  const keep = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const listen = (type: string, listener: (event: KeyboardEvent) => void): void =>
    root.addEventListener(type, listener as EventListener);

  listen('keydown', (event) => {
    const { key, code, repeat } = event;
    // Safari ends a composition with key code 229 and `isComposing` already false.
    const isBrowsers = event.ctrlKey || event.altKey || event.metaKey || event.isComposing || event.keyCode === 229;
    const isHosts = (event.target as Node).getRootNode() !== root;
    if (!repeat) {
      tapping = key === 'Shift' && !tapping && !isBrowsers && !isHosts;
      held.delete(code);
    }
    if (isBrowsers || isHosts || key === 'Shift') return;
    if (handle(event, repeat ? 'repeat' : 'press')) held.add(code);
    if (held.has(code)) keep(event);
  });
  listen('keyup', (event) => {
    const tapped = tapping && event.key === 'Shift';
    tapping = false;
    if (held.delete(event.code) || (tapped && handle(event, 'tap'))) keep(event);
  });
  for (const type of ['focusout', 'pointerdown']) listen(type, () => (tapping = false));
}

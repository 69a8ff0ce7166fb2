// A choice scrolls the board into view or changes the controls, so the second half of a double tap would land on
// something that the player never aimed at.

/** The longest pause in a double tap, in milliseconds, and how far its second tap may stray, in pixels. */
const [PAUSE, STRAY] = [300, 24];

let lastPress: PointerEvent | undefined;
addEventListener('pointerdown', (event) => (lastPress = event), { capture: true });

/** Drops any press that soon follows the last one at the same spot, with all the events that belong to it. */
export function dropSecondTap(): void {
  const first = lastPress;
  const listening = new AbortController();
  let isDropping = false;
  let timer = setTimeout(() => listening.abort(), PAUSE);

  const onEvent = (event: MouseEvent): void => {
    if (event.type === 'pointerdown')
      isDropping = !!first && Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < STRAY;
    if (!isDropping) return;
    event.preventDefault();
    event.stopPropagation();
    clearTimeout(timer);
    timer = setTimeout(() => listening.abort(), PAUSE);
    isDropping = event.type !== 'click';
  };
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click'] as const)
    addEventListener(type, onEvent, { capture: true, signal: listening.signal });
}

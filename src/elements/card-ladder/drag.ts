/** A press that travels fewer pixels than this is a click. */
const DRAG_THRESHOLD = 8;

export interface DragHandlers {
  /** The press has become a drag. */
  lift(): void;
  /** The drag is over, at a point on the screen or, when it was called off, at none. The card is still where it was held. */
  drop(point?: { clientX: number; clientY: number }): void;
}

/** Follows one press on a card until it ends. Gives back a function that stops following it without a drop. */
export function followDrag(down: PointerEvent, card: HTMLElement, { lift, drop }: DragHandlers): () => void {
  const page = card.ownerDocument.defaultView!;
  const following = new AbortController();
  const listen = (type: string, listener: (event: PointerEvent) => void): void =>
    page.addEventListener(type, listener as EventListener, { capture: true, passive: false, signal: following.signal });
  // A page may have scaled the game, and the card must stay under the pointer.
  const scale = card.parentElement!.getBoundingClientRect().width / card.parentElement!.offsetWidth;
  let dragging = false;

  const stop = (): void => {
    following.abort();
    card.style.transform = card.style.zIndex = '';
  };
  const end = (point?: PointerEvent): void => {
    if (dragging) drop(point);
    stop();
  };

  listen('pointermove', (event) => {
    if (event.pointerId !== down.pointerId) return;
    // The button came up where no event could reach the page.
    if (!event.buttons) return end();
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (!dragging) {
      if (Math.hypot(x, y) < DRAG_THRESHOLD) return;
      // A finger that sets off up or down is scrolling the page.
      if (down.pointerType === 'touch' && Math.abs(y) > Math.abs(x)) return stop();
      dragging = true;
      lift();
    }
    for (const glide of card.getAnimations()) glide.cancel();
    card.style.transform = `translate(${x / scale}px,${y / scale}px)`;
    card.style.zIndex = '5';
  });
  // Left alone, a quick drag ends as a fling, and Chromium spends the next tap on stopping it.
  listen('touchmove', (event) => dragging && event.preventDefault());
  listen('pointerup', (event) => event.pointerId === down.pointerId && end(event));
  // A second finger, or anything else that takes the pointer away, calls the drag off.
  for (const type of ['pointerdown', 'pointercancel', 'contextmenu']) listen(type, () => end());
  return stop;
}

/** A press that travels fewer pixels than this is a click. */
const DRAG_THRESHOLD = 8;

export interface DragHandlers {
  /** The press has become a drag. */
  grab(): void;
  /** The drag is over, at a point on the screen or, when it was called off, at none. */
  drop(point?: { clientX: number; clientY: number }): void;
}

/** Follows one press on a card. After a drop the card stays where it was held, until `letGo`. */
export class Drag {
  hasBegun = false;
  readonly #card: HTMLElement;
  readonly #following = new AbortController();

  constructor(down: PointerEvent, card: HTMLElement, handlers: DragHandlers) {
    this.#card = card;
    const page = card.ownerDocument.defaultView!;
    const { signal } = this.#following;
    const listen = (type: string, listener: (event: PointerEvent) => void): void =>
      page.addEventListener(type, listener as EventListener, { capture: true, passive: false, signal });
    // A page may have scaled the game, and the card must stay under the pointer.
    const scale = card.parentElement!.getBoundingClientRect().width / card.parentElement!.offsetWidth;
    const end = (point?: PointerEvent): void => {
      this.#following.abort();
      if (this.hasBegun) handlers.drop(point);
    };

    listen('pointermove', (event) => {
      if (event.pointerId !== down.pointerId) return;
      // The button came up where no event could reach the page.
      if (!event.buttons) return end();
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!this.hasBegun) {
        if (Math.hypot(x, y) < DRAG_THRESHOLD) return;
        // A finger that sets off up or down is scrolling the page.
        if (down.pointerType === 'touch' && Math.abs(y) > Math.abs(x)) return end();
        this.hasBegun = true;
        handlers.grab();
      }
      for (const glide of card.getAnimations()) glide.cancel();
      card.style.transform = `translate(${x / scale}px,${y / scale}px)`;
      card.style.zIndex = '5';
    });
    // Left alone, a quick drag ends as a fling, and Chromium spends the next tap on stopping it.
    listen('touchmove', (event) => this.hasBegun && event.preventDefault());
    listen('pointerup', (event) => event.pointerId === down.pointerId && end(event));
    // A second finger, or anything else that takes the pointer away, calls the drag off.
    for (const type of ['pointerdown', 'pointercancel', 'contextmenu']) listen(type, () => end());
  }

  letGo(): void {
    this.#following.abort();
    this.#card.style.transform = this.#card.style.zIndex = '';
  }
}

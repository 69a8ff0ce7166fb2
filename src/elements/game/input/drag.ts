import type { Point } from '../../../browser/double-tap.js';

/** A press that travels fewer pixels than this is a click. */
const DRAG_THRESHOLD = 8;

export interface DragHandlers {
  /** The press has become a drag. */
  grab(): void;
  /** The drag is over, at a point on the screen or, when it was called off, at none. */
  drop(point?: Point): void;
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
    const end = (point?: Point): void => {
      this.#following.abort();
      if (this.hasBegun) handlers.drop(point);
    };

    const home = card.parentElement!;
    const start = home.getBoundingClientRect();
    // A page may have scaled the game, or may scroll it, and the card must stay under the pointer.
    const scale = start.width / home.offsetWidth;
    let pointer: Point = down;
    const carry = (): void => {
      const { x, y } = home.getBoundingClientRect();
      const across = (pointer.clientX - down.clientX + start.x - x) / scale;
      const along = (pointer.clientY - down.clientY + start.y - y) / scale;
      card.style.transform = `translate(${across}px,${along}px)`;
      card.style.zIndex = '5';
    };
    // Each frame, because a scroll inside someone else's shadow root fires no event here.
    const keepCarrying = (): void => {
      if (signal.aborted) return;
      carry();
      page.requestAnimationFrame(keepCarrying);
    };

    listen('pointermove', (event) => {
      if (event.pointerId !== down.pointerId) return;
      // The button came up where no event could reach the page.
      if (!event.buttons) return end();
      // The movement is the card's, not a swipe for the page.
      event.stopPropagation();
      pointer = event;
      if (this.hasBegun) return carry();
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_THRESHOLD) return;
      this.hasBegun = true;
      for (const glide of card.getAnimations()) glide.cancel();
      handlers.grab();
      keepCarrying();
    });
    listen('touchmove', (event) => {
      event.stopPropagation();
      // Left alone, a quick drag ends as a fling, and Chromium spends the next tap on stopping it.
      if (this.hasBegun) event.preventDefault();
    });
    listen('pointerup', (event) => event.pointerId === down.pointerId && end(event));
    // A second finger, or anything else that takes the pointer away, calls the drag off.
    for (const type of ['pointerdown', 'pointercancel', 'contextmenu']) listen(type, () => end());
  }

  letGo(): void {
    this.#following.abort();
    this.#card.style.transform = this.#card.style.zIndex = '';
  }
}

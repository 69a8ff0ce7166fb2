import type { ReactiveController, ReactiveElement } from 'lit';

type Point = readonly [x: number, y: number];

/** Slides each card from where it was to where a render has put it. The DOM is always final, so input never waits. */
export class Glide implements ReactiveController {
  readonly #host: ReactiveElement;
  #before: Map<string, Point> | undefined;
  #running: Animation[] = [];

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  /** Notes where the cards are now, mid-glide or mid-drag too. The next render glides from there. */
  prepare(): void {
    this.#before ??= new Map(this.#measure().map(([card, point]) => [card.dataset.card!, point]));
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const before = this.#before;
    this.#before = undefined;
    if (!before?.size) return;
    for (const animation of this.#running.splice(0)) animation.cancel();
    const cards = this.#measure();
    // The style sheet turns `--topcard-motion` and `prefers-reduced-motion` into this duration, in seconds.
    const duration = cards[0] && parseFloat(getComputedStyle(cards[0][0]).transitionDuration) * 1000;
    for (const [card, [x, y]] of duration ? cards : []) {
      const [fromX, fromY] = before.get(card.dataset.card!) ?? [x, y];
      const distance = Math.hypot(fromX - x, fromY - y);
      if (distance < 1) continue;
      // A card that changes place passes over the others, and must not catch a click meant for what it passes.
      const passing = distance > card.offsetWidth / 2 ? { zIndex: 3, pointerEvents: 'none' } : {};
      const frames = [`translate(${fromX - x}px,${fromY - y}px)`, 'none'].map((transform) => ({
        transform,
        ...passing,
      }));
      this.#running.push(card.animate(frames, { duration, easing: 'ease-out' }));
    }
  }

  /** Each card's middle, measured from the board so that a scroll is no move. */
  #measure(): [HTMLElement, Point][] {
    const board = this.#host.shadowRoot?.querySelector('.board');
    const origin = board?.getBoundingClientRect();
    return [...(board?.querySelectorAll<HTMLElement>('[data-card]') ?? [])].map((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      return [card, [x + width / 2 - origin!.x, y + height / 2 - origin!.y]];
    });
  }
}

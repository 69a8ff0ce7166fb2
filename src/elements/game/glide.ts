interface Spot {
  readonly card: HTMLElement;
  readonly id: string | undefined;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** Each card's middle, measured from the board so that a scroll is no move. */
function measure(board: Element): Spot[] {
  const origin = board.getBoundingClientRect();
  return [...board.querySelectorAll<HTMLElement>('.card')].map((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    return { card, id: card.dataset.card, x: x + width / 2 - origin.x, y: y + height / 2 - origin.y, width };
  });
}

/** The boards that are waiting for their next frame. */
const waiting = new WeakSet<Element>();
const gliding = new WeakMap<Element, Animation>();

/**
 * Notes where the cards are now, mid-glide or mid-drag too, and slides each from there to wherever the
 * next frame finds it. The DOM is final at once, so input never waits. Measuring again in that frame, not
 * in the key's own handler, shares the layout that the frame needs anyway.
 */
export function glide(board: Element): void {
  if (waiting.has(board)) return;
  waiting.add(board);
  const before = measure(board);

  requestAnimationFrame(() => {
    waiting.delete(board);
    for (const { card } of before) gliding.get(card)?.cancel();
    // The style sheet turns `--topcard-motion` and `prefers-reduced-motion` into this duration, in seconds.
    const duration = parseFloat(getComputedStyle(board).transitionDuration) * 1000;
    for (const { card, id, x, y, width } of duration ? measure(board) : []) {
      const from = before.find((spot) => spot.id === id);
      const distance = from?.width ? Math.hypot(from.x - x, from.y - y) : 0;
      // A card with a transform of its own is being dragged.
      if (distance < 1 || card.style.transform) continue;
      // A card that changes place passes over the others, and must not catch a click meant for what it passes.
      const passing = distance > width / 2 && { zIndex: 3, pointerEvents: 'none' };
      const frames = [`translate(${from!.x - x}px,${from!.y - y}px)`, 'none'].map((transform) => ({
        transform,
        ...passing,
      }));
      gliding.set(card, card.animate(frames, { duration, easing: 'ease-out' }));
    }
  });
}

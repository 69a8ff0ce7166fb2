import type { ReactiveController, ReactiveElement } from 'lit';
import { type Change, shownBy } from '../round/state.js';

/** The shortest way that a card glides, in card widths: one that was played or leads a line, and any other. */
const LEAST_GLIDE = { played: 0.6, other: 1.5 };

/** A refused card moves from side to side by these many pixels. */
const SHAKE = [0, -4, 4, -3, 2, 0].map((pixels) => `translateX(${pixels}px)`);

interface Spot {
  readonly card: HTMLElement;
  readonly id: string | undefined;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** Each card's middle, measured from the board and in the board's own pixels, so that a page may scroll or scale it. */
function measure(board: HTMLElement): Spot[] {
  const origin = board.getBoundingClientRect();
  const scale = origin.width / board.offsetWidth || 1;
  return [...board.querySelectorAll<HTMLElement>('.card')].map((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    const middle = { x: (x + width / 2 - origin.x) / scale, y: (y + height / 2 - origin.y) / scale };
    return { card, id: card.dataset.card, ...middle, width: width / scale };
  });
}

/**
 * Slides each card from where it was before a render, mid-glide or mid-drag too, to wherever the next frame
 * finds it. The DOM is final at once, so input never waits. Measuring again in that frame, not in the key's own
 * handler, shares the layout that the frame needs anyway.
 */
export class MotionController implements ReactiveController {
  readonly #host: ReactiveElement;
  /** Where the cards were before the changes that the next frame will show. */
  #from: { readonly board: HTMLElement; readonly spots: readonly Spot[] } | undefined;
  #glides: Animation[] = [];
  /** Whether a move was tried, so that whatever the board then marks as `refused` should shake. */
  #wasTried = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Measures before anything is drawn or announced, while the last frame's layout still holds. */
  follow({ intent, before, after }: Change): void {
    this.#wasTried ||= after.turn !== before.turn || (intent.kind === 'interact' && !!intent.isRefusal);
    const mayMove = this.#wasTried || shownBy(after) !== shownBy(before) || before.interaction.kind === 'dragging';
    const board = before.opened && mayMove && this.#host.shadowRoot?.querySelector<HTMLElement>('.board');
    if (board) this.#from ??= { board, spots: measure(board) };
  }

  hostUpdated(): void {
    if (this.#from) requestAnimationFrame(() => this.#glide());
  }

  #glide(): void {
    if (!this.#from) return;
    const { board, spots } = this.#from;
    this.#from = undefined;
    for (const glide of this.#glides.splice(0)) glide.cancel();
    // The style sheet turns `--topcard-motion` and `prefers-reduced-motion` into this duration, in seconds.
    const duration = parseFloat(getComputedStyle(board).transitionDuration) * 1000;
    for (const { card, id, x, y, width } of duration ? measure(board) : []) {
      const from = spots.find((spot) => spot.id === id);
      const distance = from?.width ? Math.hypot(from.x - x, from.y - y) : 0;
      // Each animation costs the main thread a restyle in its first and last frames, so a line of cards slides as one.
      const isInLine = card.parentElement!.hasAttribute('data-slides');
      if (isInLine && card.previousElementSibling) continue;
      const least = LEAST_GLIDE[isInLine || card.matches('.moved') ? 'played' : 'other'];
      // A card that only makes way does so at once. A card with a transform of its own is being dragged.
      if (distance < width * least || card.style.transform) continue;
      // Only a transform, which the compositor animates without the main thread.
      const transform = [`translate(${from!.x - x}px,${from!.y - y}px)`, 'none'];
      this.#glides.push(
        (isInLine ? card.parentElement! : card).animate({ transform }, { duration, easing: 'ease-out' }),
      );
    }
    const refused = duration && this.#wasTried && board.querySelector('.refused');
    this.#wasTried = false;
    if (refused)
      this.#glides.push(refused.animate({ transform: SHAKE }, { duration: duration * 1.5, composite: 'add' }));
  }
}

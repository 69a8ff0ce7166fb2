import type { ReactiveController, ReactiveElement } from 'lit';
import { Drag } from './drag.js';
import type { Input } from './input.js';
import { listenForKeys } from './presses.js';

const placeOf = (target: EventTarget | null | undefined): string | undefined =>
  (target as Element | undefined)?.closest<HTMLElement>('[data-place]')?.dataset.place;

/** Turns the DOM's events inside an element into `Input`. */
export class InputController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #send: (input: Input) => boolean;
  readonly #isDragging: () => boolean;
  #root: ShadowRoot | undefined;
  #drag: Drag | undefined;

  /** `send` says whether the game used an input. `isDragging` says whether the game still holds a grabbed card. */
  constructor(host: ReactiveElement, send: (input: Input) => boolean, isDragging: () => boolean) {
    this.#host = host;
    this.#send = send;
    this.#isDragging = isDragging;
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.#root) this.#listen(this.#host.shadowRoot!);
    if (this.#drag?.hasBegun && !this.#isDragging()) this.#drag.letGo();
  }

  #listen(root: ShadowRoot): void {
    this.#root = root;
    listenForKeys(root, (event, press) => {
      const rightToLeft = getComputedStyle(event.target as Element).direction === 'rtl';
      return this.#send({ kind: 'key', event, press, place: placeOf(event.target), rightToLeft });
    });
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type], target: Element) => void,
    ): void =>
      root.addEventListener(type, (event) => {
        const target = event.target as Element;
        // What the page has slotted in is the page's.
        if (target.getRootNode() === root) listener(event as HTMLElementEventMap[Type], target);
      });

    listen('click', (event, target) => this.#onClick(event, target));
    listen('pointerdown', (event, target) => this.#onPointerDown(event, target));
    // A press on the board leaves the focus alone; the click that follows puts it where it belongs.
    listen('mousedown', (event, target) => target.closest('.board') && event.preventDefault());
    listen('focusin', (_, target) => {
      const place = placeOf(target);
      if (place) this.#send({ kind: 'focus', place });
    });
  }

  #onClick({ detail }: MouseEvent, target: Element): void {
    const bare = !detail;
    // The click that ends a drag is no input of its own.
    if (this.#drag?.hasBegun && !bare) return;
    const button = target.closest<HTMLElement>('[data-button]');
    const place = placeOf(target);
    if (button) {
      // Safari does not focus a clicked button.
      button.focus({ preventScroll: true });
      this.#send({ kind: 'button', name: button.dataset.button! });
    } else if (place) {
      this.#send({ kind: 'click', place, bare, focused: place === placeOf(this.#root?.activeElement) });
    } else if (!target.closest('details,.error')) {
      this.#send({ kind: 'background' });
    }
  }

  #onPointerDown(event: PointerEvent, target: Element): void {
    this.#drag?.letGo();
    const card = target.closest<HTMLElement>('[data-grip]');
    this.#drag =
      card && !event.button && event.isPrimary
        ? new Drag(event, card, {
            grab: () => this.#send({ kind: 'grab', place: placeOf(card)! }),
            drop: (point) => {
              const under = point ? this.#root!.elementsFromPoint(point.clientX, point.clientY) : [];
              this.#send({ kind: 'drop', place: placeOf(under.find((element) => element.matches('[data-place]'))) });
            },
          })
        : undefined;
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { Drag, type Point } from './drag.js';
import type { Input } from './input.js';
import { listenForKeys } from './presses.js';

/** A second tap within this many milliseconds may be a slip: nobody has read the board in between. */
const HASTY_TAP = 300;

const placeOf = (target: EventTarget | null | undefined): string | undefined =>
  (target as Element | undefined)?.closest<HTMLElement>('[data-place]')?.dataset.place;

/** Turns the DOM's events inside an element into `Input`. */
export class InputController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #send: (input: Input) => boolean;
  readonly #isDragging: () => boolean;
  #root!: ShadowRoot;
  #drag: Drag | undefined;
  /** The place or button of the pointer's last click, and when that was. */
  #last: { on?: string; onBoard?: boolean; time: number } = { time: 0 };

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
    const listen = <Type extends keyof HTMLElementEventMap>(
      types: Type[],
      listener: (event: HTMLElementEventMap[Type], target: Element) => unknown,
    ): void => {
      const filtered = (event: Event): unknown => {
        const target = event.target as Element;
        // What the page has slotted in is the page's.
        return target.getRootNode() === root && listener(event as HTMLElementEventMap[Type], target);
      };
      for (const type of types) root.addEventListener(type, filtered, { passive: type === 'touchstart' });
    };

    // The cursor and the keys' glyphs are for whoever last used a key. Tab arrives as its release.
    const notePointer = (used: boolean): unknown => root.querySelector('.frame')!.toggleAttribute('data-pointer', used);
    listen(['pointerdown', 'keydown', 'keyup'], ({ type }) => notePointer(type === 'pointerdown'));
    listenForKeys(root, (event, press) => {
      const target = event.target as Element;
      if (target.closest('.panel,textarea')) return false;
      if (event.key === 'Escape' && this.#closeDetails()) return true;
      if (target.closest('details[open]')) return false;
      // A held Enter would press a button, and then answer its question.
      if (press === 'repeat' && target.closest('.question')) return true;
      const rightToLeft = getComputedStyle(target).direction === 'rtl';
      return this.#send({ kind: 'key', event, press, place: placeOf(target), rightToLeft });
    });
    listen(['click'], (event, target) => this.#onClick(event, target));
    listen(['pointerdown'], (event, target) => this.#onPointerDown(event, target));
    // A press on the board leaves the focus alone; the click that follows puts it where it belongs.
    listen(['mousedown'], (event, target) => target.closest('.board') && event.preventDefault());
    // A slide show or a carousel would take a press on a card for the start of a swipe.
    listen(
      ['pointerdown', 'mousedown', 'touchstart'],
      (event, target) => target.closest('[data-grip]') && event.stopPropagation(),
    );
    listen(['focusin'], ({ relatedTarget }, target) => {
      // Only the browser knows whether it was a tap elsewhere that sent the focus here.
      if (!root.contains(relatedTarget as Node | null) && !target.matches(':focus-visible')) notePointer(true);
      // What has opened over the board must not hide what has the focus.
      if (!target.closest('details')) this.#closeDetails();
      const place = placeOf(target);
      // The tab stop is where the game has just put the focus itself.
      if (place && (target as HTMLElement).tabIndex) this.#send({ kind: 'focus', place });
    });
  }

  /** Closes the help and More, and says whether either was open. */
  #closeDetails(except?: Element | null): boolean {
    const open = this.#root.querySelector<HTMLDetailsElement>('details[open]');
    if (!open || open === except) return false;
    const hadFocus = open.contains(this.#root.activeElement);
    open.open = false;
    if (hadFocus) open.querySelector('summary')!.focus();
    return true;
  }

  /** By geometry, because a card that is gliding or being dragged lies over places that are not its own. */
  #placeAt(point: Point | undefined): string | undefined {
    const under = point ? this.#root.elementsFromPoint(point.clientX, point.clientY) : [];
    return placeOf(under.find((element) => element.matches('[data-place]')));
  }

  #onClick(event: MouseEvent, target: Element): void {
    const bare = !event.detail;
    // The click that ends a drag is no input of its own.
    if (this.#drag?.hasBegun && !bare) return;
    const button = target.closest<HTMLElement>('[data-button]');
    const place = target.closest('.board') && (bare ? placeOf(target) : this.#placeAt(event));
    const on = button?.dataset.button ?? place ?? undefined;
    const last = this.#last;
    const hasty = !bare && on === last.on && event.timeStamp - last.time < HASTY_TAP;
    const double = event.detail > 1;
    if (!bare) this.#last = { on, onBoard: !!place, time: event.timeStamp };

    if (button) {
      // A double tap on the board must not press the button that the ending has just put under it.
      if (double && last.onBoard) return;
      // Safari does not focus a clicked button.
      button.focus({ preventScroll: true });
      this.#send({ kind: 'button', name: on!, double });
    } else if (place) {
      this.#send({ kind: 'click', place, bare, hasty, focused: place === placeOf(this.#root.activeElement) });
    } else if (target.closest('details')) {
      this.#closeDetails(target.closest('details'));
    } else if (!target.closest('.error,.panel,.sheet .note')) {
      this.#send({ kind: 'background' });
    }
  }

  #onPointerDown(event: PointerEvent, target: Element): void {
    this.#drag?.letGo();
    const card = target.closest<HTMLElement>('[data-grip]');
    const place = placeOf(card);
    this.#drag =
      card && place && place === this.#placeAt(event) && !event.button && event.isPrimary
        ? new Drag(event, card, {
            grab: () => this.#send({ kind: 'grab', place, card: Number(card.dataset.card) }),
            drop: (point) => this.#send({ kind: 'drop', place: this.#placeAt(point) }),
          })
        : undefined;
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { DoubleTapRule, type Point } from '../../../browser/double-tap.js';
import { Drag } from './drag.js';
import type { Input } from './input.js';
import { listenForKeys } from './presses.js';

/** All games share the rule, because a lesson puts another game's element under the pointer. A gliding card hides no control. */
const doubleTaps = new DoubleTapRule('.card');

const placeOf = (target: EventTarget | null | undefined): string | undefined =>
  (target as Element | undefined)?.closest<HTMLElement>('[data-place]')?.dataset.place;

/** The card that a press would drag. Only a mouse drags one of the class `scrolls`, from which a finger scrolls the page. */
function gripOf(press: Event): HTMLElement | null {
  const isMouse = press.type === 'mousedown' || (press as PointerEvent).pointerType === 'mouse';
  return (press.target as Element).closest(isMouse ? '[data-grip]' : '[data-grip]:not(.scrolls)');
}

/** Turns the DOM's events inside an element into `Input`. */
export class InputController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #send: (input: Input) => boolean;
  readonly #isDragging: () => boolean;
  #root!: ShadowRoot;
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
      const popup = target.closest('details[open]');
      if (event.key === 'Escape') {
        // A menu gives the focus back to its button, and the help gives it to the board.
        if (popup?.matches('.menu')) popup.querySelector('summary')!.focus();
        if (this.#send({ kind: 'dismiss', byKey: true })) return true;
      }
      if (popup) return false;
      // A held Enter would press a button, and then answer its question.
      if (press === 'repeat' && target.closest('.question')) return true;
      const { button } = (target as HTMLElement).dataset;
      const rightToLeft = getComputedStyle(target).direction === 'rtl';
      return this.#send({ kind: 'key', event, press, place: placeOf(target), button, rightToLeft });
    });
    const isHasty = doubleTaps.guard(root);
    listen(['click'], (event, target) => this.#onClick(event, target, isHasty()));
    listen(['pointerdown'], (event) => this.#onPointerDown(event));
    // A press on the board or in the menu leaves the focus alone; the click that follows puts it where it belongs.
    listen(['mousedown'], (event, target) => target.closest('.board,.menu') && event.preventDefault());
    // A slide show or a carousel would take a press on a card for the start of a swipe.
    listen(['pointerdown', 'mousedown', 'touchstart'], (event) => gripOf(event) && event.stopPropagation());
    listen(['focusin'], ({ relatedTarget }, target) => {
      // Only the browser knows whether it was a tap elsewhere that sent the focus here.
      if (!root.contains(relatedTarget as Node | null) && !target.matches(':focus-visible')) notePointer(true);
      // What has opened over the board must not hide what has the focus.
      if (root.querySelector('details[open]')?.contains(target) === false) this.#send({ kind: 'dismiss' });
      const place = placeOf(target);
      // The tab stop is where the game has just put the focus itself.
      if (place && (target as HTMLElement).tabIndex) this.#send({ kind: 'focus', place });
    });
    listen(['focusout'], ({ relatedTarget }, target) => {
      const leavesGame = target.closest('.menu[open]') && !root.contains(relatedTarget as Node | null);
      // A render that removes the focused button fires this too, and must be allowed to finish first.
      if (leavesGame) queueMicrotask(() => this.#send({ kind: 'dismiss' }));
    });
  }

  /** By geometry, because a card that is gliding or being dragged lies over places that are not its own. */
  #placeAt(point: Point | undefined): string | undefined {
    const under = point && this.#root.elementsFromPoint?.(point.clientX, point.clientY);
    return placeOf(under?.find((element) => element.matches('[data-place]')));
  }

  #onClick(event: MouseEvent, target: Element, hasty: boolean): void {
    const bare = !event.detail;
    // The click that ends a drag is no input of its own.
    if (this.#drag?.hasBegun && !bare) return;
    const button = target.closest<HTMLElement>('[data-button]');
    const place = target.closest('.board') && (bare ? placeOf(target) : this.#placeAt(event));

    if (button) {
      // The state says whether the help or the menu is open, so a <summary> must not toggle by itself.
      event.preventDefault();
      // Safari does not focus a clicked button.
      button.focus({ preventScroll: true });
      this.#send({ kind: 'button', name: button.dataset.button!, hasty });
    } else if (place) {
      this.#send({ kind: 'click', place, bare, hasty, focused: place === placeOf(this.#root.activeElement) });
    } else if (!target.closest('details,.error,.panel,.sheet .note')) {
      this.#send({ kind: 'background' });
    }
  }

  #onPointerDown(event: PointerEvent): void {
    this.#drag?.letGo();
    const card = gripOf(event);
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

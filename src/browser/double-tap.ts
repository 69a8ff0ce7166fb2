// The one rule for double taps. A second press that comes before anyone could have read the screen is dropped here if
// the first press has put a different control under it. On the same control it is `hasty`, and the control decides.
// Keys, scripts and a screen reader's clicks have no pointer going down, so the rule never touches them.

export interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

type Root = Document | ShadowRoot;

/** How soon after a click the next press may be a slip, in milliseconds. */
const HASTE = 300;
/** How far apart the two taps of a double tap may land, in pixels. */
const SAME_SPOT = 32;
const CONTROLS = '[data-place],button,summary,a,label,input,select,textarea';

const isNear = (one: Point, other: Point): boolean =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < SAME_SPOT;

/** One rule follows the taps in all the roots that it guards. Those must not lie inside one another. */
export class DoubleTapRule {
  readonly #seeThrough: string | undefined;
  #last: (Point & { readonly root: WeakRef<Root>; readonly control: string; time: number }) | undefined;

  /** `seeThrough` selects the elements that may pass over a control without hiding it. */
  constructor(seeThrough?: string) {
    this.#seeThrough = seeThrough;
  }

  /** Drops the slips inside a root. Returns a function that says whether the click being handled is hasty. */
  guard(root: Root): () => boolean {
    /** The press that is waiting for its click. */
    let press: { readonly at: Point; readonly control: string; readonly kind?: 'hasty' | 'slip' } | undefined;
    let isHasty = false;
    const listen = (type: string, listener: (event: MouseEvent) => void): void =>
      root.addEventListener(type, listener as EventListener, true);

    listen('pointerdown', (event) => {
      const control = this.#controlAt(root, event);
      press = { at: event, control, kind: this.#kindOf(root, event, control) };
    });
    // A slip does not take the focus or select text either.
    listen('mousedown', (event) => press?.kind === 'slip' && event.preventDefault());
    listen('click', (event) => {
      const { clientX, clientY, timeStamp: time } = event;
      // The click that ends a drag is no tap.
      const tap = event.detail && press && isNear(event, press.at) ? press : undefined;
      press = undefined;
      isHasty = tap?.kind === 'hasty';
      if (tap?.kind === 'slip') {
        this.#last!.time = time;
        event.preventDefault();
        event.stopPropagation();
      } else if (tap) {
        this.#last = { root: new WeakRef(root), control: tap.control, clientX, clientY, time };
      }
    });
    return () => isHasty;
  }

  #kindOf(root: Root, event: MouseEvent, control: string): 'hasty' | 'slip' | undefined {
    const last = this.#last;
    const lastRoot = last?.root.deref();
    if (!last || !lastRoot?.isConnected || Math.abs(event.timeStamp - last.time) >= HASTE) return undefined;
    if (lastRoot === root && control === last.control) return 'hasty';
    // A quick press on a neighbouring control is no slip, as long as the first is still where it was.
    const hasChanged = lastRoot !== root || this.#controlAt(root, last) !== last.control;
    return hasChanged && isNear(event, last) ? 'slip' : undefined;
  }

  /** A renderer reuses a node for whichever control comes to stand in its place, so a control is known by its name. */
  #controlAt(root: Root, { clientX, clientY }: Point): string {
    const seeThrough = this.#seeThrough;
    // jsdom, in which hosts run their own tests, has no layout to ask.
    const under = root.elementsFromPoint?.(clientX, clientY);
    const top = under?.find((element) => !seeThrough || !element.closest(seeThrough));
    const control = top?.closest<HTMLElement>(CONTROLS);
    if (!control) return '';
    return control.dataset.place ?? control.dataset.button ?? control.getAttribute('aria-label') ?? control.textContent;
  }
}

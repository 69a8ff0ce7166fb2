// The one rule for double taps. A second press that comes before anyone could have read the screen is dropped here if
// the first press has put a different control under it. On the same control it is `hasty`, and the control decides.
// Keys, `play()` and a screen reader's clicks have no pointer going down, so the rule never touches them.
import type { Point } from './drag.js';

/** How soon after a click the next press may be a slip, in milliseconds. */
const HASTE = 300;
/** How far apart the two taps of a double tap may land, in pixels. */
const SAME_SPOT = 32;
const CONTROLS = '[data-place],[data-button],button,a,input,textarea';

/** The last click in any game, because a lesson puts another game's element under the pointer. */
let last: (Point & { readonly root: WeakRef<ShadowRoot>; readonly control: string; time: number }) | undefined;

const isNear = (one: Point, other: Point): boolean =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < SAME_SPOT;

/** Lit reuses a node for whichever button comes to stand in its place, so a control is known by its name. */
function controlAt(root: ShadowRoot, { clientX, clientY }: Point): string {
  // A gliding card lies over places that are not its own, and a sheet or panel hides the controls under it.
  const [top] = root.elementsFromPoint(clientX, clientY).filter((element) => !element.closest('.card'));
  const control = top?.closest<HTMLElement>(CONTROLS);
  if (!control) return '';
  return control.dataset.place ?? control.dataset.button ?? control.getAttribute('aria-label') ?? control.textContent;
}

/** Drops the slips inside a game. Returns a function that says whether the click being handled is hasty. */
export function guardAgainstSlips(root: ShadowRoot): () => boolean {
  /** The press that is waiting for its click. */
  let press: { readonly at: Point; readonly control: string; readonly kind?: 'hasty' | 'slip' } | undefined;
  let isHasty = false;
  const listen = (type: string, listener: (event: MouseEvent) => void): void =>
    root.addEventListener(type, listener as EventListener, true);

  function kindOf(event: MouseEvent, control: string): 'hasty' | 'slip' | undefined {
    const lastRoot = last?.root.deref();
    if (!last || !lastRoot?.isConnected || Math.abs(event.timeStamp - last.time) >= HASTE) return undefined;
    if (lastRoot === root && control === last.control) return 'hasty';
    // A quick press on a neighbouring control is no slip, as long as the first is still where it was.
    const hasChanged = lastRoot !== root || controlAt(root, last) !== last.control;
    return hasChanged && isNear(event, last) ? 'slip' : undefined;
  }

  listen('pointerdown', (event) => {
    const control = controlAt(root, event);
    press = { at: event, control, kind: kindOf(event, control) };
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
      last!.time = time;
      event.preventDefault();
      event.stopPropagation();
    } else if (tap) {
      last = { root: new WeakRef(root), control: tap.control, clientX, clientY, time };
    }
  });
  return () => isHasty;
}

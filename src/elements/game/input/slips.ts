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
let last: (Point & { readonly control: string; time: number }) | undefined;
let gamesGuarded = 0;

/** Lit reuses a node for whichever button comes to stand in its place, so a control is known by its name. */
function nameAt(root: ShadowRoot, { clientX, clientY }: Point): string {
  // A gliding card lies over places that are not its own, and a sheet or panel hides the controls under it.
  const [top] = root.elementsFromPoint(clientX, clientY).filter((element) => !element.closest('.card'));
  const control = top?.closest<HTMLElement>(CONTROLS);
  if (!control) return '';
  return control.dataset.place ?? control.dataset.button ?? control.getAttribute('aria-label') ?? control.textContent;
}

/** Drops the slips inside a game. Returns a function that says whether the click being handled is hasty. */
export function guardAgainstSlips(root: ShadowRoot): () => boolean {
  const game = gamesGuarded++;
  const controlAt = (point: Point): string => `${game} ${nameAt(root, point)}`;
  /** The press that is waiting for its click. */
  let press: { readonly control: string; readonly isHasty: boolean; readonly isSlip: boolean } | undefined;
  let isHasty = false;
  const listen = (type: string, listener: (event: MouseEvent) => void): void =>
    root.addEventListener(type, listener as EventListener, true);

  listen('pointerdown', (event) => {
    const control = controlAt(event);
    const first = last && Math.abs(event.timeStamp - last.time) < HASTE ? last : undefined;
    const isNear = !!first && Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < SAME_SPOT;
    press = { control, isHasty: control === first?.control, isSlip: isNear && controlAt(first) !== first.control };
  });
  // A slip does not take the focus or select text either.
  listen('mousedown', (event) => press?.isSlip && event.preventDefault());
  listen('click', (event) => {
    const made = event.detail ? press : undefined;
    press = undefined;
    isHasty = !!made?.isHasty;
    if (made?.isSlip) {
      last!.time = event.timeStamp;
      event.preventDefault();
      event.stopPropagation();
    } else if (made) {
      last = { control: made.control, clientX: event.clientX, clientY: event.clientY, time: event.timeStamp };
    }
  });
  return () => isHasty;
}

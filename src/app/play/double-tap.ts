// A choice scrolls the board into view or changes the controls, so the second half of a double tap would land on
// something that the player never aimed at.

/** The longest pause in a double tap, in milliseconds, and how far its second tap may stray, in pixels. */
const [PAUSE, STRAY] = [300, 24];

let lastPress: MouseEvent | undefined;
/** Runs for as long as a press could be the second half of the one that made a choice. */
let pause: ReturnType<typeof setTimeout> | undefined;
/** Whether the press that is under way is being dropped, with all the events that belong to it. */
let isDropping = false;

const isNear = (one: MouseEvent, other: MouseEvent): boolean =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < STRAY;

function endPause(): void {
  clearTimeout(pause);
  pause = undefined;
}

function onEvent(event: MouseEvent): void {
  if (event.type === 'pointerdown') {
    isDropping = !!pause && !!lastPress && isNear(event, lastPress);
    lastPress = event;
    endPause();
  }
  // A click that a key makes has no count of presses.
  if (!isDropping || (event.type === 'click' && !event.detail)) return;
  isDropping = event.type !== 'click';
  event.preventDefault();
  event.stopPropagation();
}

for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click'] as const)
  addEventListener(type, onEvent, { capture: true });

/** Drops the next press if it comes at once, at the same spot as the last. */
export function dropSecondTap(): void {
  endPause();
  pause = setTimeout(endPause, PAUSE);
}

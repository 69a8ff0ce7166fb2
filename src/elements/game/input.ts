import type { Round } from '../../engine/types.js';
import type { Control } from './controls.js';
import type { Press } from './keyboard.js';
import { actionFor, pressesControl } from './keys.js';
import type { GameTable } from './table.js';

const MIRRORED: Record<string, string> = { left: 'right', right: 'left' };

/** Acts on the keys that both games share and hands the rest to the board. Says whether the key was used. */
export function onKey<R extends Round>(table: GameTable<R>, event: KeyboardEvent, press: Press): boolean {
  const { keeper, review } = table;
  const round = table.shown;
  const target = event.target as Element;
  const onBoard = target.closest('.board');
  const over = !table.playing;
  // Off the board, Enter and Space belong to the focused button.
  if (!round || (!onBoard && (!over || pressesControl(event.key)))) return false;

  let action = actionFor(table.keys, event);
  if (action && getComputedStyle(target).direction === 'rtl') action = MIRRORED[action] ?? action;
  const once = (act: () => void): boolean => {
    if (press !== 'repeat') act();
    return true;
  };

  if (review && event.key === 'Escape') return once(() => table.toggleReview());
  if (review && action && action in MIRRORED) {
    table.stepReview(action === 'left' ? -1 : 1);
    return true;
  }
  if (action === 'read') return once(() => table.readLayout(round));
  if (action === 'newDeal' || action === 'restart') return over && once(keeper[action].bind(keeper));
  return !!action && !!onBoard && table.board.act(action, press, keeper.round!, event);
}

/** After any control the player wants the board. Moving there also stops a held Enter from pressing the button again. */
export function onControl<R extends Round>(table: GameTable<R>, control: Control): void {
  if (control === 'review') table.toggleReview();
  else table.keeper[control === 'restart' ? control : 'newDeal']();
  table.focus();
}

/** A click on the game's background only focuses the board. */
export function onBackgroundClick<R extends Round>(table: GameTable<R>, event: Event): void {
  const target = event.target as Element;
  if (target.getRootNode() === table.root && !target.closest('button,[role=button],details,.error')) {
    table.focus();
  }
}

import type { Control } from '../round/settings.js';
import type { Intent } from '../round/intent.js';
import { isOver, type Scene } from '../scene.js';
import { buttonsOf } from '../view/buttons.js';
import type { Button } from '../button.js';
import { actionFor, pressesControl } from './bindings.js';
import type { BoardInput, Input } from './input.js';

const MIRRORED: Record<string, string> = { left: 'right', right: 'left' };
const NOTHING: Intent = { kind: 'nothing' };
const TO_BOARD: Intent = { kind: 'nothing', focus: true };

const OWN_BUTTONS: Record<string, Intent> = {
  back: { kind: 'step', by: -1 },
  forward: { kind: 'step', by: 1 },
  no: { kind: 'ask', focus: true },
  play: { kind: 'show', focus: true },
  'try-it': { kind: 'try-it', focus: true },
  leave: { kind: 'leave', focus: true },
};

/** After a control the player wants the board. Moving there also stops a held Enter from pressing it again. */
const pressing = (button: Button): Intent =>
  button.press
    ? { kind: 'press', button, focus: !!(button.icon ?? button.question) }
    : (OWN_BUTTONS[button.name] ?? { kind: button.name as Control, focus: true });

function buttonIntent(name: string, hasty: boolean, scene: Scene): Intent | undefined {
  const { asking, popup } = scene;
  // The second half of a double tap neither undoes what the first opened or closed, nor answers what the first asked.
  if (hasty && ['help', 'menu', 'review'].includes(name)) return NOTHING;
  if (name === 'help' || name === 'menu')
    return name === popup ? { kind: 'show', focus: name === 'help' } : { kind: 'show', popup: name };
  if (asking && (name === 'yes' || name === asking.name)) return hasty ? NOTHING : pressing(asking);
  const { bar, ending } = buttonsOf(scene);
  const button = [...bar, ...ending].find((found) => found.name === name) ?? { name, label: '' };
  if (button.disabled || (hasty && button.press)) return NOTHING;
  return button.question ? { kind: 'ask', button } : pressing(button);
}

/** What the board makes of an input. While a question is open, a press only closes it. */
function boardIntent(input: BoardInput, scene: Scene): Intent | undefined {
  const { round, kit, interaction, mode, asking, tutorial } = scene;
  const intent = round ? kit.board.read(input, round, interaction, mode === 'playing') : undefined;
  if (intent && asking && input.kind !== 'focus') return OWN_BUTTONS.no;
  return intent && tutorial ? { kind: 'try', intent, focus: intent.focus } : intent;
}

/** How many steps a key asks of a solution, which also takes the keys of a slide show and of a presenter's clicker. */
function stepInSolution(
  { event, place, button }: Input & { kind: 'key' },
  action: string,
  index: number,
): number | undefined {
  if (action in MIRRORED) return action === 'left' ? -1 : 1;
  if (event.key === ' ' && (place || button === 'forward')) return event.shiftKey ? -1 : 1;
  return { PageDown: 1, PageUp: -1, Home: -index }[event.key];
}

/** Reads the keys that every game shares, and hands the rest to the board. */
function keyIntent(input: Input & { kind: 'key' }, scene: Scene): Intent | undefined {
  const { event, press, place, rightToLeft } = input;
  const { round, review, keys } = scene;
  const { key } = event;
  const over = isOver(scene);
  if (scene.asking && key === 'Escape') return OWN_BUTTONS.no;
  const bound = actionFor(keys, event) ?? '';
  const action = (rightToLeft && MIRRORED[bound]) || bound;
  if (review && scene.solution) {
    const by = stepInSolution(input, action, review.index);
    // Past either end the key is left to the page, so that a slide show goes on to its next slide.
    if (by !== undefined) return by && review.steps[review.index + by] ? { kind: 'step', by } : undefined;
  }
  // Off the board, Enter and Space belong to the focused button.
  if (!round || (!place && (!over || pressesControl(key)))) return undefined;

  const once = (intent: Intent): Intent => (press === 'repeat' ? NOTHING : intent);
  if (review && !scene.solution && key === 'Escape') return once({ kind: 'review' });
  if (review && action in MIRRORED) return { kind: 'step', by: action === 'left' ? -1 : 1 };
  if (action === 'read' || action === 'undo' || action === 'hint') return once({ kind: action });
  if (action === 'newDeal') return over ? once({ kind: 'new-deal' }) : undefined;
  if (action === 'restart') return over ? once({ kind: 'restart' }) : undefined;
  return action && place ? boardIntent({ kind: 'key', action, key, press, place }, scene) : undefined;
}

/** What the player means by an input, or `undefined` when the game has no use for it. */
export function intentOf(input: Input, scene: Scene): Intent | undefined {
  switch (input.kind) {
    case 'key':
      // Esc puts a lifted card back first.
      return (
        keyIntent(input, scene) ?? (scene.tutorial && input.event.key === 'Escape' ? OWN_BUTTONS.leave : undefined)
      );
    case 'button':
      return buttonIntent(input.name, input.hasty, scene);
    case 'background':
      return scene.popup ? OWN_BUTTONS.play : TO_BOARD;
    case 'dismiss':
      return scene.popup && { kind: 'show', focus: input.byKey && scene.popup === 'help' };
    default:
      // A tap beside the open menu only closes it.
      if (scene.popup && input.kind === 'click' && !input.bare) return OWN_BUTTONS.play;
      return boardIntent(input, scene) ?? (input.kind === 'click' ? TO_BOARD : undefined);
  }
}

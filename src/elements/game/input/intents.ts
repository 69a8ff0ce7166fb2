import type { Control } from '../round/controls.js';
import type { Intent } from '../round/intent.js';
import { isOver, type Scene } from '../scene.js';
import { buttonsOf } from '../view/buttons.js';
import type { Button } from '../button.js';
import { actionFor, pressesControl } from './bindings.js';
import type { Input } from './input.js';

const MIRRORED: Record<string, string> = { left: 'right', right: 'left' };
const NOTHING: Intent = { kind: 'nothing' };
const TO_BOARD: Intent = { kind: 'nothing', focus: true };

const OWN_BUTTONS: Record<string, Intent> = {
  back: { kind: 'step', by: -1 },
  forward: { kind: 'step', by: 1 },
  no: { kind: 'ask', focus: true },
};

/** After a control the player wants the board. Moving there also stops a held Enter from pressing it again. */
const pressing = (button: Button): Intent =>
  button.press
    ? { kind: 'press', button, focus: !!(button.icon ?? button.question) }
    : (OWN_BUTTONS[button.name] ?? { kind: button.name as Control, focus: true });

function buttonIntent(name: string, double: boolean, scene: Scene): Intent | undefined {
  const { asking } = scene;
  // Pressing the same button again says yes, but the second half of a double click is no answer.
  if (asking && (name === 'yes' || name === asking.name)) return double ? NOTHING : pressing(asking);
  const { bar, ending } = buttonsOf(scene);
  const button = [...bar, ...ending].find((found) => found.name === name) ?? { name, label: '' };
  return button.disabled ? NOTHING : button.question ? { kind: 'ask', button } : pressing(button);
}

/** Reads the keys that every game shares, and hands the rest to the board. */
function keyIntent({ event, press, place, rightToLeft }: Input & { kind: 'key' }, scene: Scene): Intent | undefined {
  const { round, review, keys, kit, interaction } = scene;
  const { key } = event;
  const over = isOver(scene);
  if (scene.asking && key === 'Escape') return OWN_BUTTONS.no;
  // Off the board, Enter and Space belong to the focused button.
  if (!round || (!place && (!over || pressesControl(key)))) return undefined;

  const bound = actionFor(keys, event) ?? '';
  const action = (rightToLeft && MIRRORED[bound]) || bound;
  const once = (intent: Intent): Intent => (press === 'repeat' ? NOTHING : intent);
  if (review && !scene.solution && key === 'Escape') return once({ kind: 'review' });
  if (review && action in MIRRORED) return { kind: 'step', by: action === 'left' ? -1 : 1 };
  if (action === 'read' || action === 'undo' || action === 'hint') return once({ kind: action });
  if (action === 'newDeal') return over ? once({ kind: 'new-deal' }) : undefined;
  if (action === 'restart') return over ? once({ kind: 'restart' }) : undefined;
  if (!action || !place) return undefined;
  return kit.board.read({ kind: 'key', action, key, press, place }, round, interaction, scene.mode === 'playing');
}

/** What the player means by an input, or `undefined` when the game has no use for it. */
export function intentOf(input: Input, scene: Scene): Intent | undefined {
  const { round, kit, interaction } = scene;
  const live = scene.mode === 'playing';
  switch (input.kind) {
    case 'key':
      return keyIntent(input, scene);
    case 'button':
      return buttonIntent(input.name, input.double, scene);
    case 'background':
      return TO_BOARD;
    default:
      return (
        (round && kit.board.read(input, round, interaction, live)) ?? (input.kind === 'click' ? TO_BOARD : undefined)
      );
  }
}

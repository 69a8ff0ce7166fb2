import { isLegal, isOutOfReach, type PopsMove, type PopsRound, wantedBy } from '../../engine/pops/index.js';
import { pressesControl } from '../game/input/bindings.js';
import type { BoardInput } from '../game/input/input.js';
import type { Board } from '../game/kit.js';
import type { BoardIntent } from '../game/round/intent.js';
import { sentences } from '../game/text/words.js';
import type { PopsInteraction } from './interaction.js';
import type { PopsValues } from './messages.js';
import { sayRefusal } from './narration.js';
import { draw } from './view.js';

const RESTING: PopsInteraction = { kind: 'resting' };

function readKey(
  { action, key, press, place }: BoardInput & { kind: 'key' },
  round: PopsRound,
  interaction: PopsInteraction,
): BoardIntent<PopsMove, PopsInteraction> | undefined {
  if (action === 'left' || action === 'right') {
    // Each card that is not yet in the run is read twice: where it lies, and as the place that waits for it.
    const count = 2 * (round.row.length + round.pile.length) + round.run.length;
    const from = interaction.kind === 'reading' ? interaction.index : 0;
    return {
      kind: 'interact',
      interaction: { kind: 'reading', index: (from + count + (action === 'left' ? -1 : 1)) % count },
    };
  }
  // A screen reader can put the focus on any control, and Enter then does what that control says.
  const move = (action === 'send' && pressesControl(key) ? place : action) as PopsMove;
  // Shift is also how people pause a screen reader, so it never costs a refused move.
  if (press === 'tap' && !(round.status === 'playing' && isLegal(round, move))) return undefined;
  return press === 'repeat' ? { kind: 'nothing' } : { kind: 'play', move };
}

export const board: Board<PopsRound, PopsValues, PopsInteraction> = {
  rest: RESTING,
  follow: () => RESTING,
  draw,

  read(input, round, interaction) {
    if (input.kind === 'key') return readKey(input, round, interaction);
    if (input.kind !== 'click') return undefined;
    // A screen reader's own click leaves its user on the control that they chose.
    return { kind: 'play', move: input.place as PopsMove, focus: !(input.bare && input.focused) };
  },

  prompt({ say, round, turn }) {
    const warning = sentences(turn && sayRefusal(say, turn), isOutOfReach(round) && say.outOfReach());
    return { text: warning || say.runWants({ card: wantedBy(round) }), warning: !!warning };
  },
};

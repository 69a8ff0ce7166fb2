import type { LadderMove, LadderRound } from '../../engine/ladder/index.js';
import type { Script, Step } from '../game/kit.js';
import type { LadderValues } from './messages.js';
import { valuesOf } from './narration.js';

type LadderScript = Script<LadderRound, LadderValues>;

/** Both deals are won in this column, counting from 1. */
const WINNER = 3;

const step = (move: LadderMove, message: 'tryChoose' | 'tryAside' | 'tryFeed'): Step<LadderRound, LadderValues> => ({
  move,
  why: (say, before) => say[message]({ ...valuesOf(say, { before, move }), winner: WINNER }),
});

/** The winning column is not the tallest. */
const FEEDING: LadderScript = {
  settings: { deal: '4 6 | 5 | 7' },
  steps: [
    step({ from: 0, to: 2 }, 'tryChoose'),
    step({ from: 1, to: 2 }, 'tryFeed'),
    step({ from: 0, to: 2 }, 'tryFeed'),
  ],
  moral: (say) => say.tip(),
};

const DETOUR: LadderScript = {
  settings: { deal: '3 | 5 4 | 8 6' },
  steps: [
    step({ from: 1, to: 0 }, 'tryAside'),
    step({ from: 1, to: 2 }, 'tryChoose'),
    step({ from: 0, to: 2 }, 'tryFeed'),
    step({ from: 0, to: 2 }, 'tryFeed'),
  ],
  moral: (say) => say.tryAsideMoral(),
};

/** A deal is hard exactly when it needs a detour. */
export const tutorial = ({ difficulty }: LadderRound): LadderScript => (difficulty === 'hard' ? DETOUR : FEEDING);

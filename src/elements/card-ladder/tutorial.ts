import type { LadderMove, LadderRound } from '../../engine/ladder/index.js';
import type { Script, Step } from '../game/kit.js';
import { sentences } from '../game/text/words.js';
import { type LadderInteraction, liftedIn } from './interaction.js';
import type { LadderValues } from './messages.js';
import { valuesOf } from './narration.js';

type LadderScript = Script<LadderRound, LadderValues>;

/** Both deals are won in this column, counting from 1. */
const WINNER = 3;

const step = (move: LadderMove, message: 'tryChoose' | 'tryAside' | 'tryFeed'): Step<LadderRound, LadderValues> => ({
  move,
  why(say, before, isSpoken) {
    const values = { ...valuesOf(say, { before, move }), winner: WINNER };
    return sentences(say[message](values), !isSpoken && !before.moves.length && say.tryHow(values));
  },
});

/** A card that is in the hand by mistake is put back first. */
const actionsFor: LadderScript['actionsFor'] = ({ from, to }, interaction) => {
  const lifted = liftedIn(interaction as LadderInteraction);
  const columns = lifted === from ? [to] : lifted === undefined ? [from, to] : [lifted, from, to];
  return columns.map((column) => `column${column + 1}`);
};

/** The winning column is not the tallest. */
const FEEDING: LadderScript = {
  settings: { deal: '4 6 | 5 | 7' },
  steps: [
    step({ from: 0, to: 2 }, 'tryChoose'),
    step({ from: 1, to: 2 }, 'tryFeed'),
    step({ from: 0, to: 2 }, 'tryFeed'),
  ],
  actionsFor,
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
  actionsFor,
  moral: (say) => say.tryAsideMoral(),
};

/** A deal is hard exactly when it needs a detour. */
export const tutorial = ({ difficulty }: LadderRound): LadderScript => (difficulty === 'hard' ? DETOUR : FEEDING);

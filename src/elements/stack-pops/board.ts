import {
  burialByPush,
  cardFor,
  isLegal,
  isOutOfReach,
  pilesOf,
  type PopsMove,
  type PopsRound,
  wantedBy,
} from '../../engine/pops/index.js';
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

type PopsIntent = BoardIntent<PopsMove, PopsInteraction>;

/** The move that a control plays. Either pile pops whichever card is wanted. */
const moveAt = (place: string): PopsMove => (place === 'pop2' ? 'pop' : (place as PopsMove));

function readClick(
  { place, bare, hasty, focused }: BoardInput & { kind: 'click' },
  round: PopsRound,
): PopsIntent | undefined {
  // The surroundings of a pile and of the run take a dropped card, but are not controls.
  if (place.startsWith('to-')) return undefined;
  const move = moveAt(place);
  if (hasty && (!isLegal(round, move) || burialByPush(round, move))) return { kind: 'nothing' };
  // A screen reader's own click leaves its user on the control that they chose.
  return { kind: 'play', move, focus: !(bare && focused) };
}

/** The move that dropping a card on a place is, if it is one. */
function moveByDrop(round: PopsRound, card: number, place = ''): PopsMove | undefined {
  const onPile = /pile|push|pop/.test(place) && (place.endsWith('2') ? 'push2' : 'push');
  const moves: PopsMove[] = place === 'to-run' ? ['send', 'pop'] : onPile ? [onPile] : [];
  return moves.find((move) => cardFor(round, move) === card);
}

function readKey(
  { action, key, press, place }: BoardInput & { kind: 'key' },
  round: PopsRound,
  interaction: PopsInteraction,
  live: boolean,
): PopsIntent | undefined {
  if (action === 'left' || action === 'right') {
    // Each card that is not yet in the run is read twice: where it lies, and as the place that waits for it.
    const count = 2 * (round.row.length + pilesOf(round).flat().length) + round.run.length;
    const from = interaction.kind === 'reading' ? interaction.index : 0;
    return {
      kind: 'interact',
      interaction: { kind: 'reading', index: (from + count + (action === 'left' ? -1 : 1)) % count },
    };
  }
  // A screen reader can put the focus on any control, and Enter then does what that control says.
  const move = moveAt(action === 'send' && pressesControl(key) ? place : action);
  // Shift is also how people pause a screen reader, so it never costs a refused move.
  if (press === 'tap' && !(live && isLegal(round, move))) return undefined;
  return press === 'repeat' ? { kind: 'nothing' } : { kind: 'play', move };
}

export const board: Board<PopsRound, PopsValues, PopsInteraction> = {
  rest: RESTING,
  follow: () => RESTING,
  draw,

  isTall: () => false,

  read(input, round, interaction, live) {
    switch (input.kind) {
      case 'key':
        return readKey(input, round, interaction, live);
      case 'click':
        return readClick(input, round);
      case 'grab':
        return {
          kind: 'interact',
          interaction: { kind: 'dragging', card: input.card },
          focus: true,
        };
      case 'drop': {
        const move = interaction.kind === 'dragging' && moveByDrop(round, interaction.card, input.place);
        return move ? { kind: 'play', move } : { kind: 'interact', interaction: RESTING };
      }
      default:
        return undefined;
    }
  },

  prompt({ say, round, turn }) {
    const warning = sentences(turn && sayRefusal(say, turn), isOutOfReach(round) && say.outOfReach());
    return { text: warning || say.runWants({ card: wantedBy(round) }), warning: !!warning, idle: !warning };
  },
};
